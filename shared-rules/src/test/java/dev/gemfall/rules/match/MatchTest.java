package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchTest {
    @Test
    void linesPaintedOnTheBoardClearAndScoreBeforeTheFirstMove() {
        Picture.of("""
                1 2 3
                0 0 0
                4 5 6
                """).shows("""
                _ _ _
                1 2 3
                4 5 6
                """).has("score: 30, swaps: 0");
    }

    @Test
    void linesThatShareAGemAreOneMatchAndTheGemScoresOnce() {
        Picture board = Picture.of("""
                1 0 2
                0 0 0
                3 0 4
                """).shows("""
                _ _ _
                1 _ 2
                3 _ 4
                """).has("score: 50, cleared: {'0': 5}");
        assertThat(board.events("match")).hasSize(1);
    }

    @Test
    void linesSideBySideAreTwoMatches() {
        assertThat(Picture.of("""
                0 0 0
                0 0 0
                1 2 3
                """).events("match")).hasSize(2);
    }

    @Test
    void matchesResolveLowestGemFirst() {
        assertThat(Picture.of("""
                2 2 2
                1 1 1
                3 3 3
                """).events("match"))
                .extracting(match -> match.get("gem"))
                .containsExactly("1", "2", "3");
    }

    @Test
    void aSquareIsNoMatchWithoutBonuses() {
        Picture.of("""
                0 0 1
                0 0 2
                3 4 5
                """).has("score: 0");
    }

    @Test
    void blocksNeverMatchAndBreakALineAsHolesDo() {
        Picture.of("""
                9 9 9 # #
                0 0 # 0 0
                1 1 - 1 1
                """).shows("""
                9 9 9 # #
                0 0 # 0 0
                1 1 - 1 1
                """);
    }

    @ParameterizedTest
    @CsvSource({"3, 120", "4, 90", "5, 50"})
    void matchLengthSaysHowManyClear(int length, int score) {
        Picture.of("""
                0 0 0 # #
                1 1 1 1 #
                2 2 2 2 2
                """).with("matchLength: " + length).has("score: " + score);
    }

    @Test
    void eachStepOfAChainMultipliesThePoints() {
        Picture.of("""
                1 _ _ _
                0 _ _ _
                0 3 2 _
                4 0 1 1
                """).with("points: 7").swap(1, 3, 0, 3).has("chain: 1, score: 21");
        Picture.of("""
                1 _ _
                0 _ _
                4 0 _
                0 1 1
                """)
                .with("points: 7")
                .swap(1, 2, 0, 2)
                .shows("""
                _ _ _
                _ _ _
                _ _ _
                _ 4 _
                """)
                .has("chain: 2, score: 63, cleared: {'0': 3, '1': 3}");
    }

    @Test
    void noPointsKeepsNoScore() {
        Picture.of("0 0 0\n1 2 3\n4 5 6").with("points: 0").has("score: 0, cleared: {'0': 3}");
    }

    @Test
    void theScoreStopsAtTheLargestInt() {
        Picture.of("0 0 0\n1 1 1\n4 5 6").with("points: 2000000000").has("score: 2147483647");
    }

    @Test
    void aChainEndsAtAHundredWithAFreshDeal() {
        Picture board =
                Picture.level("columns: 16, rows: 16, gems: '0-1'").playHint().has("chain: 100");
        assertThat(board.events("deal")).hasSize(1);
        assertThat(Audit.matchesOn(board.game())).isEmpty();
    }
}
