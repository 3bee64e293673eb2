package dev.gemfall.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games pin their level for good, so whatever a release has admitted must stay readable. */
class StoredLevelsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "collect: 'box:3'",
                "collect: '0:all'",
                "spawns: [{piece: 'coin', percent: 5}]",
                "introduces: 'a-lesson-since-dropped'",
                "name: '" + "A name that goes on for more than the eighty characters "
                        + "that a new level may have in its name'",
                "tiles: ['cherry # . . .', '# # . . .', '. . . . .', '. . . . .', '. . . . .']",
                "tiles: ['#+grass . . . .', '. . . . .', '. . . . .', '. . . . .']"
            })
    void aLevelThatWouldNotBeAdmittedNowStillOpensAndReplays(String keys) {
        Object document = Trees.parse("{moves: 5, targetScore: 100000, gems: '0-3', " + keys + "}");
        assertThatThrownBy(() -> Levels.read(document)).isInstanceOf(BadDocument.class);

        Game played = GameSpec.read(Map.of("level", document, "seed", 7)).open(Stakes.REAL);
        List<Object> inputs = new ArrayList<>();
        for (Input input = Hints.next(played); input != null; input = Hints.next(played)) {
            played.play(input);
            inputs.add(input.toTree());
        }

        assertThat(inputs).isNotEmpty();
        assertThat(Replay.of(Levels.readStored(document), 7, Stakes.REAL, inputs)
                        .hash())
                .isEqualTo(played.hash());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{mode: 'pond'}",
                "{keyOfNewerRules: 1}",
                "{tiles: ['boks . .', '. . .', '. . .']}",
                "{tiles: ['. . mail:2x2', '. . .', '. . .']}",
                "{teleports: [{from: [2, 5], to: [2, 1]}]}",
                "{maxObjectLevel: 3, maxProducedObjectLevel: 0, maxProducedObjectCount: 2}"
            })
    void whatCannotBePlayedIsStillRefused(String document) {
        assertThatThrownBy(() -> Levels.readStored(Trees.parse(document))).isInstanceOf(BadDocument.class);
    }

    /** The figures are written out, so that narrowing a constant fails here. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {moves: %s}                                      | 0           | 2147483647
            {seconds: %s}                                    | 0           | 86400
            {targetScore: %s}                                | 0           | 2147483647
            {matchLength: %s}                                | 3           | 5
            {points: %s}                                     | 0           | 2147483647
            {seed: %s}                                       | -2147483648 | 2147483647
            {columns: %s}                                    | 3           | 16
            {rows: %s}                                       | 3           | 16
            {swaps: %s}                                      | 0           | 2147483647
            {score: %s}                                      | 0           | 2147483647
            {stars: [0, %s]}                                 | 0           | 2147483647
            {collect: '0:%s'}                                | 1           | 2147483647
            {cleared: '0:%s'}                                | 0           | 2147483647
            {gems: '0-%s'}                                   | 1           | 6
            {gems: '1, %s'}                                  | 0           | 999999
            {gravity: '%s'}                                  | straight    | slide
            {spawns: [{piece: 'coin', percent: %s}]}         | 0           | 100
            {spawns: [{piece: 'coin', max: %s}]}             | 1           | 2147483647
            {swapTime: %s}                                   | 0           | 60
            {clearTime: %s}                                  | 0           | 60
            {fallTime: %s}                                   | 0           | 60
            {mode: 'pool', duration: %s}                     | -1          | 3600
            {mode: 'pool', duration: %s}                     | 1           | 3600
            {mode: 'pool', type: '%s'}                       | onboarding  | random
            {maxObjectLevel: %s}                             | 0           | 7
            {maxObjectLevel: 7, maxProducedObjectLevel: %s, maxProducedObjectCount: 150} | 1 | 7
            {maxObjectLevel: 0, maxProducedObjectLevel: 0, maxProducedObjectCount: %s}   | 2 | 150
            """)
    void bothEndsOfEveryRangeOfVersionOneAreRead(String document, String least, String most) {
        for (String value : List.of(least, most)) {
            assertThat(Levels.readStored(Trees.parse(document.formatted(value))).rulesVersion())
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "config: {mergeVelocityThreshold: 20}, sets: [{type: 'a', levels: ['a', 'b']}]",
                "config: {timerCountdownTime: 600}, sets: [{type: 'a', levels: ['a', 'b']}]",
                "sets: [{type: 'two words', levels: ['a', 'b']}]"
            })
    void soDoesAPoolWhoseKitWouldNotBeAdmittedNow(String kit) {
        GameSpec stored = GameSpec.read(Trees.parse("{level: {maxObjectLevel: 1, duration: 60}, " + kit + "}"));

        assertThatThrownBy(() -> GameSpec.of(stored.level(), stored.kit(), 0)).isInstanceOf(BadDocument.class);
        assertThat(stored.open(Stakes.REAL).status()).isEqualTo(Status.PLAYING);
    }
}
