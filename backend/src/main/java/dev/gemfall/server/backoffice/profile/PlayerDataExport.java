package dev.gemfall.server.backoffice.profile;

import dev.gemfall.server.player.account.StaffMeasures;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;

/** Writes all that is stored about a player, but for the hashes of their secrets, as of one moment. */
@Component
class PlayerDataExport {
    private static final String PLAYER = """
            SELECT id, name, face, guest, role IS NOT DISTINCT FROM 'ADMIN' AS admin, lower(role) AS role, banned, created_at AS "createdAt",
                   NOT EXISTS (SELECT FROM unranked WHERE player_id = id) AS ranked,
                   EXISTS (SELECT FROM hidden_player WHERE player_id = id) AS "hiddenFromRanks",
                   (SELECT day FROM last_visit WHERE player_id = id) AS "lastVisit",
                   ARRAY (SELECT edition FROM tried_edition WHERE player_id = id ORDER BY edition) AS "editionsTried",
                   ARRAY (SELECT event_id FROM sale_buyer WHERE player_id = id ORDER BY event_id) AS "salesBoughtIn",
                   EXISTS (SELECT FROM kept_name WHERE player_id = id) AS "nameKept",
                   (SELECT since FROM life_clock WHERE player_id = id) AS "awaitingLifeSince",
                   (SELECT unlimited_until FROM life_clock WHERE player_id = id) AS "unlimitedLivesUntil",
                   ARRAY (SELECT type FROM set_switched_off WHERE player_id = id) AS "setsSwitchedOff",
                   ARRAY (SELECT type FROM kept_set WHERE player_id = id) AS "setsKept",
                   ARRAY (SELECT level_id FROM begun_level WHERE player_id = id) AS "levelsBegun",
                   (SELECT json_build_object('claimedOn', claimed_on, 'day', day)
                    FROM daily_reward WHERE player_id = id) AS "dailyReward",
                   (SELECT wins FROM win_streak WHERE player_id = id AND game_id IS NULL) AS streak,
                   ARRAY (SELECT area FROM garden_chest WHERE player_id = id ORDER BY area) AS "areasFinished",
                   (SELECT json_build_object('opened', opened, 'stars', stars) FROM star_chest WHERE player_id = id) AS "starChests"
            FROM player_summary WHERE id = ?""";

    /** Each query's rows become a list of objects under its name. */
    private static final List<Map.Entry<String, String>> SECTIONS = List.of(
            Map.entry("devices", """
                    SELECT id, device AS name, created_at AS "createdAt", used_at AS "usedAt", proved_at AS "provedAt"
                    FROM token WHERE player_id = ? ORDER BY id"""),
            Map.entry("signInMethods", """
                    SELECT provider, subject, label, created_at AS "createdAt", used_at AS "usedAt"
                    FROM sign_in_method WHERE player_id = ? ORDER BY id"""),
            Map.entry("orders", """
                    SELECT transaction, item, ordered_at AS "orderedAt", refunded_at AS "refundedAt", delivered, lower(failure) AS failure, shortfall, seen
                    FROM paid_order WHERE player_id = ? ORDER BY id"""),
            Map.entry(
                    "checkouts",
                    "SELECT item, contents, begun_at AS \"begunAt\", awaited FROM checkout WHERE player_id = ? ORDER BY item"),
            Map.entry("balances", "SELECT asset, amount FROM balance WHERE player_id = ? ORDER BY asset"),
            Map.entry("ledger", """
                    SELECT id, asset, amount, reason, operation, created_at AS "createdAt"
                    FROM ledger_entry WHERE player_id = ? ORDER BY id"""),
            Map.entry(
                    "limitedPurchases",
                    "SELECT item, bought, last_at AS \"lastAt\" FROM limited_purchase WHERE player_id = ? ORDER BY item"),
            Map.entry("messages", """
                    SELECT message.id, kind, text, contents, sent_at AS "sentAt", claimed_at AS "claimedAt"
                    FROM (SELECT CAST(? AS uuid) AS id) own JOIN message ON message.player_id = own.id OR message.player_id IS NULL
                    LEFT JOIN message_claim claim ON message_id = message.id AND claim.player_id = own.id
                    WHERE coalesce(message.player_id, claim.player_id) IS NOT NULL ORDER BY message.id"""),
            Map.entry("garden", "SELECT task, stars, look FROM garden_task WHERE player_id = ? ORDER BY task"),
            Map.entry("quests", """
                    SELECT event_id AS event, ends_at AS until, progress FROM quest_progress JOIN event_round ON id = round_id
                    WHERE player_id = ? ORDER BY id"""),
            Map.entry("cups", """
                    SELECT event_id AS event, ends_at AS until, points FROM cup_entry JOIN event_round ON id = round_id
                    WHERE player_id = ? ORDER BY id"""),
            Map.entry("experiments", """
                    SELECT level_id AS level, lower(side) AS side, began_at AS "beganAt", won_first_try AS "wonFirstTry", won, went_on AS "wentOn"
                    FROM experiment_player JOIN experiment ON id = experiment_id WHERE player_id = ? ORDER BY id"""),
            Map.entry(
                    "removedNames",
                    "SELECT name, removed_at AS \"removedAt\" FROM removed_name WHERE player_id = ? ORDER BY removed_at"),
            Map.entry(
                    "unwonLevels",
                    "SELECT level_id AS level, started, tries FROM unwon_level WHERE player_id = ? ORDER BY level_id"),
            Map.entry(
                    "progress",
                    "SELECT level_id AS level, stars, score, payout, won_at AS \"wonAt\" FROM progress WHERE player_id = ? ORDER BY level_id"),
            Map.entry(
                    "rankings", "SELECT board, score, game_id AS game FROM ranking WHERE player_id = ? ORDER BY board"),
            Map.entry(
                    "scores",
                    "SELECT board, score, game_id AS game, struck FROM score WHERE player_id = ? ORDER BY arrival"));

