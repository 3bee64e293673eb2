package dev.gemfall.rules.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerationOrderTest {
    @Test
    void anOrderNeedsOnlyAWinRate() {
        GenerationOrder order = GenerationOrder.read(Trees.parse("{winRate: 0.6}"));

        assertThat(order.count()).isEqualTo(1);
        assertThat(order.things()).isEmpty();
        assertThat(order.symmetry()).isNull();
    }

    @Test
    void theOrderOfThingsAndRepeatsMakeNoDifference() {
        assertThat(GenerationOrder.read(Trees.parse("{winRate: 0.6, things: ['box', '#', 'cherry', 'box']}")))
                .isEqualTo(GenerationOrder.read(Trees.parse("{winRate: 0.6, things: ['cherry', 'block', 'box']}")));
    }

    @Test
    void everyKindButTheGemCanBeAskedFor() {
        assertThat(Thing.words())
                .containsAll(
                        KindCatalogue.kinds().stream().skip(1).map(Kind::word).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count: 101                                      | count        | from 1 to 100
            things: ['box', 'chery']                        | things[1]    | Did you mean "cherry"?
            things: ['box:2']                               | things[0]    | Did you mean "box"?
            things: ['dragon']                              | things[0]    | The things are
            things: [3]                                     | things[0]    | Must be a word
            moves: 3                                        | moves        | the luck of the deal decides
            colors: 5                                       | colors       | Did you mean "colours"?
            symmetry: 'round'                               | symmetry     | mirror, both, turn, none
            columns: 5, rows: 5, things: ['bigtoy', 'flasks', 'container', 'box'] | things | too small
            finish: {tiles: ['. . .', '. bx .', '. . .']}   | finish.tiles[1][1] | not a tile word
            finish: {mode: 'pool'}                          | finish.mode  | only board levels
            finish: {collect: 5}                            | finish.collect | Must be text
            finish: []                                      | finish       | an object
            finish: {columns: 7}, columns: 9                | columns      | the level to finish has 7
            finish: {collect: '5:20'}, colours: 5           | colours      | needs 6
            finish: {seconds: 60}, moves: 20                | moves        | time limit
            finish: {gravity: 'straight'}, things: ['slide'] | things      | another gravity
            retune: {collect: '0:9'}, finish: {}            | finish       | Cannot go with retune
            retune: {collect: '0:9'}, things: ['box']       | things       | use finish
            retune: {collect: '0:9'}, count: 2              | count        | one level
            retune: {moves: 20}                             | retune       | no goal
            retune: {collect: '0:9', tiles: ['1 . .', '. . .', '. . .']} | retune.deal | replaces the painted gems
            """)
    void aBadOrderIsRefusedWithItsKeyAndReason(String keys, String path, String reason) {
        assertThatExceptionOfType(BadDocument.class)
                .isThrownBy(() -> GenerationOrder.read(Trees.parse("{winRate: 0.99, " + keys + "}")))
                .satisfies(bad -> assertThat(bad.faults()).singleElement().satisfies(fault -> {
                    assertThat(fault.path()).isEqualTo(path);
                    assertThat(fault.message()).contains(reason);
                }));
    }

    @Test
    void aWinRateIsAShareAndNotAPercentage() {
        assertThatExceptionOfType(BadDocument.class)
                .isThrownBy(() -> GenerationOrder.read(Trees.parse("{winRate: 60}")))
                .withMessage("winRate: Must be a number from 0.05 to 0.99, not 60.");
    }
}
