package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StuckBoardTest {
    private static final String STUCK = """
            0 1 2 #
            3 4 5 0
            0 1 2 3
            """;

    @Test
    void aStuckBoardIsShuffledIntoOneWithAMoveAndNoMatch() {
        Picture board = Picture.of(STUCK).with("shuffleWhenStuck: true").has("status: 'playing', score: 0, swaps: 0");
        assertThat(board.events("shuffle")).hasSize(1);
        assertThat(board.words())
                .containsExactlyInAnyOrderElementsOf(Picture.of(STUCK).words());
        assertThat(board.words().get(3)).isEqualTo("#");
        board.playHint().has("score: 30");
    }

    @Test
    void aStuckBoardThatMayNotBeShuffledIsLost() {
        Picture.of(STUCK).with("targetScore: 100").shows(STUCK).has("status: 'lost'");
    }

    @Test
    void aBoardThatNoShuffleCanSaveIsLostAsItStands() {
        String hopeless = """
                0 # 0
                # 0 #
                0 # 0
                """;
        Picture.of(hopeless)
                .with("shuffleWhenStuck: true, targetScore: 100")
                .shows(hopeless)
                .has("status: 'lost'");
    }

    @Test
    void aStuckGameWithoutGoalsEnds() {
        Picture.of(STUCK).has("status: 'ended'");
    }

    @Test
    void whereAnySwapIsAllowedABoardWithNothingToLineUpPlaysOn() {
        Picture.of(STUCK)
                .with("onlyMatchingSwaps: false, targetScore: 100")
                .has("status: 'playing'")
                .playHint()
                .has("swaps: 1");
    }

    @Test
    void aLargeBoardOfTwoColoursCanBeShuffled() {
        for (int seed = 0; seed < 20; seed++) {
            Picture board = Picture.level("columns: 16, rows: 16, gems: '0-1'").seed(seed);
            List<String> before = board.words();
            assertThat(board.play("type: 'shuffle'").words())
                    .isNotEqualTo(before)
                    .containsExactlyInAnyOrderElementsOf(before);
            assertThat(Audit.matchesOn(board.game())).isEmpty();
        }
    }
}
