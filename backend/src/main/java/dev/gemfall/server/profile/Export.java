package dev.gemfall.server.profile;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;

/** Writes all that is stored about a player, but for the hashes of their secrets, as of one moment. */
@Component
class Export {
    /** Each query's rows become a list of objects under its name. */
    private static final List<Map.Entry<String, String>> SECTIONS = List.of(
            Map.entry("player", """
                    SELECT id, name, name_key IS NULL AS guest, admin, created_at AS "createdAt",
                           NOT EXISTS (SELECT FROM unranked WHERE player_id = id) AS ranked,
                           (SELECT since FROM life_clock WHERE player_id = id) AS "awaitingLifeSince",
                           ARRAY (SELECT type FROM set_switched_off WHERE player_id = id) AS "setsSwitchedOff",
                           (SELECT json_build_object('claimedOn', claimed_on, 'day', day)
                            FROM daily_reward WHERE player_id = id) AS "dailyReward"
                    FROM player WHERE id = ?"""),
            Map.entry("devices", """
                    SELECT id, device AS name, created_at AS "createdAt", used_at AS "usedAt"
                    FROM token WHERE player_id = ? ORDER BY id"""),
            Map.entry("balances", "SELECT asset, amount FROM balance WHERE player_id = ? ORDER BY asset"),
            Map.entry("ledger", """
                    SELECT id, asset, amount, reason, operation, created_at AS "createdAt"
                    FROM ledger_entry WHERE player_id = ? ORDER BY id"""),
            Map.entry(
                    "progress",
                    "SELECT level_id AS level, stars, score, payout, won_at AS \"wonAt\" FROM progress WHERE player_id = ? ORDER BY level_id"),
            Map.entry(
                    "rankings", "SELECT board, score, game_id AS game FROM ranking WHERE player_id = ? ORDER BY board"),
            Map.entry("games", """
                    SELECT game.id, kind, mode, level_id AS "levelId", revision.document::json AS level,
                           kit.document::json -> 'config' AS config, kit.document::json -> 'sets' AS sets, seed,
                           rules_version AS "rulesVersion", status, open, started_at AS "startedAt", played_at AS "playedAt",
                           (SELECT json_build_object('coins', coins, 'stars', stars) FROM reward
                            WHERE game_id = game.id AND player_id = participant.player_id) AS reward,
                           ARRAY (SELECT input FROM input_batch, json_array_elements(inputs) WITH ORDINALITY AS i (input, place)
                                  WHERE game_id = game.id ORDER BY input_batch.sequence, place) AS inputs
                    FROM participant JOIN game ON game.id = game_id
                         JOIN level_revision revision ON revision.id = revision_id LEFT JOIN kit ON hash = game.kit
                    WHERE player_id = ? ORDER BY started_at"""));

    private final JdbcClient sql;
    private final JsonMapper json;

    Export(JdbcClient sql, JsonMapper json) {
        this.sql = sql;
        this.json = json;
    }

    /** Rows are fetched a few at a time, so memory does not grow with a player's history. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    void write(UUID player, Path file) {
        try (JsonGenerator out = json.createGenerator(file, JsonEncoding.UTF8)) {
            out.writeStartObject().writeNumberProperty("format", 1);
            for (Map.Entry<String, String> section : SECTIONS) {
                boolean isList = !section.getKey().equals("player");
                out.writeName(section.getKey());
                if (isList) {
                    out.writeStartArray();
                }
                sql.sql("SELECT row_to_json(entry)::text FROM (" + section.getValue() + ") entry")
                        .withFetchSize(100)
                        .param(player)
                        .query(row -> {
                            out.writeRawValue(row.getString(1));
                        });
                if (isList) {
                    out.writeEndArray();
                }
            }
            out.writeEndObject();
        }
    }
}
