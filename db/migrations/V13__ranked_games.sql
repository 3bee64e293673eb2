-- True from a game's start as a ranked one until it is unranked.
ALTER TABLE game ADD ranked boolean NOT NULL DEFAULT false;
UPDATE idempotency_key SET answer = '{"ranked":false,' || substr(answer, 2) WHERE answer LIKE '{"id":%"rulesVersion":%';

-- The revisions of a level that play alike share an edition, and each edition has its own leaderboard.
ALTER TABLE level_revision ADD edition integer NOT NULL DEFAULT 1;

-- Stored revisions play alike if their documents are equal but for spacing, spelt-out defaults, names, stars and looks.
WITH play AS (
    SELECT id, level_id, (
        SELECT regexp_replace(coalesce(jsonb_object_agg(key, value), '{}')::text, '\s+', ' ', 'g')
        FROM jsonb_each(parsed)
        WHERE key NOT IN ('mode', 'name', 'chapter', 'introduces', 'stars', 'type', 'paused', 'controllable', 'swapTime',
                          'clearTime', 'fallTime', 'pickAction', 'background', 'highlight')
            AND key NOT LIKE '%Sound' AND key NOT LIKE '%Message' AND value <> 'null'
            AND (key, value) <> ('maxProducedObjectLevel', coalesce(parsed -> 'maxObjectLevel', '1'))
            AND value IS DISTINCT FROM '{"gems": "0-5", "moves": 0, "seconds": 0, "targetScore": 0, "collect": "",
                "deal": true, "bonuses": false, "onlyMatchingSwaps": true, "refill": true, "shuffleWhenStuck": true,
                "gravity": "straight", "matchLength": 3, "points": 10, "seed": 0, "columns": 8, "rows": 8, "tiles": [],
                "spawns": [], "teleports": [], "separators": [], "swaps": 0, "score": 0, "cleared": "", "duration": -1,
                "maxObjectLevel": 1, "maxProducedObjectCount": 12}'::jsonb -> key) AS keys
    FROM level_revision, CAST(replace(document, '\u0000', '\u0020') AS jsonb) AS parsed),
first_alike AS (SELECT id, level_id, min(id) OVER (PARTITION BY level_id, keys) AS first FROM play),
numbered AS (SELECT id, dense_rank() OVER (PARTITION BY level_id ORDER BY first) AS edition FROM first_alike)
UPDATE level_revision SET edition = numbered.edition FROM numbered WHERE numbered.id = level_revision.id AND numbered.edition > 1;

UPDATE ranking SET board = board || ':' || edition
FROM game JOIN level_revision ON level_revision.id = revision_id
WHERE game.id = game_id AND board LIKE 'level:%' AND edition > 1;

-- Every score that has entered a level's or a day's leaderboard. `ranking` has each player's best that is not struck.
CREATE TABLE score (
    game_id     uuid PRIMARY KEY REFERENCES game ON DELETE CASCADE,
    player_id   uuid    NOT NULL REFERENCES player ON DELETE CASCADE,
    board       text    NOT NULL,
    revision_id bigint  NOT NULL REFERENCES level_revision,
    score       integer NOT NULL CHECK (score >= 0),
    arrival     bigint  NOT NULL DEFAULT nextval('ranking_arrival_seq'),
    struck      boolean NOT NULL DEFAULT false
);
INSERT INTO score SELECT game_id, player_id, board, revision_id, score, arrival FROM ranking JOIN game ON id = game_id;
CREATE INDEX ON score (player_id, board);
CREATE INDEX ON score (revision_id, score);
CREATE INDEX ON score (arrival) WHERE struck;

-- What the strongest bot scores at best.
CREATE TABLE bot_score (
    revision_id bigint PRIMARY KEY REFERENCES level_revision,
    best        integer NOT NULL
);

-- Players whom an admin has taken off all leaderboards.
CREATE TABLE hidden_player (
    player_id uuid PRIMARY KEY REFERENCES player ON DELETE CASCADE
);
