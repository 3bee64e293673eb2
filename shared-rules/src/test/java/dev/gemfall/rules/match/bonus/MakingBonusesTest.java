package dev.gemfall.rules.match.bonus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.Picture;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MakingBonusesTest {
    static Stream<List<String>> crosses() {
        return Stream.of(List.of("X00", "0##", "0##"), List.of("0X0", "#0#", "#0#"), List.of("#0#", "0X0", "#0#"))
                .flatMap(shape ->
                        Stream.iterate(shape, MakingBonusesTest::turned).limit(4));
    }

    @ParameterizedTest
    @MethodSource("crosses")
    void anLTOrPlusInEveryRotationMakesABombAtItsCrossing(List<String> shape) {
        String tiles =
                shape.stream().map(row -> String.join(" ", row.split("", 0))).collect(Collectors.joining("\n"));
        Picture board = withBonuses(tiles.replace('X', '0')).has("score: 50, cleared: {'0': 5}");

        int crossing = String.join("", shape).indexOf('X');
        assertThat(board.events("match"))
                .singleElement()
                .extracting("bonusAt")
                .isEqualTo(List.of(crossing % 3, crossing / 3));
        assertThat(board.words()).containsOnlyOnce("bomb");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 2", "2, 0", "2, 2"})
    void fourInARowCompletedAtEitherInnerCellFromEitherSideMakesAColumnRocketThere(int gap, int side) {
        Picture board = withBonuses(draw(4, 3, (column, row) -> fourWithGap(column, row, gap, side)))
                .swap(gap, side, gap, 1);
        assertThat(board.words().get(4 + gap)).isEqualTo("rocket-v");
        board.has("cleared: {'0': 4}, score: 40");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 2", "2, 0", "2, 2"})
    void fourInAColumnMakesARowRocketThereWhicheverGemThePlayerTook(int gap, int side) {
        Picture board = withBonuses(draw(3, 4, (column, row) -> fourWithGap(row, column, gap, side)))
                .swap(1, gap, side, gap);
        assertThat(board.events("change"))
                .last()
                .isEqualTo(Trees.parse(
                        "{type: 'change', at: [1, " + gap + "], layer: 'piece', was: '_', now: 'rocket-h'}"));
    }

    @Test
    void aSquareMakesAFlyer() {
        withBonuses("0 1 0\n0 0 #\n# # #")
                .swap(2, 0, 1, 0)
                .shows("_ _ 1\n_ flyer #\n# # #")
                .has("score: 40");
    }

    @Test
    void fiveInLineMakeAMulticolorEvenWhenALineCrossesThem() {
        withBonuses("0 0 0 0 0\n# # 0 # #\n# # 0 # #")
                .shows("_ _ _ _ _\n# # _ # #\n# # multicolor # #")
                .has("score: 70");
    }

    @Test
    void aMatchMakesOneBonusByTheFirstShapeThatFits() {
        assertThat(withBonuses("0 0 0 0\n0 # # #\n0 # # #").words())
                .containsOnly("#", "_", "bomb")
                .containsOnlyOnce("bomb");
        assertThat(withBonuses("0 0 0 0\n0 0 # #\n# # # #").words())
                .containsOnly("#", "_", "rocket-v")
                .containsOnlyOnce("rocket-v");
        assertThat(withBonuses("0 0 0\n0 0 0\n# # #").has("score: 60").words())
                .containsOnly("#", "_", "flyer")
                .containsOnlyOnce("flyer");
    }

    @Test
    void inACascadeTheBonusIsMadeInACellThatJustLanded() {
        withBonuses("# # 0 #\n0 0 _ 0\n# # # #").shows("# # _ #\n_ _ rocket-v _\n# # # #");
    }

    @Test
    void aSwapThatMakesTwoMatchesMakesTwoBonuses() {
        withBonuses("1 0 1 1\n0 1 0 0\n# # # #").swap(1, 0, 1, 1).shows("_ rocket-v _ _\n_ rocket-v _ _\n# # # #");
    }

    @Test
    void lengthsRiseWithMatchLength() {
        withBonuses("0 0 0 0 # #\n1 1 1 1 1 #\n2 2 2 2 2 2")
                .with("matchLength: 4")
                .shows("_ _ _ _ # #\nrocket-v _ _ _ _ #\nmulticolor _ _ _ _ _");
    }

    @Test
    void withoutBonusesShapesMakeNone() {
        Picture.of("0 0 0 0 0\n# # # # #\n# # # # #").shows("_ _ _ _ _\n# # # # #\n# # # # #");
    }

    private static String fourWithGap(int along, int across, int gap, int side) {
        if (across == 1) {
            return along == gap ? "1" : "0";
        }
        return along == gap && across == side ? "0" : "#";
    }

    private static String draw(int columns, int rows, BiFunction<Integer, Integer, String> cell) {
        return IntStream.range(0, rows)
                .mapToObj(row -> IntStream.range(0, columns)
                        .mapToObj(column -> cell.apply(column, row))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    private static List<String> turned(List<String> shape) {
        return IntStream.range(0, 3)
                .mapToObj(i -> "" + shape.get(2).charAt(i) + shape.get(1).charAt(i)
                        + shape.get(0).charAt(i))
                .toList();
    }

    private static Picture withBonuses(String tiles) {
        return Picture.of(tiles).with("bonuses: true");
    }
}
