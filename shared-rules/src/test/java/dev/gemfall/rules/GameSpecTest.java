package dev.gemfall.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameSpecTest {
    @Test
    void newerRulesAreRefusedBeforeTheLevelIsRead() {
        String game = "{rulesVersion: " + (Levels.RULES_VERSION + 1) + ", level: {keyOfNewerRules: true}}";

        assertThatThrownBy(() -> read(game)).isInstanceOf(RulesTooOld.class);
    }

    @Test
    void aGameWithoutAVersionHasTheFirst() {
        assertThat(read("{level: {}, seed: 7}").rulesVersion()).isEqualTo(1);
    }

    @Test
    void onlyALevelThatIsPlayedWithAKitGetsOne() {
        String sets = "sets: [{type: 'nuts', levels: ['acorn', 'walnut']}]";

        assertThat(read("{level: {}, " + sets + "}").kit()).isNull();
        assertThat(read("{level: {mode: 'pool'}, " + sets + "}")
                        .open(Stakes.REAL)
                        .mode())
                .isEqualTo("pool");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[]", "{}", "{level: {}, seed: 'x'}", "{level: {}, rulesVersion: 0}", "{level: {rows: 99}}"})
    void aDamagedGameIsRefused(String game) {
        assertThatThrownBy(() -> read(game)).isInstanceOf(BadDocument.class);
    }

    private static GameSpec read(String game) {
        return GameSpec.read(Trees.parse(game));
    }
}