    /** Whoever reads a code can use it, and the staff is not told who has reported a name. */
    private static final List<Map.Entry<String, String>> NOT_FOR_SUPPORT = List.of(
            Map.entry(
                    "codes",
                    "SELECT code FROM code_use JOIN code ON code.id = code_id WHERE player_id = ? ORDER BY code"),
            Map.entry(
                    "nameReports",
                    "SELECT name_key AS name, reported_at AS \"reportedAt\" FROM name_report WHERE reporter_id = ? ORDER BY id"));

    /** A game's own row, and after it one for each batch of its inputs. */
    private static final String GAMES = """
            SELECT part.sequence, part.json FROM (
                SELECT game_id, player_id FROM participant WHERE player_id = ? ORDER BY game_started_at, game_id) AS own,
            LATERAL (
                SELECT -1 AS sequence, json_build_object(
                    'id', game.id, 'kind', kind, 'mode', mode, 'levelId', level_id, 'level', revision.document::json,
                    'config', kit.document::json -> 'config', 'sets', kit.document::json -> 'sets',
                    'seed', seed, 'rulesVersion', rules_version, 'status', status, 'open', open, 'ranked', ranked,
                    'startedAt', started_at, 'playedAt', played_at,
                    'reward', (SELECT json_build_object('coins', coins, 'stars', stars) FROM reward
                        WHERE game_id = own.game_id AND player_id = own.player_id))::text AS json
                FROM game JOIN level_revision revision ON revision.id = revision_id LEFT JOIN kit ON hash = game.kit
                WHERE game.id = own.game_id
                UNION ALL
                SELECT sequence, inputs::text FROM input_batch WHERE game_id = own.game_id
                ORDER BY sequence) AS part""";

    /** A row is at most a level with its kit, or a batch of inputs. */
    private static final int ROWS_AT_ONCE = 20;

    private final JdbcClient sql;
    private final JsonMapper json;
    private final StaffMeasures measures;

    PlayerDataExport(JdbcClient sql, JsonMapper json, StaffMeasures measures) {
        this.sql = sql;
        this.json = json;
        this.measures = measures;
    }

    /** Rows are fetched a few at a time, so memory does not grow with a player's history. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    void write(UUID player, boolean forSupport, Path file) {
        try (JsonGenerator out = json.createGenerator(file, JsonEncoding.UTF8)) {
            out.writeStartObject().writeNumberProperty("format", 1);
            writeRows(PLAYER, player, out.writeName("player"));
            out.writePOJOProperty("staffMeasures", measures.on(player));
            writeSections(SECTIONS, player, out);
            writeSections(forSupport ? List.of() : NOT_FOR_SUPPORT, player, out);
            out.writeName("games");
            sql.sql(GAMES).withFetchSize(ROWS_AT_ONCE).param(player).query((ResultSetExtractor<JsonGenerator>)
                    rows -> writeGames(rows, out));
            out.writeEndObject();
        }
    }

    private void writeSections(List<Map.Entry<String, String>> sections, UUID player, JsonGenerator out) {
        for (Map.Entry<String, String> section : sections) {
            writeRows(section.getValue(), player, out.writeArrayPropertyStart(section.getKey()));
            out.writeEndArray();
        }
    }

    private void writeRows(String query, UUID player, JsonGenerator out) {
        sql.sql("SELECT row_to_json(entry)::text FROM (" + query + ") entry")
                .withFetchSize(ROWS_AT_ONCE)
                .param(player)
                .query(row -> {
                    out.writeRawValue(row.getString(1));
                });
    }

    private JsonGenerator writeGames(ResultSet rows, JsonGenerator out) throws SQLException {
        out.writeStartArray();
        boolean more = rows.next();
        while (more) {
            out.writeStartObject();
            json.readTree(rows.getString("json")).forEachEntry(out::writePOJOProperty);
            out.writeArrayPropertyStart("inputs");
            while ((more = rows.next()) && rows.getInt("sequence") >= 0) {
                json.readTree(rows.getString("json")).forEach(out::writeTree);
            }
            out.writeEndArray().writeEndObject();
        }
        return out.writeEndArray();
    }
}
