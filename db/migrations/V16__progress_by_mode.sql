-- New whenever a level that may have been played moves, is retired or returns. Adding a level at the end keeps it.
ALTER TABLE level_list ADD order_stamp uuid NOT NULL DEFAULT gen_random_uuid();

CREATE FUNCTION stamp_level_order() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE level_list SET order_stamp = gen_random_uuid()
    WHERE EXISTS (
        SELECT FROM (SELECT id, mode, position, status FROM old_level WHERE status <> 'DRAFT'
                     EXCEPT SELECT id, mode, position, status FROM new_level) changed);
    RETURN NULL;
END $$;
CREATE TRIGGER stamp_order AFTER UPDATE ON level REFERENCING OLD TABLE old_level NEW TABLE new_level
    EXECUTE FUNCTION stamp_level_order();

-- The position of the last listed level of a mode that a player has begun or won, as they have the one before it, or -1.
-- So a level that an admin has moved far ahead does not take its winners along. It reads all that they have played.
CREATE FUNCTION furthest_played(uuid, text) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT coalesce(max(position), -1) FROM (
        SELECT position, played AND lag(played, 1, true) OVER (ORDER BY position) AS reached FROM (
            SELECT position, id IN (SELECT level_id FROM begun_level WHERE player_id = $1
                                    UNION ALL SELECT level_id FROM progress WHERE player_id = $1) AS played
            FROM level WHERE mode = $2 AND status = 'PUBLISHED') listed) road
    WHERE reached
$$;

-- Sums up progress and begun_level, so that a player's stars and place are one row away however much they have played.
CREATE TABLE mode_progress (
    player_id   uuid    NOT NULL REFERENCES player ON DELETE CASCADE,
    mode        text    NOT NULL,
    stars       integer NOT NULL,
    -- The position of the furthest level played, as long as level_list has this order_stamp.
    furthest    integer NOT NULL DEFAULT -1,
    order_stamp uuid,
    PRIMARY KEY (player_id, mode)
);

INSERT INTO mode_progress
SELECT player_id, mode, sum(stars), coalesce(max(position) FILTER (WHERE status = 'PUBLISHED'), -1),
       (SELECT order_stamp FROM level_list)
FROM (SELECT player_id, level_id, stars FROM progress UNION ALL SELECT player_id, level_id, 0 FROM begun_level) played
    JOIN level ON id = level_id
GROUP BY player_id, mode;

CREATE FUNCTION update_mode_progress() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    gained integer := 0;
BEGIN
    IF TG_TABLE_NAME = 'progress' THEN
        gained := NEW.stars - coalesce(OLD.stars, 0);
    END IF;
    -- This locks the row, so that the next statement sees what the player's other transactions have played.
    INSERT INTO mode_progress (player_id, mode, stars, order_stamp)
    SELECT NEW.player_id, mode, gained, order_stamp FROM level, level_list WHERE level.id = NEW.level_id
    ON CONFLICT (player_id, mode) DO UPDATE SET stars = mode_progress.stars + gained;
    UPDATE mode_progress known
    SET order_stamp = level_list.order_stamp,
        furthest = greatest(
            CASE WHEN known.order_stamp = level_list.order_stamp THEN furthest ELSE furthest_played(player_id, known.mode) END,
            CASE WHEN status = 'PUBLISHED' THEN position END)
    FROM level, level_list
    WHERE player_id = NEW.player_id AND known.mode = level.mode AND level.id = NEW.level_id;
    RETURN NULL;
END $$;
CREATE TRIGGER sum_up AFTER INSERT OR UPDATE OF stars ON progress FOR EACH ROW EXECUTE FUNCTION update_mode_progress();
CREATE TRIGGER sum_up AFTER INSERT ON begun_level FOR EACH ROW EXECUTE FUNCTION update_mode_progress();
