package dev.gemfall.server.economy.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class LivesTest {
    private final TestServer server;
    private final Client player;

    LivesTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void aLifeIsTakenAtTheStartAndReturnedByAWinOrByLeavingUntouched() {
        RemoteGame untouched = start();
        assertThat(player.lives()).isEqualTo(4);
        AtOnce.times(5, i -> player.delete(untouched.path()).ok());
        assertThat(player.lives()).isEqualTo(5);

        start().playHint();
        RemoteGame won = start();
        assertThat(player.lives()).isEqualTo(3);
        won.sendAll(won.botInputs());
        assertThat(player.lives()).isEqualTo(4);
    }

    @Test
    void bothGamesShareLivesAndWithNoneOnlyTheTutorialStarts() {
        String pool = server.addLevel(player, "{mode: 'pool'}");
        RemoteGame.start(player, pool);
        RemoteGame last = null;
        for (int game = 0; game < 4; game++) {
            last = start();
            last.playHint();
        }
        assertThat(player.post("games", Map.of("level", RemoteGame.FIRST_LEVEL))
                        .problem(409, "out_of_lives")
                        .get("nextLifeIn")
                        .asInt())
                .isBetween(1500, 1800);
        assertThat(last.current().get("open").asBoolean())
                .as("the game that a refused start would have ended")
                .isTrue();
        RemoteGame.start(player, pool)
                .send(0, List.of(Client.json("{type: 'hurry', tick: 0}")))
                .ok();
        RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        assertThat(player.lives()).isZero();
    }

    @Test
    void oneComesBackEveryHalfHourUpToFiveAndNoTimeIsSavedUp() {
        server.passTime(Duration.ofHours(9));
        IntStream.range(0, 3).forEach(game -> start().playHint());
        assertThat(livesAfter(25)).isEqualTo(2);
        assertThat(livesAfter(20)).isEqualTo(3);
        assertThat(player.get("me").ok().get("nextLifeIn").asInt()).isBetween(600, 900);
        server.passTime(Duration.ofMinutes(15));
        assertThat(AtOnce.times(10, i -> player.lives())).containsOnly(4);

        RemoteGame slow = start();
        assertThat(livesAfter(600)).isEqualTo(5);
        slow.sendAll(slow.botInputs());
        assertThat(player.lives()).isEqualTo(5);
        assertThat(player.get("me").ok().get("nextLifeIn").isNull()).isTrue();
    }

    @Test
    void theNumbersAreTheAdminsToChange() {
        server.withSetting("economy", "{mostLives: 7, minutesPerLife: 10, welcome: {coins: 9, lives: 1}}", () -> {
            assertThat(player.lives()).isEqualTo(5);
            assertThat(livesAfter(21)).isEqualTo(7);
            assertThat(server.stranger().asGuest().coins()).isEqualTo(9);
        });
    }

    @Test
    void theDailyRewardIsPaidOnceADayRunsForSevenAndStartsAgainAfterAGap() {
        List<Integer> days = new ArrayList<>();
        for (int date = 1; date <= 11; date++) {
            server.startNextDay();
            if (date != 10) {
                assertThat(player.get("me").ok().get("dailyRewardWaiting").asBoolean())
                        .isTrue();
                List<JsonNode> claims = AtOnce.times(
                        3, i -> player.postRaw("me/daily-reward", "").ok());
                assertThat(claims).containsOnly(player.get("me/daily-reward").ok());
                days.add(claims.get(0).get("day").asInt());
            }
        }
        assertThat(days).containsExactly(1, 2, 3, 4, 5, 6, 7, 1, 2, 1);
        assertThat(List.of(player.earned(), player.stock("dice"), player.stock("hammer")))
                .containsExactly(600 + 50 + 50, 5, 5);
    }

    private int livesAfter(int minutes) {
        server.passTime(Duration.ofMinutes(minutes));
        return player.lives();
    }

    private RemoteGame start() {
        return RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
    }
}
