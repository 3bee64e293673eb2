-- For pgbench: the statements of POST /auth/guest.
\set n random(1, 1000000000000000)
BEGIN;
INSERT INTO player (created_at, name, id) VALUES (now(), 'Guest 1234', md5(:n)::uuid);
SELECT name, document FROM setting WHERE name = 'economy';
INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
SELECT md5(:n)::uuid, 'welcome:' || md5(:n)::uuid, asset, amount, 'welcome', now()
FROM unnest('{coins,lives,hammer,vacuum,roller,dice,extra,rocket,bomb,multicolor}'::text[], '{1000,5,3,3,3,3,3,1,1,1}'::bigint[]) AS change (asset, amount)
WHERE amount <> 0;
DELETE FROM token WHERE hash IN (SELECT hash FROM token WHERE player_id = md5(:n)::uuid ORDER BY used_at DESC OFFSET 99);
INSERT INTO token (hash, player_id, device, created_at, used_at) VALUES (md5(:n) || md5(:n), md5(:n)::uuid, '', now(), now());
SELECT id FROM player WHERE id = md5(:n)::uuid FOR NO KEY UPDATE;
INSERT INTO last_visit VALUES (md5(:n)::uuid, current_date)
ON CONFLICT (player_id) DO UPDATE SET day = excluded.day WHERE last_visit.day < excluded.day;
COMMIT;
