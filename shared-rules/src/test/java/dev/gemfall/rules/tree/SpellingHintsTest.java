package dev.gemfall.rules.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingHintsTest {
    private static final List<String> KNOWN = List.of(
            "collect",
            "columns",
            "moves",
            "mode",
            "deal",
            "seconds",
            "targetScore",
            "swapTime",
            "swapSound",
            "swaps",
            "rocket-h",
            "rocket-v");

    @ParameterizedTest
    @CsvSource({
        "cols,columns",
        "secs,seconds",
        "target,targetScore",
        "movse,moves",
        "MOVES,moves",
        "traget_score,targetScore"
    })
    void aSlipOrAnAbbreviationLeadsToItsWord(String typed, String meant) {
        assertThat(SpellingHints.suggestion(typed, KNOWN)).isEqualTo(" Did you mean \"" + meant + "\"?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"colors", "colours", "goal", "lives", "timeLimit", "swa", "", "x"})
    void anotherWordLeadsToNone(String typed) {
        assertThat(SpellingHints.suggestion(typed, KNOWN)).isEmpty();
    }

    @Test
    void twoThatAreAsLikelyAreBothNamed() {
        assertThat(SpellingHints.suggestion("rocket", KNOWN)).isEqualTo(" Did you mean \"rocket-h\" or \"rocket-v\"?");
    }
}
