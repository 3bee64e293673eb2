package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.ValueShapes.FLAG;
import static dev.gemfall.server.content.fileformat.ValueShapes.NUMBER;
import static dev.gemfall.server.content.fileformat.ValueShapes.RANGES;
import static dev.gemfall.server.content.fileformat.ValueShapes.ROW;
import static dev.gemfall.server.content.fileformat.ValueShapes.TEXT;
import static dev.gemfall.server.content.fileformat.ValueShapes.WORD;
import static dev.gemfall.server.content.fileformat.ValueShapes.WORDS;
import static dev.gemfall.server.content.fileformat.ValueShapes.listOf;
import static dev.gemfall.server.content.fileformat.ValueShapes.listOrTextOf;

import java.util.Map;
import java.util.Set;

/** The shapes of the documents that the rules read. A test keeps them in step with those readers. */
final class DocumentShapes {
    private static final ValueShape CELL = listOrTextOf(NUMBER);

    static final ObjectShape MATCH_LEVEL = ObjectShape.NONE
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
            .and(listOrTextOf(ObjectShape.NONE.and(WORD, "piece").and(NUMBER, "percent", "max")), "spawns")
            .and(listOrTextOf(ObjectShape.NONE.and(CELL, "from", "to")), "teleports")
            .and(listOrTextOf(listOf(CELL)), "separators")
            .and(NUMBER, "swaps", "score")
            .and(WORDS, "cleared")
            .and(FLAG, "paused", "controllable")
            .and(NUMBER, "swapTime", "clearTime", "fallTime")
            .and(TEXT, "pickAction", "background", "highlight")
            .and(TEXT, "swapSound", "matchSound", "noMatchSound", "shuffleSound", "winSound", "outOfMovesSound")
            .and(TEXT, "matchMessage", "scoreMessage", "chainMessage", "settledMessage", "shuffleMessage")
            .and(TEXT, "winMessage", "outOfMovesMessage");

    static final ObjectShape POOL_LEVEL = ObjectShape.NONE
            .and(WORD, "mode")
            .and(TEXT, "name")
            .and(WORD, "type")
            .and(NUMBER, "duration", "maxObjectLevel", "maxProducedObjectLevel", "maxProducedObjectCount");

    static final ObjectShape SHOP_ENTRY =
            ObjectShape.NONE.and(TEXT, "name", "sprite").and(NUMBER, "price").and(FLAG, "retired");

    static final ObjectShape OBJECT_SET =
            ObjectShape.NONE.and(TEXT, "type").and(SHOP_ENTRY, "shop").and(listOf(TEXT), "levels");

    static final ObjectShape CONFIG = ObjectShape.NONE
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

    private DocumentShapes() {}

    /** How many of an object's keys speak for its being this kind of document. */
    static long likeness(Map<?, ?> object, ObjectShape kind) {
        return object.keySet().stream()
                .map(kind::find)
                .filter(key -> key != null && !COMMONPLACE.contains(key))
                .count();
    }
}
