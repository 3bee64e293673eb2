package dev.gemfall.server.game.payout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class HardLevelsTest {
    @ParameterizedTest
    @CsvSource({"0.65, normal, 100", "0.64, hard, 150", "0.34, very_hard, 200"})
    void aLevelIsMarkedAndPaidByItsRating(double winRate, String mark, int percent, TestServer server, Client player) {
        String id = server.addLevel(player, RemoteLevel.EASY);
        server.sql()
                .sql("INSERT INTO level_difficulty SELECT revision_id, ? FROM level WHERE id = ?")
                .params(winRate, id)
                .update();
        JsonNode card = player.get("levels/" + id).ok();
        JsonNode map = player.get("map?mode=match&around=" + card.get("number")).ok();
        RemoteGame game = RemoteGame.start(player, id);

        JsonNode reward = game.sendAll(game.botInputs()).get("reward");

        assertThat(card.get("difficulty").asString()).isEqualTo(mark);
        assertThat(map.findParents("difficulty"))
                .filteredOn(level -> level.get("id").asString().equals(id))
                .extracting(level -> level.get("difficulty").asString())
                .containsExactly(mark);
        assertThat(card.get("difficultyPay").asInt()).isEqualTo(50 * percent / 100 - 50);
        int stars = reward.get("stars").asInt();
        assertThat(reward.get("coins").asInt())
                .isEqualTo((20 + 10 * stars) * percent / 100)
                .isEqualTo(card.get("pays").get(stars - 1).asInt());
    }
}
