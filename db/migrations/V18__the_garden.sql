-- What a player has spent stars on, and the chests that finished areas have given.
CREATE TABLE garden_task (
    player_id uuid     NOT NULL REFERENCES player ON DELETE CASCADE,
    task      text     NOT NULL,
    -- What it cost then, so that a new price changes nobody's stars.
    stars     integer  NOT NULL CHECK (stars >= 0),
    look      smallint NOT NULL CHECK (look > 0),
    PRIMARY KEY (player_id, task)
);

CREATE TABLE garden_chest (
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    area      text NOT NULL,
    PRIMARY KEY (player_id, area)
);

CREATE TABLE star_chest (
    player_id uuid PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    opened    integer NOT NULL,
    stars     integer NOT NULL
);

CREATE TABLE win_streak (
    player_id   uuid PRIMARY KEY REFERENCES player ON DELETE CASCADE,
    wins        integer NOT NULL,
    -- The game in which the wins are at stake. They count again only if it is won.
    game_id     uuid,
    first_try   boolean NOT NULL,
    -- The last level that was tried before it had been won.
    tried_level text
);

-- How many of a game's first inputs are starting bonuses.
ALTER TABLE game ADD bonuses_placed smallint NOT NULL DEFAULT 0;
-- The run of wins with which it was started. What that gives stays its own, also if it is played offline.
ALTER TABLE game ADD streak integer NOT NULL DEFAULT 0;

-- For the wallet's history, which names the level that a life was staked on.
CREATE INDEX ON participant (stake) WHERE stake IS NOT NULL;

-- Null until the player chooses. Till then their id picks one of the twelve.
ALTER TABLE player ADD face smallint CHECK (face > 0);

CREATE OR REPLACE VIEW player_summary AS
SELECT id, name, name_key IS NULL AS guest, admin, banned IS NOT NULL AS banned, created_at,
       coalesce(face, 1 + get_byte(uuid_send(id), 15) % 12) AS face
FROM player;
