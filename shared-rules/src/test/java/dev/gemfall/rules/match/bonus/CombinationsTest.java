package dev.gemfall.rules.match.bonus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.Picture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CombinationsTest {
    private static final String BOARD = """
            0 1 2 3 4 5 6
            2 3 4 5 6 0 1
            4 5 6 0 1 2 3
            6 0 A B 3 4 5
            1 2 3 4 5 6 0
            3 4 5 6 0 1 2
            5 6 0 1 2 3 4
            """;

    @ParameterizedTest
    @CsvSource({"rocket-h, rocket-h", "rocket-h, rocket-v", "rocket-v, rocket-v"})
    void twoRocketsBlastOneRowAndOneColumn(String moved, String other) {
        combine(moved, other).blasted("""
                . . . x . . .
                . . . x . . .
                . . . x . . .
                x x x x x x x
                . . . x . . .
                . . . x . . .
                . . . x . . .
                """).has("swaps: 1");
    }

    @ParameterizedTest
    @CsvSource({"rocket-h, bomb", "bomb, rocket-v"})
    void aRocketAndABombBlastThreeRowsAndThreeColumns(String moved, String other) {
        combine(moved, other).blasted("""
                . . x x x . .
                . . x x x . .
                x x x x x x x
                x x x x x x x
                x x x x x x x
                . . x x x . .
                . . x x x . .
                """);
    }

    @Test
    void twoBombsBlastFiveByFive() {
        combine("bomb", "bomb").blasted("""
                . . . . . . .
                . x x x x x .
                . x x x x x .
                . x x x x x .
                . x x x x x .
                . x x x x x .
                . . . . . . .
                """);
    }

    @Test
    void twoFlyersMakeThree() {
        assertThat(combine("flyer", "flyer").events("flight"))
                .extracting(flight -> flight.get("to"))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void eachOfThreeFlyersGoesForWhatTheGoalStillNeeds() {
        Picture.of("box:3 1 2 3 4\n5 6 0 1 2\n3 4 5 flyer flyer")
                .with("collect: 'box:all'")
                .swap(3, 2, 4, 2)
                .has("status: 'won'");
    }

    @ParameterizedTest
    @CsvSource({"flyer, rocket-h, rocket-h", "rocket-v, flyer, rocket-v", "flyer, bomb, bomb", "bomb, flyer, bomb"})
    void aFlyerCarriesARocketOrBombToItsTarget(String moved, String other, String cargo) {
        Picture board = Picture.of(BOARD.replace("A", moved).replace("B", other).replaceFirst("0", "box"))
                .with("collect: 'box:all'")
                .swap(2, 3, 3, 3);

        assertThat(board.blasts()).containsExactly("flyer+cargo", cargo);
        assertThat(board.events("blast").get(1).get("at")).isEqualTo(List.of(0, 0));
        board.has("status: 'won'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rocket-h", "rocket-v", "bomb", "flyer"})
    void aMulticolorTurnsEveryGemOfTheCommonestKindIntoTheOtherBonusAndAllFire(String bonus) {
        for (Picture board : List.of(combine("multicolor", bonus), combine(bonus, "multicolor"))) {
            assertThat(board.events("change"))
                    .filteredOn(change -> change.get("now").equals(bonus))
                    .extracting(change -> change.get("was"))
                    .hasSize(7)
                    .containsOnly("0");
            assertThat(board.blasts()).filteredOn(bonus::equals).hasSize(7);
            assertThat(board.words()).doesNotContain("0", "multicolor", bonus);
            assertThat(board.game().position().cleared(0)).isEqualTo(7);
        }
    }

    @Test
    void twoMulticolorsTakeOneLayerOffTheWholeBoard() {
        Picture.of("""
                box:3      1+cover    container =
                2+grass:2  3+cage     =         =
                multicolor multicolor #         4
                """).swap(0, 2, 1, 2).shows("""
                box:2   _ container:9 =
                _+grass _ =           =
                _       1 #           _
                """);
    }

    private static Picture combine(String moved, String other) {
        return Picture.of(BOARD.replace("A", moved).replace("B", other)).swap(2, 3, 3, 3);
    }
}
