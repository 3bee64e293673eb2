package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sliding gravity, teleports, separators and spawners. */
class FlowTest {
    @Test
    void aPieceFallsStraightFirstAndSlidesOnlyIntoACellThatCannotFillFromAbove() {
        Picture.of("""
                1 # 4
                2 _ 5
                _ _ 6
                """)
                .with("gravity: 'slide', separators: [[[2, 0], [1, 0]], [[2, 1], [1, 1]], [[2, 2], [1, 2]]]")
                .shows("""
                _ # 4
                _ _ 5
                2 1 6
                """);
        Picture board = Picture.of("1 _ 2\n3 _ 4\n5 _ 6").with("gravity: 'slide', refill: true, seed: 1");
        assertThat((List<?>) board.events("fall").get(0).get("drops"))
                .hasSize(3)
                .noneMatch(drop -> ((Map<?, ?>) drop).containsKey("from"));
    }

    @Test
    void ofTwoPiecesThatCouldSlideTheLeftOneDoes() {
        Picture.of("1 # 2\n# _ #\n# # #").with("gravity: 'slide'").shows("_ # 2\n# 1 #\n# # #");
    }

    @Test
    void withSlidingNewPiecesEnterOnlyAtTheTopAndAtSpawners() {
        Picture.of("""
                _ # # #
                # # # #
                _ # _+spawner #
                _ # _ #
                """).with("gravity: 'slide', refill: true").shows("""
                ? # # #
                # # # #
                _ # ?+spawner #
                _ # ? #
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"straight", "slide"})
    void cellsUnderDiagonalHolesFill(String gravity) {
        Picture.level("deal: false, gravity: '" + gravity + "'").tiles("""
                - _ _ _
                _ - _ _
                _ _ - _
                _ _ _ -
                """).shows("""
                - ? ? ?
                ? - ? ?
                ? ? - ?
                ? ? ? -
                """);
    }

    @Test
    void aPieceFallingOutOfAnEntranceEntersItsExit() {
        Picture.of("""
                1 - _
                2 - _
                3 - _
                _ - #
                """).with("teleports: [{from: [0, 2], to: [2, 1]}]").shows("""
                _ - _
                _ - 2
                1 - 3
                _ - #
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"straight", "slide"})
    void anExitFillsFromNowhereElse(String gravity) {
        Picture.of("""
                box - 1 2
                #   - _ 3
                #   - # #
                """)
                .with("refill: true, teleports: [{from: [0, 0], to: [2, 1]}], gravity: '" + gravity + "'")
                .shows("""
                box - 1 2
                #   - _ 3
                #   - # #
                """);
    }

    @Test
    void noSwapFallLineOrTouchCrossesASeparator() {
        Picture.free("""
                1 2   3 4
                _ box 5 6
                0 0   0 0
                """)
                .with("separators: [[[0, 0], [0, 1]], [[1, 1], [1, 2]], [[2, 2], [3, 2]], [[3, 0], [2, 0]]]")
                .shows("""
                1 2   _ 4
                _ box 3 6
                _ _   5 0
                """)
                .refuses("not_neighbours", it -> it.swap(2, 2, 3, 2));
    }

    @Test
    void aBlastCrossesASeparator() {
        Picture.of("# # #\n# # #\nrocket-h 1 2")
                .with("separators: [[[0, 2], [1, 2]]]")
                .tap(0, 2)
                .has("score: 20");
    }

    @Test
    void aSeparatorSplitsASquare() {
        Picture.of("0 0 1\n0 0 2\n3 4 5")
                .with("bonuses: true, separators: [[[0, 1], [1, 1]]]")
                .has("score: 0");
    }

    @Test
    void aSpawnerDropsWhatSpawnsListsUpToItsMaximum() {
        Picture.of("_+spawner # _\n_ # #\n_ # #")
                .with("refill: true, spawns: [{piece: 'vase:1', percent: 100, max: 2}]")
                .shows("?+spawner # ?\nvase:1 # #\nvase:1 # #");
    }

    @Test
    void aSpawnersPercentageIsHowOftenItDrops() {
        long buttons = IntStream.range(0, 500)
                .filter(seed -> Picture.of("_+spawner # #\n# # #\n# # #")
                        .with("refill: true, spawns: [{piece: 'button', percent: 20}]")
                        .seed(seed)
                        .words()
                        .contains("button+spawner"))
                .count();
        assertThat(buttons).isBetween(75L, 125L);
    }

    @Test
    void aPieceThatAGoalStillNeedsComesNextWheneverNoneIsOnTheBoard() {
        Picture.free("_+spawner # 1\n_ # 2\nbox # #")
                .with("refill: true, collect: 'button:2, box:all', spawns: [{piece: 'button', percent: 0}]")
                .shows("?+spawner # 1\nbutton # 2\nbox # #")
                .hammer(0, 1)
                .shows("button+spawner # 1\n? # 2\nbox # #")
                .hammer(0, 0)
                .shows("?+spawner # 1\n? # 2\nbox # #");
    }

    @Test
    void aSpawnerThatFeedsTheBottomToysForEverStillComesToRest() {
        Picture.free("_+spawner # 1\n# # 2\n# # #")
                .with("refill: true, spawns: [{piece: 'toy', percent: 100}]")
                .has("cleared: {toy: 99}");
    }
}
