package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalTest {
    private final Picture board = Picture.of("""
            0 1 0 0
            2 3 2 2
            4 5 4 4
            """);

    @Test
    void reachingTheTargetScoreWins() {
        board.with("targetScore: 60")
                .swap(0, 0, 1, 0)
                .has("status: 'playing'")
                .swap(0, 1, 1, 1)
                .has("status: 'won', stars: 1");
    }

    @Test
    void collectingEveryKindWins() {
        board.with("collect: '0:3, 2:2'")
                .swap(0, 0, 1, 0)
                .has("status: 'playing', goals: [{what: '0', left: 0}, {what: '2', left: 2}]")
                .swap(0, 1, 1, 1)
                .has("status: 'won'");
    }

    @Test
    void withAScoreAndGemsToCollectBothMustBeDone() {
        board.with("collect: '0:3', targetScore: 60")
                .swap(0, 0, 1, 0)
                .has("status: 'playing'")
                .swap(0, 1, 1, 1)
                .has("status: 'won'");
    }

    @Test
    void runningOutOfMovesLosesAndNoMoreSwapsAreTaken() {
        board.with("collect: '2:3', moves: 1")
                .swap(0, 0, 1, 0)
                .has("status: 'lost', movesLeft: 0, stars: 0")
                .refuses("game_over", it -> it.swap(0, 1, 1, 1));
    }

    @Test
    void aWonGameTakesNoMoreInputs() {
        board.with("collect: '0:3'")
                .swap(0, 0, 1, 0)
                .refuses("game_over", it -> it.swap(0, 1, 1, 1))
                .refuses("game_over", it -> it.play("type: 'wait'"));
        assertThat(Hints.next(board.game())).isNull();
    }

    @Test
    void theLastMovesCascadeCanWin() {
        Picture.of("""
                1 _ _
                0 _ _
                4 0 _
                0 1 1
                """).with("collect: '1:3', moves: 1").swap(1, 2, 0, 2).has("status: 'won', movesLeft: 0");
    }

    @Test
    void aGameWithoutGoalsEnds() {
        board.with("moves: 1").swap(0, 0, 1, 0).has("status: 'ended', stars: 0");
    }

    @ParameterizedTest
    @CsvSource({"31, 32, 1", "30, 31, 2", "20, 30, 3"})
    void scoreEarnsTheSecondAndThirdStar(int second, int third, int stars) {
        board.with("collect: '0:3', stars: [%d, %d]".formatted(second, third))
                .swap(0, 0, 1, 0)
                .has("stars: " + stars);
    }

    @Test
    void aSavedBoardGoesOnFromItsCounts() {
        board.with("moves: 10, swaps: 7, score: 500, cleared: '0:17', collect: '0:20'")
                .has("movesLeft: 3, status: 'playing'")
                .swap(0, 0, 1, 0)
                .has("swaps: 8, score: 530, cleared: {'0': 20}, status: 'won'");
    }

    @Test
    void theHintGoesForTheGoal() {
        board.with("collect: '4:3'").playHint().has("status: 'won'");
    }
}
