package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeTest {
    @Test
    void rewindTakesBackAMoveWithItsScoreCountsAndRandomness() {
        Picture board = Picture.level("moves: 2, targetScore: 9999").playHint();
        Map<String, Object> before = board.game().state();
        Map<String, Object> after =
                board.playHint().has("status: 'lost'").game().state();

        assertThat(board.play("type: 'rewind'").game().state()).isEqualTo(before);
        assertThat(board.playHint().game().state()).isEqualTo(after);
    }

    @Test
    void rewindGoesBackAsFarAsTheStart() {
        Picture board = Picture.level("");
        List<String> start = board.tiles();
        board.playHint()
                .play("type: 'shuffle'")
                .play("type: 'rewind'")
                .has("swaps: 1")
                .play("type: 'rewind'");

        assertThat(board.tiles()).isEqualTo(start);
        board.refuses("nothing_to_rewind", it -> it.play("type: 'rewind'"));
    }

    @Test
    void shuffleRearrangesTheGemsAndCostsNoMove() {
        Picture board = Picture.level("moves: 3");
        List<String> before = board.words();

        board.play("type: 'shuffle'").has("movesLeft: 3, score: 0");
        assertThat(board.words()).isNotEqualTo(before).containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void restartDealsAfreshAroundTheBlocksAndForgetsTheCounts() {
        Picture board = Picture.level("moves: 4, swaps: 3, score: 70").tiles("""
                . . . . .
                . # . 9 .
                . . . . .
                """);
        List<String> first = board.tiles();

        board.playHint()
                .has("status: 'ended'")
                .play("type: 'restart'")
                .shows("""
                ? ? ? ? ?
                ? # ? 9 ?
                ? ? ? ? ?
                """)
                .has("swaps: 0, score: 0, cleared: {}, movesLeft: 4, status: 'playing'");
        assertThat(board.tiles()).isNotEqualTo(first);
        board.refuses("nothing_to_rewind", it -> it.play("type: 'rewind'"));
    }

    @Test
    void restartingALevelWithItsOwnSeedDealsTheSameGems() {
        Picture board = Picture.level("seed: 4");
        List<String> first = board.tiles();
        assertThat(board.playHint().play("type: 'restart'").tiles()).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shuffle", "restart", "rewind"})
    void aRealGameTakesNoneOfThese(String type) {
        Picture.level("").forReal().playHint().refuses("practice_only", it -> it.play("type: '" + type + "'"));
    }

    @Test
    void aCopyGoesItsOwnWay() {
        Picture board = Picture.level("").playHint();
        String hash = board.game().hash();
        MatchGame copy = board.game().copy();

        copy.play(copy.readInput(Trees.parse("{type: 'rewind'}")));
        assertThat(board.game().hash()).isEqualTo(hash).isNotEqualTo(copy.hash());
        assertThat(board.play("type: 'rewind'").game().hash()).isEqualTo(copy.hash());
    }
}
