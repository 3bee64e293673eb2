package dev.gemfall.rules.match.obstacle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.Picture;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FixedThingsTest {
    @Test
    void aBoxLosesALayerToATouchOrBlastAndCountsWithItsLast() {
        Picture.free("""
                box:3 box box:2 1
                0     0   0     2
                #     #   #     3
                """)
                .shows("""
                box:2 _ box 1
                _     _ _   2
                #     # #   3
                """)
                .has("cleared: {'0': 3, box: 1}, score: 30")
                .hammer(0, 0)
                .shows("""
                box _ box 1
                _   _ _   2
                #   # #   3
                """);
    }

    @Test
    void oneMatchTakesOneLayerHoweverOftenItTouches() {
        Picture.of("""
                0 box:3 #
                0 box:3 #
                0 0     0
                """).shows("""
                _ box:2 #
                _ box:2 #
                _ _     _
                """);
    }

    @Test
    void twoMatchesTakeTwoLayers() {
        Picture.of("0 0 0\n# box:3 #\n1 1 1").shows("_ _ _\n# box #\n_ _ _");
    }

    @Test
    void aTouchDoesNotReachDiagonally() {
        Picture.of("# # # box\n0 0 0 #\n# # # #").has("cleared: {'0': 3}");
    }

    @Test
    void aContainerOpensThenGivesNineJewelsAndGoesWithTheLast() {
        Picture board = Picture.free("""
                container = 1
                =         = 2
                #         # 3
                """)
                .with("collect: 'jewel:all'")
                .has("goals: [{what: 'jewel', left: 9}]")
                .hammer(1, 1)
                .has("cleared: {}");
        for (int jewels = 1; jewels < 9; jewels++) {
            board.hammer(0, 1).has("cleared: {jewel: " + jewels + "}, status: 'playing'");
        }
        board.shows("container:1 = 1\n= = 2\n# # 3")
                .hammer(0, 0)
                .shows("_ _ 1\n_ _ 2\n# # 3")
                .has("cleared: {jewel: 9}, status: 'won'");
    }

    @Test
    void aMatchAlongAContainerTakesOneLayer() {
        Picture.of("container:5 = #\n= = #\n0 0 0")
                .shows("container:4 = #\n= = #\n_ _ _")
                .has("cleared: {'0': 3, jewel: 1}");
    }

    @Test
    void aRocketThroughAContainerTakesOneLayerAndOneAlongItTakesNone() {
        Picture.of("container = #\n= = rocket-h\n# # #").tap(2, 1).shows("container:9 = #\n= = _\n# # #");
        Picture.of("container = #\n= = #\n1 2 rocket-h").tap(2, 2).shows("container = #\n= = #\n_ _ _");
    }

    @Test
    void aMusicBoxGivesARecordForEachTouchOrBlastAndStays() {
        Picture.free("0 musicbox # 1\n0 0 0 2\n0 # # 3")
                .has("cleared: {'0': 5, record: 1}")
                .hammer(1, 0)
                .shows("""
                _ musicbox # 1
                _ _        _ 2
                _ #        # 3
                """)
                .has("cleared: {'0': 5, record: 2}");
    }

    @Test
    void aPiggyStaysUpUntilOneTouchOrBlastBreaksItForItsCoin() {
        Picture board = Picture.free("""
                piggy # # piggy 1
                0     0 0 #     2
                #     # # _     3
                """)
                .with("collect: 'coin:all'")
                .has("cleared: {'0': 3, coin: 1}, status: 'playing'")
                .hammer(3, 0)
                .has("status: 'won'");
        assertThat(board.game().coins()).isEqualTo(2);
    }

    @Test
    void aTouchTakesOneFlaskOfTheMatchsColourOnly() {
        Picture.of("flasks:0,0,1,3 = #\n= = #\n0 0 0").shows("flasks:0,1,3 = #\n= = #\n_ _ _");
        Picture.of("flasks:0,0,1,3 = #\n= = #\n2 2 2").shows("flasks:0,0,1,3 = #\n= = #\n_ _ _");
    }

    @Test
    void aBlastTakesAnyOneFlaskAndTheRackGoesWithTheLast() {
        Picture.free("flasks:3,1 = 1\n= = 2\n# # 3")
                .boost("roller", 0, 0)
                .shows("flasks:3 = 1\n= = 2\n# # 3")
                .has("cleared: {}")
                .hammer(1, 1)
                .shows("_ _ 1\n_ _ 2\n# # 3")
                .has("cleared: {flasks: 1}");
    }

    @Test
    void flasksThatALevelDoesNotPickAreFourOfItsGemColours() {
        Set<String> racks = IntStream.range(0, 20)
                .mapToObj(seed -> Picture.level("gems: '7-9'")
                        .tiles("flasks = .\n= = .\n. . .")
                        .seed(seed)
                        .words()
                        .get(0))
                .collect(Collectors.toSet());
        assertThat(racks).hasSizeGreaterThan(5).allMatch(rack -> rack.matches("flasks:[789](,[789]){3}"));
    }

    @Test
    void aCoverHidesAGemFromMatchesSwapsAndFalls() {
        Picture.free("""
                1 2+cover 3 4
                5 _       6 5
                0 0+cover 0 4
                """).shows("""
                1 2+cover 3 4
                5 _       6 5
                0 0+cover 0 4
                """).refuses("not_swappable", it -> it.swap(0, 0, 1, 0));
    }

    @Test
    void aCoverTakesTheHitForItsCellWhoseContentThenPlaysOn() {
        Picture.free("""
                1 #               2
                3 box+cover+grass 4
                0 0+cover         0
                """).hammer(1, 1).shows("""
                1 #         2
                3 box+grass 4
                0 0+cover   0
                """).hammer(1, 2).has("cleared: {'0': 3, box: 1, grass: 1, cover: 2}");
    }

    @Test
    void aCoveredBonusDoesNotFireAndNothingFallsIntoACoveredCell() {
        Picture.free("1 2 3\n_+cover bomb+cover 4\n# # #")
                .shows("1 2 3\n_+cover bomb+cover 4\n# # #")
                .refuses("not_a_bonus", it -> it.tap(1, 1));
    }

    @Test
    void aBlastTouchesOnlyBrittleThingsNextToWhatItDestroys() {
        Picture.of("""
                box musicbox 1+cover thriving button piggy vase coin box #
                1   2        3       4        5      1     2    3    #   rocket-h
                """ + "# ".repeat(10)).tap(9, 1).shows("""
                _ musicbox _ _ _ piggy _    _    box #
                _ _        1 _ _ _     vase coin #   _
                """ + "# ".repeat(10));
    }
}
