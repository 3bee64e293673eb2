package dev.gemfall.rules.match.bonus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.Picture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FiringBonusesTest {
    @Test
    void aTapFiresABonusAndCostsAMove() {
        Picture.of("1 2 3\n4 rocket-h 5\n6 1 2")
                .with("moves: 3")
                .refuses("not_a_bonus", it -> it.tap(0, 0))
                .tap(1, 1)
                .shows("_ _ _\n1 2 3\n6 1 2")
                .has("movesLeft: 2, score: 20, chain: 1");
    }

    @Test
    void aSwapWithAnySwappablePieceFiresItWhereItEndsUp() {
        Picture.of("1 2 3\nrocket-v cherry 5\n6 1 2").swap(1, 1, 0, 1).blasted(". x .\n. x .\n. x .");
    }

    @Test
    void aBombBlastsThreeByThree() {
        Picture.of("1 2 3 4\n5 bomb 6 1\n2 3 4 5\n6 1 2 3")
                .tap(1, 1)
                .shows("_ _ _ 4\n_ _ _ 1\n_ _ _ 5\n6 1 2 3")
                .has("score: 80");
    }

    @Test
    void aBlastPassesThroughEverything() {
        Picture.of("# # # # # #\n# # # # # #\nrocket-h # - box:3 musicbox 1")
                .tap(0, 2)
                .shows("# # # # # #\n# # # # # #\n_ # - box:2 musicbox _");
    }

    @Test
    void bonusesThatABlastHitsFireOnceEachInTheSameStep() {
        Picture board = Picture.of("""
                1        2 rocket-h
                3        4 5
                rocket-h 6 rocket-v
                """).tap(0, 2).shows("_ _ _\n_ _ _\n3 4 _").has("chain: 1, score: 40");
        assertThat(board.blasts()).containsExactly("rocket-h", "rocket-v", "rocket-h");
    }

    @Test
    void twoBlastsTakeTwoLayers() {
        Picture.of("# # # #\n# # # #\nrocket-h rocket-h # box:3").tap(0, 2).shows("# # # #\n# # # #\n_ _ # box");
    }

    @Test
    void aBonusIsSafeFromTheBlastsOfTheStepThatMadeIt() {
        Picture.of("# 0 # #\n0 rocket-v 0 0\n# # # #")
                .with("bonuses: true")
                .swap(1, 0, 1, 1)
                .shows("# _ # #\n_ rocket-v _ _\n# # # #");
    }

    @Test
    void aMulticolorTakesEveryGemOfTheKindItWasSwappedWithAndTouchesLikeAMatch() {
        Picture.of("""
                1+cage piggy 1+cover #
                #      #     #       #
                0      0     1       multicolor
                """).swap(3, 2, 2, 2).shows("""
                _ _ 1+cover #
                # # #       #
                0 0 _       _
                """).has("cleared: {'1': 2, cage: 1, coin: 1}");
    }

    @Test
    void aMulticolorTouchesFlasksWithItsColour() {
        Picture.of("flasks:0,1 = #\n= = #\n1 # multicolor").tap(2, 2).shows("flasks:0 = #\n= = #\n_ # _");
    }

    @Test
    void otherwiseAMulticolorTakesTheCommonestKindAndTheLowestInATie() {
        Picture.of("3 2 3\n2 1 #\n# multicolor coin").swap(1, 2, 2, 2).has("cleared: {'2': 2, coin: 1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rocket-h", "bomb", "flyer", "hammer", "vacuum", "roller"})
    void aMulticolorHitByAnyBlastTakesTheCommonestKind(String by) {
        boolean booster = List.of("hammer", "vacuum", "roller").contains(by);
        Picture board = Picture.of("4 # 4 1\n# # # #\n# # # 4\n" + (booster ? "#" : by) + " multicolor # #");
        if (booster) {
            board.boost(by, 1, 3);
        } else {
            board.tap(0, 3);
        }
        assertThat(board.blasts()).containsOnlyOnce("multicolor");
        assertThat(board.words()).doesNotContain("4", "multicolor");
    }

    @Test
    void aFlyerBlastsTheFourCellsNextToItAndThenSomethingThatAGoalNeeds() {
        for (int seed = 0; seed < 20; seed++) {
            Picture.of("1 2 3 4\n5 flyer 6 1\n2 3 4 #\n# # # box:2")
                    .with("collect: 'box:all'")
                    .seed(seed)
                    .tap(1, 1)
                    .blasted(". x . .\nx x x .\n. x . .\n. . . x")
                    .has("score: 40");
        }
    }

    @Test
    void withNoGoalAFlyerHitsAnyPieceThatTakesHits() {
        assertThat(IntStream.range(0, 30)
                        .mapToObj(seed -> Picture.of("flyer # 1\n# # #\n- vase #")
                                .seed(seed)
                                .tap(0, 0)
                                .events("flight")
                                .get(0)
                                .get("to")))
                .containsOnly(List.of(2, 0), List.of(1, 2));
    }

    @Test
    void aBoardFullOfBonusesFiresEachOnce() {
        List<String> bonuses = List.of("rocket-h", "bomb", "flyer", "rocket-v", "multicolor");
        String tiles = IntStream.range(0, 16)
                .mapToObj(row -> IntStream.range(0, 16)
                        .mapToObj(column -> bonuses.get((row + column) % 5))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
        Picture board = Picture.of(tiles).tap(0, 0).has("chain: 1");

        assertThat(board.words()).containsOnly("_");
        assertThat(board.blasts()).filteredOn(bonuses::contains).hasSize(256);
    }

    @Test
    void aBonusIsAMoveSoItsBoardIsNotStuck() {
        assertThat(Picture.of("# # #\n# bomb #\n# # #")
                        .with("shuffleWhenStuck: true")
                        .has("status: 'playing'")
                        .playHint()
                        .blasts())
                .containsExactly("bomb");
    }

    @Test
    void twoColourLevelsWithBonusesComeToRest() {
        for (int seed = 0; seed < 10; seed++) {
            Picture.level("gems: '0-1', bonuses: true, moves: 2, targetScore: 1")
                    .seed(seed)
                    .has("score: 0")
                    .playHint()
                    .has("status: 'won'");
        }
    }
}
