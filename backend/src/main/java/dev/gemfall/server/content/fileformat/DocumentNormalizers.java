package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.ValueNormalizers.FLAG;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.NAMES;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.NUMBER;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.RANGES;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.ROW;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.TEXT;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.WORD;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.WORDS;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.listOf;
import static dev.gemfall.server.content.fileformat.ValueNormalizers.listOrTextOf;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.DocumentKey;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The normalizers of the documents that the rules read. Those of levels follow from the keys that each mode lists. A test
 * keeps the others in step with their readers.
 */
final class DocumentNormalizers {
    private static final Map<Mode, ObjectNormalizer> LEVELS =
            Stream.of(Mode.values()).collect(toMap(mode -> mode, mode -> normalizerOf(mode.levelKeys())));

    static final ObjectNormalizer MATCH_LEVEL = ofLevel(Mode.MATCH);

    static final ObjectNormalizer SHOP_ENTRY = ObjectNormalizer.NONE
            .and(TEXT, "name")
            .and(NAMES, "names")
            .and(TEXT, "sprite")
            .and(NUMBER, "price")
            .and(FLAG, "retired");

    static final ObjectNormalizer OBJECT_SET = ObjectNormalizer.NONE
            .and(TEXT, "type")
            .and(NAMES, "names")
            .and(SHOP_ENTRY, "shop")
            .and(listOf(TEXT), "levels");

    static final ObjectNormalizer CONFIG = ObjectNormalizer.NONE
            .and(NUMBER, "goldPerStandardMerge", "goldPerFinalMerge", "goldPerLevelSecondsLeft")
            .and(NUMBER, "objectsMaxSpeed", "mergeVelocityThreshold", "objectsMass", "objectsBounciness")
            .and(NUMBER, "timerCountdownTime", "timerSpeedFactor", "timerSpeedFactorMax");

    /** Keys that JSON of any kind may have, such as a table of scores or the settings of another game. */
    private static final Set<String> COMMONPLACE = Set.of(
            "name",
            "names",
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

    private DocumentNormalizers() {}

    static ObjectNormalizer ofLevel(Mode mode) {
        return requireNonNull(LEVELS.get(mode));
    }

    /** The mode whose levels have most of an object's keys; of several such, the first. */
    static Mode likeliestMode(Map<?, ?> object) {
        return Collections.max(List.of(Mode.values()), Comparator.comparing(mode -> likeness(object, ofLevel(mode))));
    }

    /** How many of an object's keys speak for its being this kind of document. */
    static long likeness(Map<?, ?> object, ObjectNormalizer kind) {
        return object.keySet().stream()
                .map(kind::find)
                .filter(key -> key != null && !COMMONPLACE.contains(key))
                .count();
    }

    private static ObjectNormalizer normalizerOf(List<DocumentKey<?>> keys) {
        ObjectNormalizer object = ObjectNormalizer.NONE;
        for (DocumentKey<?> key : keys) {
            object = object.and(normalizerOf(key), key.name());
        }
        return object;
    }

    private static ValueNormalizer normalizerOf(DocumentKey<?> key) {
        return switch (key.type()) {
            case NUMBER -> NUMBER;
            case FLAG -> FLAG;
            case TEXT -> TEXT;
            case WORD -> WORD;
            case WORDS -> WORDS;
            case RANGES -> RANGES;
            case NUMBERS -> listOrTextOf(NUMBER);
            case CELL_PAIRS -> listOrTextOf(listOf(listOrTextOf(NUMBER)));
            case ROWS -> listOf(ROW);
            case NAMES -> NAMES;
            case OBJECTS -> listOrTextOf(normalizerOf(key.members()));
        };
    }
}
