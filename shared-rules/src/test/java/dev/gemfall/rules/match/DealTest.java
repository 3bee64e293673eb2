package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {
    @Test
    void anEmptyDocumentIsEightByEightWithSixGemsAndNoEnd() {
        Picture board = Picture.level("").has("score: 0, swaps: 0, movesLeft: -1, chain: 0, status: 'playing'");
        assertThat(board.tiles()).hasSize(8).allMatch(row -> row.matches("[0-5]( [0-5]){7}"));
        assertThat(Set.copyOf(board.words())).hasSize(6);
    }

    @Test
    void gemsAreTheTileNumbersThatTheLevelNames() {
        assertThat(Picture.level("gems: '10-12, 104'").words()).containsOnly("10", "11", "12", "104");
    }

    @Test
    void aDealReplacesPaintedGemsAndKeepsBlocks() {
        Picture.level("").tiles("""
                0 0 0 0
                0 # 9 0
                _ 0 0 0
                """).shows("""
                ? ? ? ?
                ? # 9 ?
                ? ? ? ?
                """).has("score: 0, status: 'playing'");
    }

    @Test
    void aPaintedBoardKeepsItsGemsAndFillsTheRestWithoutAMatch() {
        for (int seed = 0; seed < 100; seed++) {
            Picture.level("deal: false, gems: '0-2'")
                    .seed(seed)
                    .tiles("""
                    0 0 . .
                    . . . 1
                    . . . 1
                    """)
                    .shows("""
                    0 0 ? ?
                    ? ? ? 1
                    ? ? ? 1
                    """)
                    .has("score: 0, status: 'playing'");
        }
    }

    @Test
    void theGamesSeedPicksTheGemsUnlessTheLevelHasItsOwn() {
        assertThat(Picture.level("").seed(5).playHint().tiles())
                .isEqualTo(Picture.level("").seed(5).playHint().tiles())
                .isNotEqualTo(Picture.level("").seed(6).playHint().tiles());
        assertThat(Picture.level("seed: 9").seed(5).playHint().tiles())
                .isEqualTo(Picture.level("seed: 9").seed(6).playHint().tiles());
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 0-6, 3", "3, 3, 0-1, 3", "16, 16, 0-1, 3", "5, 3, 0-6, 5", "3, 4, 0-6, 4", "16, 16, 0-6, 5"})
    void evenAnAwkwardBoardIsDealtWithAMoveAndNoMatch(int columns, int rows, String gems, int length) {
        for (int seed = 0; seed < 100; seed++) {
            Picture board = Picture.level(
                            "columns: %d, rows: %d, gems: '%s', matchLength: %d".formatted(columns, rows, gems, length))
                    .seed(seed)
                    .has("score: 0, status: 'playing'");
            assertThat(board.events("shuffle")).isEmpty();
        }
    }
}
