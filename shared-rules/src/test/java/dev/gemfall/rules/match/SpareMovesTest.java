package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.testing.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpareMovesTest {
    /** Its first move wins, far from the score of a second star. */
    private static Game wonWith(String limit, int tick, String... earlier) {
        Level level = Levels.read(Trees.parse("{gems: '0-4', targetScore: 10, stars: [90000, 99000], " + limit + "}"));
        Game game = Replay.of(
                level, 7, Stakes.REAL, Stream.of(earlier).map(Trees::parse).toList());
        Map<String, Object> move = new HashMap<>(Hints.next(game).toTree());
        move.put("tick", tick);
        game.play(game.readInput(move));
        assertThat(game.status()).isEqualTo(Status.WON);
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "moves: 1, 0, 1", "moves: 2, 0, 2", "moves: 3, 0, 3", "moves: 0, 0, 1",
        "seconds: 30, 600, 3", "seconds: 30, 601, 2", "seconds: 30, 1200, 2", "seconds: 30, 1201, 1"
    })
    void eachThirdOfTheLimitThatIsLeftEarnsAStar(String limit, int tick, int stars) {
        assertThat(wonWith(limit, tick, "{type: 'unrank'}").stars()).isEqualTo(stars);
    }

    @Test
    void aLevelWithoutBonusesHasAFinaleToo() {
        assertThat(wonWith("moves: 25", 0, "{type: 'unrank'}").score())
                .isGreaterThan(wonWith("moves: 25", 0).score());
    }

    @Test
    void aStartingBonusOrADrawIsEnough() {
        assertThat(wonWith("moves: 25, bonuses: true", 0, "{type: 'bonus', bonus: 'rocket'}")
                        .stars())
                .isEqualTo(3);
        Game game = Replay.of(
                Levels.read(Trees.parse("{moves: 25, targetScore: 10, stars: [90000, 99000]}")),
                7,
                Stakes.REAL,
                List.of());

        game.play(Hints.next(game).withDraw(5));

        assertThat(game.copy().stars()).isEqualTo(3);
    }

    @Test
    void aGameOfVersionOneIsJudgedByItsScoreAlone() {
        assertThat(wonWith("moves: 25", 0).stars()).isEqualTo(1);
    }
}
