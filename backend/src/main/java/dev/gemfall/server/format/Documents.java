package dev.gemfall.server.format;

import static dev.gemfall.server.format.Values.FLAG;
import static dev.gemfall.server.format.Values.NUMBER;
import static dev.gemfall.server.format.Values.RANGES;
import static dev.gemfall.server.format.Values.ROW;
import static dev.gemfall.server.format.Values.TEXT;
import static dev.gemfall.server.format.Values.WORD;
import static dev.gemfall.server.format.Values.WORDS;
import static dev.gemfall.server.format.Values.listOf;
import static dev.gemfall.server.format.Values.listOrTextOf;

import java.util.Map;
import java.util.Set;

/** The shapes of the documents that the rules read. A test keeps them in step with those readers. */
final class Documents {
    private static final Shape CELL = listOrTextOf(NUMBER);

    static final Keys MATCH_LEVEL = Keys.NONE
            .and(WORD, "mode")
            .and(TEXT, "name")
            .and(TEXT, "chapter")
            .and(WORDS, "introduces")
            .and(RANGES, "gems")
            .and(NUMBER, "moves", "seconds", "targetScore")
            .and(WORDS, "collect")
            .and(listOrTextOf(NUMBER), "stars")
            .and(FLAG, "deal", "bonuses", "onlyMatchingSwaps", "refill", "shuffleWhenStuck")
            .and(WORD, "gravity")
            .and(NUMBER, "matchLength", "points", "seed", "columns", "rows")
            .and(listOf(ROW), "tiles")
            .and(listOrTextOf(Keys.NONE.and(WORD, "piece").and(NUMBER, "percent", "max")), "spawns")
            .and(listOrTextOf(Keys.NONE.and(CELL, "from", "to")), "teleports")
            .and(listOrTextOf(listOf(CELL)), "separators")
            .and(NUMBER, "swaps", "score")
            .and(WORDS, "cleared")
            .and(FLAG, "paused", "controllable")
            .and(NUMBER, "swapTime", "clearTime", "fallTime")
            .and(TEXT, "pickAction", "background", "highlight")
            .and(TEXT, "swapSound", "matchSound", "noMatchSound", "shuffleSound", "winSound", "outOfMovesSound")
            .and(TEXT, "matchMessage", "scoreMessage", "chainMessage", "settledMessage", "shuffleMessage")
            .and(TEXT, "winMessage", "outOfMovesMessage");

    static final Keys POOL_LEVEL = Keys.NONE
            .and(WORD, "mode")
            .and(TEXT, "name")
            .and(WORD, "type")
            .and(NUMBER, "duration", "maxObjectLevel", "maxProducedObjectLevel", "maxProducedObjectCount");

    static final Keys SHOP_ENTRY =
            Keys.NONE.and(TEXT, "name", "sprite").and(NUMBER, "price").and(FLAG, "retired");

    static final Keys OBJECT_SET =
            Keys.NONE.and(TEXT, "type").and(SHOP_ENTRY, "shop").and(listOf(TEXT), "levels");

    static final Keys CONFIG = Keys.NONE
            .and(NUMBER, "goldPerStandardMerge", "goldPerFinalMerge", "goldPerLevelSecondsLeft")
            .and(NUMBER, "objectsMaxSpeed", "mergeVelocityThreshold", "objectsMass", "objectsBounciness")
            .and(NUMBER, "timerCountdownTime", "timerSpeedFactor", "timerSpeedFactorMax");

    /** Keys that JSON of any kind may have, such as a table of scores or the settings of another game. */
    private static final Set<String> COMMONPLACE = Set.of(
            "name",
            "type",
            "score",
            "points",
            "seed",
            "swaps",
            "cleared",
            "paused",
            "controllable",
            "background",
            "highlight");

    private Documents() {}

    /** How many of an object's keys speak for its being this kind of document. */
    static long likeness(Map<?, ?> object, Keys kind) {
        return object.keySet().stream()
                .map(kind::find)
                .filter(key -> key != null && !COMMONPLACE.contains(key))
                .count();
    }
}
