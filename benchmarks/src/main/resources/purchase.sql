-- For pgbench: the statements of POST /purchases, for a hammer. ShopBenchmark makes the buyers.
\set buyer random(1, :buyers)
\set n random(1, 1000000000000000)
SELECT player.id, name_key IS NULL AS guest, role, banned, banned_until, used_at FROM token JOIN player ON player.id = player_id
WHERE hash = encode(sha256(:buyer::text::bytea), 'hex') AND (used_at > now() - interval '365 days' OR name_key IS NULL);
BEGIN;
SELECT id FROM player WHERE id = md5(:buyer)::uuid FOR NO KEY UPDATE;
SELECT request_hash, answer FROM idempotency_key WHERE caller_id = md5(:buyer)::uuid AND key = md5(:n);
SELECT id FROM player WHERE id = md5(:buyer)::uuid FOR NO KEY UPDATE;
SELECT name, document FROM setting WHERE name = 'shop';
SELECT name, document FROM setting WHERE name = 'events';
SELECT asset, amount FROM balance WHERE player_id = md5(:buyer)::uuid;
INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
SELECT md5(:buyer)::uuid, 'purchase:' || md5(:n)::uuid, asset, amount, 'purchase', now()
FROM unnest('{coins}'::text[], '{-900}'::bigint[]) AS change (asset, amount) WHERE amount <> 0;
INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
SELECT md5(:buyer)::uuid, 'purchase:' || md5(:n)::uuid, asset, amount, 'purchase', now()
FROM unnest('{hammer}'::text[], '{1}'::bigint[]) AS change (asset, amount) WHERE amount <> 0;
SELECT is_staff(md5(:buyer)::uuid);
INSERT INTO figure_change (figure, day, subject, detail, amount) VALUES ('sold', current_date, 'hammer', '', 1);
INSERT INTO figure_change (figure, day, subject, detail, amount) VALUES ('sold_for', current_date, 'hammer', '', 900);
INSERT INTO idempotency_key (caller_id, key, request_hash, answer, created_at)
VALUES (md5(:buyer)::uuid, md5(:n), md5(:n) || md5(:n),
        '{"id":"00000000-0000-0000-0000-000000000000","item":"hammer","quantity":1,"paid":900,"received":{"hammer":1},"coins":999100}', now());
COMMIT;
