package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoosterTest {
    private static final String EXTRA = "type: 'booster', booster: 'extra'";
    private static final String DICE = "type: 'booster', booster: 'dice'";

    @ParameterizedTest
    @CsvSource({"hammer, '. . .;. x .;. . .'", "vacuum, '. . .;x x x;. . .'", "roller, '. x .;. x .;. x .'"})
    void aHammerBlastsACellAVacuumItsRowAndARollerItsColumnForNoMove(String booster, String area) {
        Picture.free("1 2 3\n4 5 6\n2 3 1")
                .with("moves: 1")
                .forReal()
                .boost(booster, 1, 1)
                .blasted(area.replace(';', '\n'))
                .has("movesLeft: 1, swaps: 0");
    }

    @Test
    void aBoosterThatWouldDoNothingIsRefused() {
        Picture.free("# _+spread -\n# # #\n1 2 #")
                .refuses("no_effect", it -> it.hammer(0, 0))
                .refuses("no_effect", it -> it.hammer(2, 0))
                .refuses("no_effect", it -> it.boost("vacuum", 1, 0))
                .refuses("no_effect", it -> it.boost("roller", 2, 2))
                .refuses("no_effect", it -> it.play(DICE))
                .refuses("no_effect", it -> it.play(EXTRA))
                .refuses("off_board", it -> it.hammer(3, 0));
    }

    @Test
    void theDiceShuffleThePlainGemsOnly() {
        Picture board = Picture.level("moves: 3")
                .tiles(".+cage .+plus5 .+cover vase bomb\n. . . . .\n. . . . .\n. . . . .")
                .forReal();
        List<String> before = board.words();

        List<String> after = board.play(DICE).has("movesLeft: 3").words();
        assertThat(after)
                .isNotEqualTo(before)
                .containsExactlyInAnyOrderElementsOf(before)
                .startsWith(before.subList(0, 5).toArray(String[]::new));
    }

    @Test
    void extraReopensAGameLostOnMovesWithFiveMore() {
        Picture.level("moves: 1, targetScore: 99999")
                .forReal()
                .playHint()
                .refuses("game_over", it -> it.hammer(0, 0))
                .play(EXTRA)
                .has("status: 'playing', movesLeft: 5")
                .playHint()
                .has("movesLeft: 4");
    }

    @Test
    void extraShufflesABoardThatTheLastMoveLeftStuck() {
        Picture board = Picture.of("0 1 0 0\n# # # #\n2 3 4 2\n3 4 5 6\n5 2 6 3")
                .with("moves: 1, targetScore: 999, shuffleWhenStuck: true")
                .swap(0, 0, 1, 0);
        assertThat(board.play(EXTRA).events("shuffle")).hasSize(1);
    }

    @Test
    void extraDoesNotHelpAStuckBoardOrReopenAFinishedGame() {
        Picture.of("0 1 0 0\n# # # #\n# # # #")
                .with("moves: 1, targetScore: 99")
                .swap(0, 0, 1, 0)
                .refuses("no_effect", it -> it.play(EXTRA));
        Picture.level("moves: 1").playHint().has("status: 'ended'").refuses("game_over", it -> it.play(EXTRA));
    }
}
