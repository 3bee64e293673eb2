package dev.gemfall.server.backoffice.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class PlayerDataExportTest {
    @Test
    void anExportWithTenThousandLedgerRowsIsWholeAndHoldsNoSecret(TestServer server, Client player) {
        player.register();
        RemoteGame game = RemoteGame.startRanked(player, RemoteGame.POOL_TUTORIAL);
        server.passTime(Duration.ofSeconds(25));
        List<Map<String, Object>> inputs = game.botInputs();
        game.send(0, inputs.subList(0, 3)).ok();
        JsonNode won = game.sendAll(inputs);
        int before = player.get("me/ledger").ok().get("items").size();
        for (int thousand = 0; thousand < 10; thousand++) {
            server.sql().sql("""
                    INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
                    SELECT ?, gen_random_uuid(), 'coins', n, 'test', now() FROM generate_series(1, 1000) n""").param(player.id()).update();
        }

        Answer answer = player.get("me/export");
        JsonNode export = answer.ok();
        assertThat(export.get("ledger").size()).isEqualTo(before + 10_000);
        assertThat(export.get("ledger")
                        .valueStream()
                        .filter(entry -> entry.get("asset").asString().equals("coins"))
                        .mapToInt(entry -> entry.get("amount").asInt())
                        .sum())
                .isEqualTo(player.coins());
        assertThat(export.at("/player/name")).isEqualTo(player.get("me").ok().get("name"));
        assertThat(List.of(
                        export.get("devices").size(),
                        export.get("progress").size(),
                        export.get("rankings").size(),
                        export.get("scores").size()))
                .containsExactly(1, 1, 2, 1);
        JsonNode exported = export.at("/games/0");
        assertThat(new RemoteGame(player, exported)
                        .hashAfter(JsonMapper.shared().treeToValue(exported.get("inputs"), List.class)))
                .isEqualTo(won.at("/state/hash").asString());
        assertThat(answer.response().body()).doesNotContain("pbkdf2", Secrets.sha256(player.token()), "hash");
    }
}
