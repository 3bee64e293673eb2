-- The list of levels ----------------------------------------------------------------------------------------------------

CREATE TABLE level_list (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- New with every change to a level, so that one look tells a node whether its copy of the list holds.
    stamp    uuid NOT NULL DEFAULT gen_random_uuid()
);
INSERT INTO level_list DEFAULT VALUES;

CREATE FUNCTION stamp_level_list() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE level_list SET stamp = gen_random_uuid();
    RETURN NULL;
END $$;
CREATE TRIGGER stamp AFTER INSERT OR UPDATE OR DELETE ON level EXECUTE FUNCTION stamp_level_list();

CREATE INDEX ON level (mode, position);

-- Unlocks ---------------------------------------------------------------------------------------------------------------

-- A former step now holds only while this level follows its opener, or with '' while the opener is retired.
-- The opener of a first level is 'start of ' and its mode.
ALTER TABLE former_step ADD follower text NOT NULL DEFAULT '', DROP CONSTRAINT former_step_pkey;
UPDATE former_step SET follower = step.opened FROM step WHERE step.opener = former_step.opener AND step.opener <> '';
UPDATE former_step SET opener = 'start of ' || mode, follower = (
    SELECT id FROM level first WHERE first.mode = level.mode AND first.status = 'PUBLISHED' ORDER BY position LIMIT 1)
FROM level WHERE opener = '' AND level.id = opened;
ALTER TABLE former_step ALTER follower DROP DEFAULT, ADD PRIMARY KEY (opener, follower, opened);
-- Each former follower gets the steps of its time, so that an order from before this release can be put back.
INSERT INTO former_step (opener, follower, opened, held_until)
SELECT opener, former.opened, step.opened, CASE WHEN step.opened = former.opened THEN 'infinity' ELSE step.held_until END
FROM former_step former JOIN former_step step USING (opener)
WHERE former.opened <> former.follower AND step.held_until <= former.held_until;
CREATE INDEX ON former_step (opened);
DROP VIEW step;

-- The levels that a player has started a game of, which no change of the order locks. Endless play is 'end of pool'.
CREATE TABLE begun_level (
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    level_id  text NOT NULL,
    PRIMARY KEY (player_id, level_id)
);

INSERT INTO begun_level
SELECT DISTINCT player_id, CASE kind WHEN 'endless' THEN 'end of pool' ELSE level_id END
FROM participant JOIN game ON game.id = game_id JOIN level_revision ON level_revision.id = revision_id
WHERE kind <> 'daily';

-- Object sets -----------------------------------------------------------------------------------------------------------

-- The sets that a player had for nothing and keeps, whatever they cost now.
CREATE TABLE kept_set (
    player_id uuid NOT NULL REFERENCES player ON DELETE CASCADE,
    type      text NOT NULL,
    PRIMARY KEY (player_id, type)
);

INSERT INTO kept_set
SELECT id, type FROM formerly_free_set JOIN player ON created_at <= free_until
UNION
SELECT creator_id, played ->> 'type'
FROM (SELECT DISTINCT creator_id, kit FROM game WHERE kit IS NOT NULL) AS used
JOIN kit ON hash = used.kit, json_array_elements(document::json -> 'sets') AS played
WHERE NOT EXISTS (SELECT FROM balance WHERE player_id = creator_id AND asset = 'set:' || (played ->> 'type'));

DROP TABLE formerly_free_set;
