package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwapTest {
    private final Picture board = Picture.of("""
            0 1 0 0
            2 0 # 3
            4 5 - 6
            """);

    @Test
    void aSwapThatLinesUpGemsClearsThemAndCountsAsAMove() {
        board.with("moves: 5")
                .swap(0, 0, 1, 0)
                .shows("""
                1 _ _ _
                2 0 # 3
                4 5 - 6
                """)
                .has("swaps: 1, movesLeft: 4, score: 30, chain: 1, cleared: {'0': 3}");
    }

    @Test
    void eitherOfTheTwoGemsMayBeTheOneThatMatches() {
        board.swap(1, 0, 0, 0).has("score: 30");
    }

    @Test
    void aSwapThatLinesNothingUpCostsNothing() {
        board.with("moves: 5").refuses("no_match", it -> it.swap(0, 1, 0, 2)).has("swaps: 0, movesLeft: 5");
    }

    @Test
    void onlyNeighboursSwap() {
        board.refuses("not_neighbours", it -> it.swap(0, 0, 1, 1))
                .refuses("not_neighbours", it -> it.swap(0, 0, 2, 0))
                .refuses("not_neighbours", it -> it.swap(0, 0, 0, 0));
    }

    @Test
    void theEndOfOneRowIsNotNextToTheStartOfTheNext() {
        Picture.level("columns: 16, onlyMatchingSwaps: false").refuses("not_neighbours", it -> it.swap(15, 0, 0, 1));
    }

    @Test
    void placesOffTheBoardAndHolesAreNotCells() {
        board.refuses("off_board", it -> it.swap(3, 0, 4, 0))
                .refuses("off_board", it -> it.swap(0, -1, 0, 0))
                .refuses("off_board", it -> it.swap(Integer.MAX_VALUE, 0, Integer.MIN_VALUE, 0))
                .refuses("off_board", it -> it.swap(1, 2, 2, 2));
    }

    @Test
    void blocksAndEmptyCellsDoNotSwap() {
        board.with("onlyMatchingSwaps: false")
                .refuses("not_swappable", it -> it.swap(1, 1, 2, 1))
                .swap(0, 0, 1, 0)
                .refuses("not_swappable", it -> it.swap(0, 0, 1, 0));
    }

    @Test
    void withoutOnlyMatchingSwapsAnyTwoNeighboursSwap() {
        board.with("onlyMatchingSwaps: false").swap(0, 1, 0, 2).shows("""
                0 1 0 0
                4 0 # 3
                2 5 - 6
                """).has("swaps: 1, chain: 0, score: 0");
    }

    @Test
    void theClockNeverRunsBackwards() {
        board.play("type: 'wait', tick: 60").refuses("tick_backwards", it -> it.play("type: 'wait', tick: 59"));
        assertThat(board.swap(0, 0, 1, 0).game().position().limit().tick()).isEqualTo(60);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "type: 'jump'",
                "type: 7",
                "type: 'swap'",
                "type: 'swap', from: [0, 0], to: [1]",
                "type: 'swap', from: [0, 0], to: [0.5, 1]",
                "type: 'swap', from: [0, 0], to: ['1', '0']",
                "type: 'swap', from: [0, 0], to: [4294967297, 0]",
                "type: 'tap'",
                "type: 'booster', booster: 'wand', at: [0, 0]",
                "type: 'booster', booster: 'hammer'",
                "type: 'wait', tick: -1"
            })
    void aMalformedInputIsRefused(String input) {
        board.refuses("malformed_input", it -> it.play(input));
    }
}
