-- A server that has run before leaves the road undecided, for its admin to choose. A new one has no settings yet, and
-- gets the starter's.
INSERT INTO setting (name, document) SELECT 'road', '{}' WHERE EXISTS (SELECT FROM setting);

CREATE TABLE road (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- The number in the last id that the road has given to a level.
    last_id     bigint      NOT NULL DEFAULT 0,
    -- No node but this one makes a chapter before taken_until. Null after a failure, when all wait.
    taken_by    uuid,
    taken_until timestamptz NOT NULL DEFAULT '1970-01-01 00:00Z',
    -- Since the last chapter. Each changes the seeds.
    failures    integer     NOT NULL DEFAULT 0
);
INSERT INTO road DEFAULT VALUES;

-- Tells whether anybody has won one of the last levels.
CREATE INDEX ON progress (level_id);
