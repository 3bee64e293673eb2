-- With these, a page of a player's games and their room are found without reading all their games.
ALTER TABLE participant
    ADD game_started_at timestamptz,
    -- Whether it is the room in which the player last took a seat.
    ADD last_room boolean NOT NULL DEFAULT false;

UPDATE participant SET game_started_at = started_at, last_room = kind = 'coop' AND open AND seat IS NOT NULL
FROM game WHERE id = game_id;

ALTER TABLE participant ALTER game_started_at SET NOT NULL;
DROP INDEX participant_player_id_idx;
CREATE INDEX ON participant (player_id, game_started_at, game_id);
CREATE INDEX ON participant (player_id) WHERE last_room;

-- For the clean-up.
CREATE INDEX ON idempotency_key (created_at);
CREATE INDEX ON token (used_at);

-- A key is stored with its answer.
ALTER TABLE idempotency_key ALTER answer SET NOT NULL;
