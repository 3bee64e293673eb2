package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class ClockSetBackTest {
    private static final Duration HOUR = Duration.ofHours(1);

    private final TestServer server;
    private final Client player;

    ClockSetBackTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void anOpenPoolGameGoesOnAndANewOneIsHeldToTheClock() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        game.send(0, waitUntil(10)).ok();

        anHourBack(() -> {
            game.send(1, waitUntil(20)).ok();
            game.send(2, waitUntil(30)).ok();
            RemoteGame.start(player, RemoteGame.POOL_TUTORIAL)
                    .send(0, waitUntil(6000))
                    .problem(422, "clock_ahead");
        });
    }

    @Test
    void theNextLifeComesNoLaterThanUsual() {
        RemoteGame.start(player, RemoteGame.FIRST_LEVEL).playHint();

        anHourBack(() ->
                assertThat(player.get("me").ok().get("nextLifeIn").asInt()).isBetween(1, 30 * 60));
    }

    @Test
    void aChallengeBegunJustAfterMidnightStillRanksAndStaysHidden(Client rival) {
        server.startNextDay();
        String day = player.get("daily-challenge").ok().get("date").asString();
        server.makeChallenge(RemoteGame.FIRST_LEVEL);
        RemoteGame game = RemoteGame.startRanked(player, "daily");

        anHourBack(() -> {
            game.playRanked();
            assertThat(rival.get("leaderboards/" + day).ok().get("items")).hasSize(1);
            rival.get("replays/" + game.id()).problem(403, "replay_hidden");
            player.put(game.path() + "/link", "{}").problem(403, "replay_hidden");
        });
    }

    private void anHourBack(Runnable test) {
        server.setClockBy(HOUR.negated());
        try {
            test.run();
        } finally {
            server.setClockBy(HOUR);
        }
    }

    private static List<Map<String, Object>> waitUntil(int tick) {
        return List.of(Map.of("type", "wait", "tick", tick));
    }
}
