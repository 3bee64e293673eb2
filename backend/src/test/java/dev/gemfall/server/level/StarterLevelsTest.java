package dev.gemfall.server.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.Lessons;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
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

@ExtendWith(TestServer.Extension.class)
class StarterLevelsTest {
    private final TestServer server;
    private final List<ListedLevel> levels;

    StarterLevelsTest(TestServer server) {
        this.server = server;
        levels = server.bean(LevelCatalogue.class).after(0, 1000).stream()
                .filter(level -> !level.id().startsWith("test-"))
                .toList();
    }

    @Test
    void eachThingIsIntroducedOnceAndNotUsedBefore() {
        List<String> taught = new ArrayList<>();
        for (ListedLevel listed : matchLevels()) {
            MatchLevel level = MatchLevelReader.read(listed.revision().document());
            taught.addAll(level.presentation().lessons());
            assertThat(taught)
                    .as(listed.id())
                    .containsAll(level.kinds().stream().map(Kind::word).toList());
            assertThat(level.warnings()).as(listed.id()).isEmpty();
        }
        assertThat(taught).containsExactlyInAnyOrderElementsOf(Lessons.all());
    }

    @Test
    void theBotWinsEachBoardMoreOftenThanNot() {
        for (ListedLevel level : matchLevels()) {
            assertThat(IntStream.range(0, 20)
                            .filter(seed -> botWins(level.revision().level(), seed))
                            .count())
                    .as("wins of 20 on " + level.id())
                    .isGreaterThan(10);
        }
    }

    @Test
    void theServerVerifiesAWholeGameOfEach(Client player) {
        for (ListedLevel level : levels) {
            server.unlock(player, level.id());
            RemoteGame game = RemoteGame.start(player, level.id());
            List<Map<String, Object>> inputs = game.botInputs();
            server.passTime(Duration.ofMinutes(10));

            assertThat(game.sendAll(inputs).at("/state/hash").asString())
                    .as(level.id())
                    .isEqualTo(game.hashAfter(inputs));
        }
    }

    @Test
    void loadingThemAgainChangesNothing() {
        server.bean(StarterLevels.class).afterSingletonsInstantiated();
        assertThat(server.bean(LevelCatalogue.class).after(0, levels.size())).isEqualTo(levels);
    }

    private List<ListedLevel> matchLevels() {
        return levels.stream().filter(level -> level.mode().equals("match")).toList();
    }

    private static boolean botWins(Level level, int seed) {
        Game game = Replay.of(level, seed, Stakes.REAL, List.of());
        while (game.status() == Status.PLAYING) {
            game.play(Hints.next(game));
        }
        return game.status() == Status.WON;
    }
}
