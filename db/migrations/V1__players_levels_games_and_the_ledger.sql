CREATE TABLE player (
    id            uuid PRIMARY KEY,
    name          text        NOT NULL,
    -- Both null for a guest.
    username      text UNIQUE,
    password_hash text,
    admin         boolean     NOT NULL,
    created_at    timestamptz NOT NULL,
    CHECK ((username IS NULL) = (password_hash IS NULL))
);

CREATE TABLE token (
    -- SHA-256 of the secret, which only its holder has.
    hash       text PRIMARY KEY,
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
    player_id  uuid        NOT NULL REFERENCES player,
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
    player_id uuid   NOT NULL REFERENCES player,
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
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entry EXECUTE FUNCTION refuse_change();
CREATE TRIGGER ledger_only BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON balance
    FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION refuse_change();

-- The owned object sets that a player does not want to drop.
CREATE TABLE set_switched_off (
    player_id uuid NOT NULL REFERENCES player,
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
    player_id uuid    NOT NULL REFERENCES player,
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
    creator_id    uuid        NOT NULL REFERENCES player,
    kind          text        NOT NULL CHECK (kind IN ('listed', 'endless')),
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
    played_at     timestamptz NOT NULL
);
CREATE UNIQUE INDEX one_open_game_a_mode ON game (creator_id, mode) WHERE open;

CREATE TABLE participant (
    game_id   uuid NOT NULL REFERENCES game,
    player_id uuid NOT NULL REFERENCES player,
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
    FOREIGN KEY (game_id, player_id) REFERENCES participant
);

CREATE TABLE reward (
    game_id   uuid    NOT NULL,
    player_id uuid    NOT NULL,
    coins     integer NOT NULL CHECK (coins >= 0),
    stars     integer NOT NULL CHECK (stars BETWEEN 1 AND 3),
    PRIMARY KEY (game_id, player_id),
    FOREIGN KEY (game_id, player_id) REFERENCES participant
);
