-- Levels --------------------------------------------------------------------------------------------------------------

ALTER TABLE level
    ADD status text NOT NULL DEFAULT 'PUBLISHED' CHECK (status IN ('DRAFT', 'PUBLISHED', 'RETIRED')),
    -- JSON that need not be valid yet.
    ADD draft text,
    ALTER revision_id DROP NOT NULL,
    ADD CHECK ((status = 'DRAFT') = (revision_id IS NULL)),
    ADD CHECK (status <> 'DRAFT' OR draft IS NOT NULL);
CREATE INDEX ON level_revision (level_id, id);
CREATE INDEX ON game (revision_id);

-- What each win unlocks. The opener of a first level is '', and a last level opens 'end of ' and its mode.
CREATE VIEW step AS
SELECT coalesce(lag(id) OVER (PARTITION BY mode ORDER BY position), '') AS opener, id AS opened
FROM level WHERE status = 'PUBLISHED'
UNION ALL
(SELECT DISTINCT ON (mode) id, 'end of ' || mode FROM level WHERE status = 'PUBLISHED' ORDER BY mode, position DESC);

-- Steps of an earlier order. Each still holds for whoever had won its opener by then, so no change locks anything.
CREATE TABLE former_step (
    opener     text        NOT NULL,
    opened     text        NOT NULL,
    held_until timestamptz NOT NULL,
    PRIMARY KEY (opener, opened)
);

-- The first win, and what it unlocked in the order of that moment. A change that was not yet committed then has stamped
-- its former steps with an earlier time, so they alone would miss this win.
ALTER TABLE progress ADD won_at timestamptz NOT NULL DEFAULT now(), ADD unlocked text;

-- Object sets ---------------------------------------------------------------------------------------------------------

-- A set that was free, and so belongs to all who had joined by then.
CREATE TABLE formerly_free_set (
    type       text PRIMARY KEY,
    free_until timestamptz NOT NULL
);

-- Starter content -----------------------------------------------------------------------------------------------------

-- The SHA-256 of each release's starter files, once they are loaded.
CREATE TABLE starter_content (
    hash text PRIMARY KEY
);

-- Players -------------------------------------------------------------------------------------------------------------

-- The admin's reason; null unless the player is banned.
ALTER TABLE player ADD banned text, ADD CHECK (NOT admin OR banned IS NULL);
CREATE INDEX ON player (created_at, id);
