-- Deleting a player deletes all that is theirs.
CREATE TABLE player (
    id            uuid PRIMARY KEY,
    name          text        NOT NULL,
    -- The name without regard to case or Unicode form. It and the hashes are null for a guest.
    name_key      text UNIQUE,
    password_hash text,
    recovery_hash text,
    admin         boolean     NOT NULL,
    created_at    timestamptz NOT NULL,
    CHECK ((name_key IS NULL) = (password_hash IS NULL))
);

CREATE TABLE token (
    -- SHA-256 of the secret, which only its holder has.
    hash       text PRIMARY KEY,
    id         bigint GENERATED ALWAYS AS IDENTITY,
    device     text        NOT NULL,
    player_id  uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    used_at    timestamptz NOT NULL
);
CREATE INDEX ON token (player_id);

CREATE TABLE idempotency_key (
    player_id    uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    key          text        NOT NULL,
    request_hash text        NOT NULL,
    -- Null only inside the transaction that claimed the key.
    answer       text,
    created_at   timestamptz NOT NULL,
    PRIMARY KEY (player_id, key)
);

-- Coins, lives and boosters -------------------------------------------------------------------------------------------

CREATE TABLE ledger_entry (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id  uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    -- Names the cause, so that no cause can be booked twice.
    operation  text        NOT NULL,
    asset      text        NOT NULL,
    amount     bigint      NOT NULL CHECK (amount <> 0),
    reason     text        NOT NULL,
    created_at timestamptz NOT NULL,
    UNIQUE (player_id, operation, asset)
);
CREATE INDEX ON ledger_entry (player_id, id);
CREATE INDEX ON ledger_entry (player_id, reason, created_at);

-- The sum of each player's entries. Only the trigger below writes it.
CREATE TABLE balance (
    player_id uuid   NOT NULL REFERENCES player ON DELETE CASCADE,
    asset     text   NOT NULL,
    amount    bigint NOT NULL CONSTRAINT balance_not_negative CHECK (amount >= 0),
    PRIMARY KEY (player_id, asset)
);

CREATE FUNCTION book_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Two statements, because an upsert would check a negative amount on its own, before adding it.
    INSERT INTO balance VALUES (NEW.player_id, NEW.asset, 0) ON CONFLICT DO NOTHING;
    UPDATE balance SET amount = amount + NEW.amount WHERE player_id = NEW.player_id AND asset = NEW.asset;
    RETURN NULL;
END $$;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% changes only by appending to the ledger', TG_TABLE_NAME;
END $$;

CREATE TRIGGER book AFTER INSERT ON ledger_entry FOR EACH ROW EXECUTE FUNCTION book_entry();
CREATE TRIGGER never_changed BEFORE UPDATE OR TRUNCATE ON ledger_entry EXECUTE FUNCTION refuse_change();
-- A ledger goes only whole, with its player.
CREATE TRIGGER never_thinned BEFORE DELETE ON ledger_entry
    FOR EACH ROW WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER ledger_only BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON balance
    FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change();

CREATE TABLE life_clock (
    player_id uuid PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    -- When the wait for the next life began; null while the player has them all.
    since     timestamptz
);

-- Each player's last claim.
CREATE TABLE daily_reward (
    player_id  uuid PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    claimed_on date    NOT NULL,
    day        integer NOT NULL CHECK (day >= 1)
);

-- The owned object sets that a player does not want to drop.
CREATE TABLE set_switched_off (
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    type      text NOT NULL,
    PRIMARY KEY (player_id, type)
);

-- JSON that an admin has written in place of a starter file.
CREATE TABLE setting (
    name     text PRIMARY KEY,
    document text NOT NULL
);

-- Levels --------------------------------------------------------------------------------------------------------------

