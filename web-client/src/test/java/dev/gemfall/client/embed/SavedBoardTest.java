package dev.gemfall.client.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedBoardTest {
    /** In the form of release 0.1.0, whose rules gave the hash below. Pages keep such boards, so never change it. */
    private static final JsonValue SAVED = new JsonValue(Trees.parse("""
            {level: {columns: 5, rows: 5, moves: 9}, seed: 1234567,
             inputs: [{type: 'swap', from: [1, 0], to: [2, 0]},
                      {type: 'shuffle'},
                      {type: 'swap', from: [1, 3], to: [2, 3]}],
             rulesVersion: 1, attributes: {columns: 5, rows: 5, moves: 9}, waiting: []}"""));

    @Test
    void aBoardThatTheFirstReleaseSavedOpensAsItWas() {
        SavedBoard board = SavedBoard.read(SAVED);

        assertThat(board.round().tiles())
                .containsExactly("2 5 1 4 3", "1 4 0 3 0", "2 3 0 3 5", "1 2 2 5 0", "1 0 0 1 3");
        assertThat(board.round().game().hash()).isEqualTo("ebffbd67307f2509");
        assertThat(board.settings().goals().moves()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, Levels.RULES_VERSION + 1})
    void aBoardOfUnknownRulesIsRefused(int version) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SavedBoard.read(SAVED.with("rulesVersion", version)))
                .withMessageContaining("version of the rules");
    }
}
