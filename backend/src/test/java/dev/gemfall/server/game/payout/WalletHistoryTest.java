package dev.gemfall.server.game.payout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class WalletHistoryTest {
    @Test
    void everyEntryOfEveryPageHasItsBalanceAndAGamesEntriesNameTheLevel(Client player) {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        game.send(0, List.of(Map.of("type", "booster", "booster", "dice"))).ok();
        while (game.current().get("open").asBoolean()) {
            game.playHint();
        }
        player.buy("dice", 100).ok();

        List<JsonNode> oldestFirst = new ArrayList<>();
        JsonNode page = player.get("me/ledger?limit=2").ok().get("items");
        while (!page.isEmpty()) {
            page.forEach(entry -> oldestFirst.add(0, entry));
            page = player.get("me/ledger?limit=2&after=" + oldestFirst.get(0).get("id"))
                    .ok()
                    .get("items");
        }

        Map<String, Integer> sums = new HashMap<>();
        JsonNode level = Client.json("{id: 'first-sprouts', mode: 'match', number: 1, name: 'First Sprouts'}");
        for (JsonNode entry : oldestFirst) {
            int sum = sums.merge(
                    entry.get("asset").asString(), entry.get("amount").asInt(), Integer::sum);
            boolean ofTheGame =
                    !Set.of("welcome", "purchase").contains(entry.get("reason").asString());
            assertThat(entry.get("balance").asInt()).as("%s", entry).isEqualTo(sum);
            assertThat(entry.get("level")).as("%s", entry).isEqualTo(ofTheGame ? level : Client.json("null"));
        }
        assertThat(oldestFirst)
                .extracting(entry -> entry.get("reason").asString())
                .contains("stake", "booster", "stake_returned", "win");
        assertThat(sums).containsEntry("coins", player.coins());
    }
}