-- Never changed, so a game that pins one replays for good.
CREATE TABLE level_revision (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    level_id   text        NOT NULL,
    -- JSON, kept as text so that its keys stay in the designer's order.
    document   text        NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE level (
    id          text PRIMARY KEY,
    mode        text    NOT NULL,
    position    integer NOT NULL UNIQUE DEFERRABLE,
    revision_id bigint  NOT NULL REFERENCES level_revision
);
ALTER TABLE level_revision ADD FOREIGN KEY (level_id) REFERENCES level DEFERRABLE INITIALLY DEFERRED;

-- A player's best on a level that they have won.
CREATE TABLE progress (
    player_id uuid    NOT NULL REFERENCES player ON DELETE CASCADE,
    level_id  text    NOT NULL REFERENCES level,
    stars     integer NOT NULL,
    score     integer NOT NULL,
    payout    integer NOT NULL,
    PRIMARY KEY (player_id, level_id)
);

-- Games ---------------------------------------------------------------------------------------------------------------

-- The config and object sets that pool games have pinned, as JSON, by its SHA-256.
CREATE TABLE kit (
    hash     text PRIMARY KEY,
    document text NOT NULL
);

CREATE TABLE game (
    id            uuid PRIMARY KEY,
    creator_id    uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    kind          text        NOT NULL CHECK (kind IN ('listed', 'endless', 'daily')),
    mode          text        NOT NULL,
    revision_id   bigint      NOT NULL REFERENCES level_revision,
    kit           text REFERENCES kit,
    seed          integer     NOT NULL CHECK (seed >= 0),
    rules_version integer     NOT NULL,
    -- How many inputs have been accepted.
    sequence      integer     NOT NULL,
    status        text        NOT NULL CHECK (status IN ('playing', 'won', 'lost', 'ended')),
    -- False once won, ended or abandoned.
    open          boolean     NOT NULL,
    started_at    timestamptz NOT NULL,
    played_at     timestamptz NOT NULL,
    life_staked   boolean     NOT NULL,
    extras_bought integer     NOT NULL DEFAULT 0,
    -- Set for a player's first attempt at a day's challenge.
    ranked_day    date,
    UNIQUE (creator_id, ranked_day)
);
CREATE UNIQUE INDEX one_open_game_a_mode ON game (creator_id, mode) WHERE open;

CREATE TABLE participant (
    game_id   uuid NOT NULL REFERENCES game ON DELETE CASCADE,
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX ON participant (player_id);

CREATE TABLE input_batch (
    game_id   uuid    NOT NULL,
    -- The sequence of the batch's first input.
    sequence  integer NOT NULL,
    player_id uuid    NOT NULL,
    inputs    json    NOT NULL,
    PRIMARY KEY (game_id, sequence),
    FOREIGN KEY (game_id, player_id) REFERENCES participant ON DELETE CASCADE
);

CREATE TABLE reward (
    game_id   uuid    NOT NULL,
    player_id uuid    NOT NULL,
    coins     integer NOT NULL CHECK (coins >= 0),
    stars     integer NOT NULL CHECK (stars BETWEEN 1 AND 3),
    PRIMARY KEY (game_id, player_id),
    FOREIGN KEY (game_id, player_id) REFERENCES participant ON DELETE CASCADE
);

CREATE TABLE challenge (
    day         date PRIMARY KEY,
    revision_id bigint  NOT NULL REFERENCES level_revision,
    seed        integer NOT NULL CHECK (seed >= 0)
);

-- Leaderboards --------------------------------------------------------------------------------------------------------

-- Those who have opted out.
CREATE TABLE unranked (
    player_id uuid PRIMARY KEY REFERENCES player ON DELETE CASCADE
);

CREATE TABLE ranking (
    player_id uuid    NOT NULL REFERENCES player ON DELETE CASCADE,
    board     text    NOT NULL,
    score     integer NOT NULL CHECK (score >= 0),
    -- Orders equal scores by who reached them first.
    arrival   bigint GENERATED BY DEFAULT AS IDENTITY,
    -- Deferred, so that a deleted player's rankings can go in one statement, after their games.
    game_id   uuid REFERENCES game DEFERRABLE INITIALLY DEFERRED,
    -- False while the player is unranked.
    listed    boolean NOT NULL,
    PRIMARY KEY (player_id, board)
);
CREATE INDEX ON ranking (board, (-score), arrival) WHERE listed;
CREATE UNIQUE INDEX ON ranking (game_id) WHERE game_id IS NOT NULL;

-- How many listed players have each score (shift 0), and each run of 1,024 scores (shift 10), so that finding a rank
-- sums a few thousand rows at most. Only the triggers below write it.
CREATE TABLE score_count (
    board   text    NOT NULL,
    shift   integer NOT NULL,
    bucket  integer NOT NULL,
    players bigint  NOT NULL,
    PRIMARY KEY (board, shift, bucket)
);

CREATE TYPE score_change AS (board text, score integer, players integer);

-- Writes in the order of the keys, so that two players' transactions cannot deadlock.
CREATE FUNCTION count_scores() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    changes score_change[];
BEGIN
    IF TG_OP <> 'DELETE' THEN
        changes := ARRAY (SELECT (board, score, 1)::score_change FROM came WHERE listed);
    END IF;
    IF TG_OP <> 'INSERT' THEN
        changes := changes || ARRAY (SELECT (board, score, -1)::score_change FROM went WHERE listed);
    END IF;
    INSERT INTO score_count
    SELECT board, shift, score >> shift, sum(players) FROM unnest(changes), (VALUES (0), (10)) AS shifts (shift)
    GROUP BY 1, 2, 3 HAVING sum(players) <> 0 ORDER BY 1, 2, 3
    ON CONFLICT (board, shift, bucket) DO UPDATE SET players = score_count.players + excluded.players;
    RETURN NULL;
END $$;

CREATE TRIGGER count_new AFTER INSERT ON ranking REFERENCING NEW TABLE AS came EXECUTE FUNCTION count_scores();
CREATE TRIGGER count_changed AFTER UPDATE ON ranking REFERENCING OLD TABLE AS went NEW TABLE AS came
    EXECUTE FUNCTION count_scores();
CREATE TRIGGER count_gone AFTER DELETE ON ranking REFERENCING OLD TABLE AS went EXECUTE FUNCTION count_scores();
