package dev.gemfall.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Compares the database itself with what players were told. */
final class Auditor {
    /** The id of a quest that must run from before the first game until after the audit. */
    static final String QUEST_OF_WINS = "drill";

    private final JdbcClient sql;

    Auditor(Connection database) {
        sql = JdbcClient.create(new SingleConnectionDataSource(database, true));
    }

    /** Since they insist on an answer to everything, what is stored must be no more than that, and no less. */
    void check(Regular player) {
        Map<UUID, JsonNode> logs = new HashMap<>();
        sql.sql("""
                SELECT id, to_json(ARRAY (SELECT input FROM input_batch, json_array_elements(inputs) input
                                          WHERE game_id = id ORDER BY input_batch.sequence))
                FROM game WHERE creator_id = ?""").param(player.id).query(row -> {
            logs.put(row.getObject(1, UUID.class), JsonMapper.shared().readTree(row.getString(2)));
        });
        assertThat(logs.keySet()).as("games").isEqualTo(player.inputs.keySet());
        player.inputs.forEach((game, inputs) -> assertThat(logs.get(game))
                .as("inputs")
                .isEqualTo(JsonMapper.shared().valueToTree(inputs)));

        assertThat(amounts(player, """
                SELECT CAST(substr(operation, 10) AS uuid), -amount FROM ledger_entry
                WHERE player_id = ? AND reason = 'purchase' AND asset = 'coins'""")).as("purchases paid for").isEqualTo(player.purchases);
        assertThat(amounts(player, """
                SELECT CAST(substr(operation, 10) AS uuid), amount FROM ledger_entry
                WHERE player_id = ? AND reason = 'purchase' AND asset <> 'coins'""").keySet()).as("purchases delivered").isEqualTo(player.purchases.keySet());
        assertThat(amounts(player, """
                SELECT game_id, (SELECT coalesce(sum(amount), 0) FROM ledger_entry
                                 WHERE player_id = reward.player_id AND asset = 'coins' AND operation LIKE '%:' || game_id)
                FROM reward WHERE player_id = ?""")).as("rewards paid").isEqualTo(player.rewards);
        assertThat(sql.sql("""
                SELECT message_id, (SELECT coalesce(sum(amount), 0) FROM ledger_entry
                                    WHERE player_id = claim.player_id AND asset = 'coins' AND operation = kind || ':' || message_id)
                FROM message_claim claim JOIN message ON id = message_id WHERE claim.player_id = ?""")
                        .param(player.id)
                        .query((row, number) -> Map.entry(row.getLong(1), row.getInt(2)))
                        .list())
                .as("prizes paid")
                .containsExactlyInAnyOrderElementsOf(player.prizes.entrySet());
        assertThat(sql.sql(
                                "SELECT coalesce(sum(progress), 0) FROM quest_progress JOIN event_round ON id = round_id WHERE player_id = ? AND event_id = ?")
                        .params(player.id, QUEST_OF_WINS)
                        .query(Integer.class)
                        .single())
                .as("wins counted")
                .isEqualTo(player.levelsWon.size());
        assertThat(sql.sql("SELECT task FROM garden_task WHERE player_id = ?")
                        .param(player.id)
                        .query(String.class)
                        .set())
                .as("tasks built")
                .isEqualTo(player.tasksBuilt);
    }

    void checkTheBooks() {
        assertThat(sql.sql("""
                SELECT * FROM (SELECT player_id, 'chest:' || area AS operation, area FROM garden_chest) opened
                    FULL JOIN (SELECT * FROM ledger_entry WHERE reason = 'chest' AND asset = 'coins') paid USING (player_id, operation)
                WHERE area IS NULL OR amount IS NULL""").query().listOfRows())
                .as("chests that were not paid exactly once")
                .isEmpty();
        assertThat(sql.sql("""
                SELECT * FROM balance
                    FULL JOIN (SELECT player_id, asset, sum(amount) FROM ledger_entry GROUP BY 1, 2) ledger USING (player_id, asset)
                WHERE amount IS DISTINCT FROM sum""").query().listOfRows())
                .as("balances that differ from their ledgers")
                .isEmpty();
        assertThat(sql.sql("""
                SELECT id FROM game
                WHERE sequence <> (SELECT coalesce(sum(json_array_length(inputs)), 0) FROM input_batch WHERE game_id = id)""").query().listOfRows())
                .as("games that differ from their logs")
                .isEmpty();
        assertThat(sql.sql("""
                SELECT * FROM (SELECT player_id, document::json ->> 'name' AS event, CAST(milestone ->> 'at' AS integer) AS milestone, count(*) AS due
                               FROM quest_progress JOIN event_round ON id = round_id, json_array_elements(document::json -> 'milestones') milestone
                               WHERE progress >= CAST(milestone ->> 'at' AS integer) GROUP BY 1, 2, 3) reached
                    FULL JOIN (SELECT player_id, event, milestone, count(*) FROM message WHERE kind = 'quest' GROUP BY 1, 2, 3) sent
                    USING (player_id, event, milestone)
                WHERE due IS DISTINCT FROM count""").query().listOfRows())
                .as("milestones that were not paid exactly once")
                .isEmpty();
    }

    private Map<UUID, Integer> amounts(Regular player, String query) {
        return sql
                .sql(query)
                .param(player.id)
                .query((row, number) -> Map.entry(row.getObject(1, UUID.class), row.getInt(2)))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
