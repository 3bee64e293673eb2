package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FallingThingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"toy", "cherry", "acorn"})
    void aKeepsakeFallsSwapsIgnoresHitsAndLeavesAtTheBottom(String word) {
        Picture.free(word + " 1 _\n2 3 _\n4 5 6")
                .with("collect: '" + word + ":all'")
                .refuses("no_effect", it -> it.hammer(0, 0))
                .swap(0, 0, 1, 0)
                .boost("vacuum", 0, 0)
                .hammer(1, 2)
                .shows("_ _ _\n2 " + word + " _\n4 3 6")
                .hammer(1, 2)
                .shows("_ _ _\n2 _ _\n4 _ 6")
                .has("status: 'won'");
    }

    @Test
    void aKeepsakeSwappedIntoTheBottomLeavesWithoutTakingItsGrass() {
        Picture.free("1 2 3\ncherry 4 5\n6+grass 1 2")
                .swap(0, 1, 0, 2)
                .shows("_ 2 3\n1 4 5\n6+grass 1 2")
                .has("cleared: {cherry: 1}");
    }

    @Test
    void holesAndBlocksInTheBottomCornersRaiseTheBottom() {
        Picture.of("""
                cherry 1      acorn
                _      cherry _
                -      box    #
                """).shows("""
                _ 1      _
                _ cherry _
                - box    #
                """).has("cleared: {cherry: 1, acorn: 1}");
    }

    @Test
    void aTeleportsEntranceIsNoBottom() {
        Picture.of("_ - _\n_ - 1\ncherry - 2")
                .with("teleports: [{from: [0, 2], to: [2, 0]}]")
                .shows("_ - cherry\n_ - 1\n_ - 2")
                .has("cleared: {}");
    }

    @Test
    void aKeepsakeAtTheBottomLeavesRatherThanSlideOn() {
        Picture.of("cherry # #\n_ # #\n# _ #")
                .with("gravity: 'slide'")
                .shows("_ # #\n_ # #\n# _ #")
                .has("cleared: {cherry: 1}");
    }

    @Test
    void aBigToyDoesNotSwapAndFallsOnlyWhenBothCellsUnderItAreFree() {
        Picture.free("""
                1      2 3
                bigtoy = 4
                =      = 5
                6      0 1
                2      3 4
                """)
                .refuses("not_swappable", it -> it.swap(2, 1, 1, 1))
                .refuses("no_effect", it -> it.hammer(1, 2))
                .hammer(0, 3)
                .shows("""
                1      2 3
                bigtoy = 4
                =      = 5
                _      0 1
                2      3 4
                """)
                .hammer(1, 4)
                .shows("""
                _      _ 3
                1      2 4
                bigtoy = 5
                =      = 1
                2      0 4
                """)
                .boost("vacuum", 0, 4)
                .shows("""
                _ _ _
                _ _ 3
                _ _ 4
                _ _ 5
                1 2 1
                """)
                .has("cleared: {'2': 1, '0': 1, '3': 1, '4': 1, '6': 1, toy: 1}");
    }

    @Test
    void aBigToyFallsAheadOfWhatCouldSlideUnderIt() {
        Picture.of("""
                bigtoy = 1
                =      = 2
                _      _ 3
                _      _ 4
                box    box 5
                """)
                .with("gravity: 'slide', separators: [[[1, 0], [2, 0]], [[1, 1], [2, 1]]]")
                .shows("""
                _      _   1
                _      _   2
                bigtoy =   3
                =      =   4
                box    box 5
                """);
    }

    @Test
    void aVaseFallsDoesNotSwapAndLosesALayerToATouchOrBlast() {
        Picture.free("vase 1 2\n0 0 0\n3 4 5")
                .shows("_ _ _\nvase:1 1 2\n3 4 5")
                .refuses("not_swappable", it -> it.swap(0, 1, 1, 1))
                .hammer(0, 1)
                .has("cleared: {'0': 3, vase: 1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"coin", "button"})
    void aCoinOrButtonFallsSwapsWithAGemThatMatchesAndGoesToATouch(String word) {
        Picture.of("_ " + word + " _ _\n0 _ 0 0\n1 2 3 4")
                .shows("_ _ _ _\n0 " + word + " 0 0\n1 2 3 4")
                .refuses("no_match", it -> it.swap(1, 1, 1, 2))
                .swap(1, 1, 0, 1)
                .shows("_ _ _ _\n_ _ _ _\n1 2 3 4")
                .has("cleared: {'0': 3, " + word + ": 1}, score: 30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"coin", "button", "thriving"})
    void oneBlastTakesIt(String word) {
        Picture.free("1 2 3\n# # #\n# " + word + " #").hammer(1, 2).has("cleared: {" + word + ": 1}, score: 0");
    }
}
