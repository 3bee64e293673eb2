-- What a game had cleared when it was last lost. An extra may reopen it, and it then ends again.
ALTER TABLE game ADD cleared_at_loss json;

-- All that other features may read of a player. Only the accounts' code touches the table.
CREATE VIEW player_summary AS
SELECT id, name, name_key IS NULL AS guest, admin, banned IS NOT NULL AS banned, created_at FROM player;
