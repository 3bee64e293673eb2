-- For GrowthBenchmark: %1$d players who have each won the first level, and a veteran, whose token is 1, with %2$d games more.
INSERT INTO player (id, name, admin, created_at)
SELECT md5(n::text)::uuid, 'Guest ' || n, false, now() - n * interval '1 second' FROM generate_series(1, %1$d) n;
INSERT INTO token (hash, player_id, device, created_at, used_at)
SELECT encode(sha256(n::text::bytea), 'hex'), md5(n::text)::uuid, '', now(), now() FROM generate_series(1, %1$d) n;

INSERT INTO game (id, creator_id, kind, mode, revision_id, seed, rules_version, sequence, status, open, started_at, played_at)
SELECT gen_random_uuid(), md5(CASE WHEN n > %1$d THEN 1 ELSE n END::text)::uuid, 'listed', 'match', revision_id, n, 1, 1, 'won',
    false, now() - n * interval '1 second', now()
FROM generate_series(1, %1$d + %2$d) n, level WHERE level.id = 'first-sprouts';
INSERT INTO participant (game_id, player_id, game_started_at) SELECT id, creator_id, started_at FROM game;
INSERT INTO input_batch (game_id, sequence, player_id, inputs) SELECT id, 0, creator_id, '[{"type": "wait"}]' FROM game;
INSERT INTO reward SELECT id, creator_id, 1000, 1 FROM game;
INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
SELECT creator_id, 'win:' || id, 'coins', 1000, 'win', started_at FROM game;

INSERT INTO progress (player_id, level_id, stars, score, payout) SELECT id, 'first-sprouts', 1, 1000, 30 FROM player;
INSERT INTO ranking (player_id, board, score, listed) SELECT id, 'level:first-sprouts', abs(hashtext(name)) %% 50000, true FROM player;
