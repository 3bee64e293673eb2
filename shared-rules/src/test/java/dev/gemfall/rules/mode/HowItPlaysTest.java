package dev.gemfall.rules.mode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.testing.Trees;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which changes to a level leave its scores comparable. */
class HowItPlaysTest {
    private static final String BOARD =
            "name: 'Pond', moves: 9, collect: '0:9', tiles: ['.+spawner . . .', '. box . .', '. . . .', '. . . 1']";
    private static final String POOL = "mode: 'pool', name: 'Pond', maxObjectLevel: 2, maxProducedObjectCount: 16";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name: 'Lake', chapter: 'Waters'",
                "stars: [100, 200]",
                "background: '#000000', highlight: '#FFFFFF', winSound: 'gong', winMessage: 'Done'",
                "swapTime: 1, clearTime: 1, fallTime: 1",
                "gems: '0-2, 3-5', points: 10, gravity: 'straight'",
                "tiles: ['.+spawner . . .', '.   box . .', '.   .   . .', '.   .   . 1']"
            })
    void namesLooksStarsAndSpellingLeaveABoardAsItPlays(String keys) {
        assertThat(howItPlays(BOARD, keys)).isEqualTo(howItPlays(BOARD, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gems: '0-2'",
                "moves: 10",
                "moves: 0, seconds: 9",
                "targetScore: 100",
                "collect: '0:10'",
                "deal: false",
                "bonuses: true",
                "onlyMatchingSwaps: false",
                "refill: false",
                "shuffleWhenStuck: false",
                "gravity: 'slide'",
                "matchLength: 4",
                "points: 11",
                "seed: 7",
                "tiles: ['.+spawner . . .', '. box:2 . .', '. . . .', '. . . 1']",
                "tiles: ['.+spawner . . .', '. box . .', '. . . -', '. . . 1']",
                "tiles: ['.+spawner . . .', '. box . .', '. . . .', '0 . . 1']",
                "spawns: [{piece: 'coin', percent: 5}]",
                "teleports: [{from: [0, 3], to: [3, 0]}]",
                "separators: [[[0, 0], [1, 0]]]",
                "swaps: 1",
                "score: 500",
                "cleared: '0:1'"
            })
    void everyKeyOfPlayMakesAnotherBoard(String keys) {
        assertThat(howItPlays(BOARD, keys)).isNotEqualTo(howItPlays(BOARD, ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"swapTime: 0", "clearTime: 0", "fallTime: 0"})
    void onATimedBoardThePaceOfAMoveIsPartOfPlay(String keys) {
        String timed = BOARD.replace("moves", "seconds");

        assertThat(howItPlays(timed, keys)).isNotEqualTo(howItPlays(timed, ""));
    }

    @Test
    void aRenamedPoolPlaysAsItDid() {
        assertThat(howItPlays(POOL, "name: 'Lake', duration: -1")).isEqualTo(howItPlays(POOL, ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"duration: 300", "maxObjectLevel: 3", "maxProducedObjectLevel: 1", "maxProducedObjectCount: 24"})
    void everyKeyOfPlayMakesAnotherPool(String keys) {
        assertThat(howItPlays(POOL, keys)).isNotEqualTo(howItPlays(POOL, ""));
    }

    private static Object howItPlays(String level, String changedKeys) {
        Map<String, Object> document = new LinkedHashMap<>(Trees.object("{" + level + "}"));
        document.putAll(Trees.object("{" + changedKeys + "}"));
        return Mode.of(document).howItPlays(Levels.read(document));
    }
}
