-- A co-op game has no creator, so it outlasts any one of its players.
ALTER TABLE game
    ALTER creator_id DROP NOT NULL,
    DROP CONSTRAINT game_kind_check,
    ADD CHECK (kind IN ('listed', 'endless', 'daily', 'coop')),
    ADD CHECK ((kind = 'coop') = (creator_id IS NULL)),
    -- The co-op game whose players have gone on to this one.
    ADD follows uuid REFERENCES game ON DELETE SET NULL,
    -- Whether it has a link.
    ADD shared boolean NOT NULL DEFAULT false,
    -- Counts what happens to it beside inputs: players coming and going, and links made and withdrawn.
    ADD changes integer NOT NULL DEFAULT 0;
CREATE INDEX ON game (follows) WHERE follows IS NOT NULL;

ALTER TABLE participant
    -- Null once they have left.
    ADD seat integer DEFAULT 0 CHECK (seat BETWEEN 0 AND 3),
    -- Under this id the ledger has their life. Null if none was taken, or it was returned on leaving.
    ADD stake uuid,
    -- The game's sequence when they joined.
    ADD joined_at integer NOT NULL DEFAULT 0,
    ADD UNIQUE (game_id, seat);
UPDATE participant SET stake = game_id FROM game WHERE id = game_id AND life_staked;
ALTER TABLE game DROP life_staked;

-- A deleted player's moves stay in a game that others have played too.
ALTER TABLE input_batch
    ADD seat integer NOT NULL DEFAULT 0,
    ALTER player_id DROP NOT NULL,
    DROP CONSTRAINT input_batch_game_id_player_id_fkey,
    ADD FOREIGN KEY (game_id) REFERENCES game ON DELETE CASCADE;

CREATE FUNCTION forget_participant() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- First, so that two who go at once take turns, and the second sees that nobody is left.
    UPDATE game SET changes = changes + 1 WHERE id = OLD.game_id AND kind = 'coop';
    IF FOUND THEN
        DELETE FROM game WHERE id = OLD.game_id AND NOT EXISTS (SELECT FROM participant WHERE game_id = id);
        UPDATE game SET open = false
        WHERE id = OLD.game_id AND NOT EXISTS (SELECT FROM participant WHERE game_id = id AND seat IS NOT NULL);
        UPDATE input_batch SET player_id = NULL WHERE game_id = OLD.game_id AND player_id = OLD.player_id;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER forget AFTER DELETE ON participant FOR EACH ROW EXECUTE FUNCTION forget_participant();

-- Whoever has a link may watch its game, and with an invitation also join it.
CREATE TABLE link (
    secret     text PRIMARY KEY,
    game_id    uuid    NOT NULL REFERENCES game ON DELETE CASCADE,
    invitation boolean NOT NULL,
    UNIQUE (game_id, invitation)
);

-- The stars won alone, which are those that rank.
ALTER TABLE progress ADD ranked_stars integer NOT NULL DEFAULT 0;
UPDATE progress SET ranked_stars = stars;
