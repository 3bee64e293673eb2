package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.Picture;
import org.junit.jupiter.api.Test;

class FloorsTest {
    @Test
    void grassLosesALayerWhenItsPieceIsDestroyedButNotToATouch() {
        Picture.of("""
                #       #         # #
                0+grass 0+grass:2 0 _+grass
                1+grass #         # #
                """).shows("""
                #       #       # #
                _       _+grass _ _+grass
                1+grass #       # #
                """).has("cleared: {'0': 3, grass: 1}");
    }

    @Test
    void aBlastTakesOneLayerOfGrassBareOrNotButNoneUnderWhatSurvives() {
        Picture.of("""
                #         #         #           #         #
                #         #         #           #         #
                _+grass:2 1+grass:2 box:2+grass box+grass rocket-h+grass:2
                """).tap(4, 2).shows("""
                #       #       #         # #
                #       #       #         # #
                _+grass _+grass box+grass _ _+grass
                """);
    }

    @Test
    void aBigThingTakesOneLayerOfGrassFromEachOfItsCells() {
        Picture.free("container:1+grass:2 =+grass:2 #\n=+grass:2 =+grass:2 #\n# # #\n1 2 #")
                .boost("vacuum", 0, 0)
                .shows("_+grass _+grass #\n_+grass _+grass #\n# # #\n1 2 #");
    }

    @Test
    void aBonusMadeOnGrassHasTakenOneLayer() {
        Picture.of("""
                # 0         # #
                0 1+grass:2 0 0+grass
                # #         # #
                """).with("bonuses: true").swap(1, 0, 1, 1).shows("""
                # 1              # #
                _ rocket-v+grass _ _
                # #              # #
                """);
    }

    @Test
    void mailIsCollectedOnceNothingLiesOverAnyOfItsCells() {
        Picture.free("""
                1+grass+mail:2x2 box     3
                2                4+cover 5
                #                #       6
                """)
                .with("collect: 'mail:all'")
                .hammer(1, 1)
                .hammer(1, 0)
                .shows("""
                1+grass+mail:2x2 _ 3
                2                4 5
                #                # 6
                """)
                .has("status: 'playing'")
                .hammer(0, 0)
                .has("status: 'won', cleared: {'1': 1, grass: 1, box: 1, mail: 1, cover: 1}");
    }

    @Test
    void aMatchWithACellOnSpreadSpreadsItToAllOfItsCells() {
        Picture.of("""
                1 1 1
                # # #
                0+spread 0 0
                """).shows("""
                _ _ _
                # # #
                _+spread _+spread _+spread
                """).has("cleared: {'0': 3, '1': 3, spread: 2}");
    }

    @Test
    void aBonusFiredFromSpreadSpreadsItToTheCellsThatItClears() {
        Picture.of("# # # # #\n# # # # #\nrocket-h+spread 1 box:2 box #")
                .tap(0, 2)
                .shows("# # # # #\n# # # # #\n_+spread _+spread box _ #");
        Picture.of("# # #\n# # #\nrocket-h 1+spread 2").tap(0, 2).shows("# # #\n# # #\n_ _+spread _");
    }

    @Test
    void aBoosterSpreadsNothingAndGrassMustGoFirst() {
        Picture.free("1+spread 2 3\n# # #\n4 5 6").boost("vacuum", 0, 0).has("cleared: {'1': 1, '2': 1, '3': 1}");
        Picture.of("# # #\n# # #\n0+spread 0+grass 0+grass:2").shows("# # #\n# # #\n_+spread _+spread _+grass");
    }

    @Test
    void spreadAllIsEveryCellThatCanEverHoldAPiece() {
        Picture.level("deal: false, gravity: 'slide', collect: 'spread:all'")
                .tiles("""
                .+spread . box
                musicbox # #
                _        - _
                """)
                .has("goals: [{what: 'spread', left: 2}]");
    }
}
