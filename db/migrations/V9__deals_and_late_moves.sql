ALTER TABLE game
    -- Its player has ended it. Any other abandoned game of one player still takes the moves of a device that was offline.
    ADD given_up boolean NOT NULL DEFAULT false,
    -- How many of its inputs changed nothing.
    ADD idle_inputs integer NOT NULL DEFAULT 0,
    -- The server's clock has been set back since it began, so how long it has run is not known.
    ADD clock_set_back boolean NOT NULL DEFAULT false;

-- The games that a player has started of a level since they last made a first move in one. All have the same seed.
CREATE TABLE deal (
    game_id   uuid PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    -- A level's id, 'endless' or 'daily'.
    choice    text NOT NULL,
    -- The hash of the token that started it. Another device must get a game of its own, as this one may play offline.
    device    text NOT NULL
);
CREATE INDEX ON deal (player_id, choice);

-- Lives for games that were played offline, which the player did not have when the moves came. The next ones pay them.
ALTER TABLE life_clock ADD owed integer NOT NULL DEFAULT 0 CHECK (owed >= 0);

-- The game that a key has started.
ALTER TABLE idempotency_key ADD subject uuid REFERENCES game ON DELETE CASCADE;
CREATE INDEX ON idempotency_key (subject) WHERE subject IS NOT NULL;

-- A life that was staked on a game without a move is cancelled, so that starting and leaving leaves nothing behind.
-- No other entry can go, except with its player.
DROP TRIGGER never_thinned ON ledger_entry;
CREATE TRIGGER never_thinned BEFORE DELETE ON ledger_entry FOR EACH ROW
    WHEN (pg_trigger_depth() = 0 AND (OLD.asset <> 'lives' OR OLD.reason <> 'stake')) EXECUTE FUNCTION refuse_change();

CREATE FUNCTION cancel_stake() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE balance SET amount = amount - OLD.amount WHERE player_id = OLD.player_id AND asset = OLD.asset;
    RETURN NULL;
END $$;
CREATE TRIGGER cancel AFTER DELETE ON ledger_entry FOR EACH ROW
    WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION cancel_stake();
