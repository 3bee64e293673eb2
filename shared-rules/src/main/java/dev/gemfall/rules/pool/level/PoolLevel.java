package dev.gemfall.rules.pool.level;

import dev.gemfall.rules.pool.physics.PoolDimensions;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.DocumentKeyList;
import dev.gemfall.rules.tree.FieldReader;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A checked pool level. docs/designers/pool.md describes every key.
 *
 * @param seconds {@link #UNTIMED} for no limit
 * @param lastTier two objects of this tier vanish when they merge
 * @param lastDroppedTier no larger object drops
 * @param mostObjects no more objects drop
 */
public record PoolLevel(
        @Nullable String name, Type type, int seconds, int lastTier, int lastDroppedTier, int mostObjects) {
    public static final String MODE = "pool";
    public static final int UNTIMED = -1;
    public static final int MOST_SECONDS = 3600;

    public enum Type {
        STANDARD,
        ONBOARDING,
        RANDOM
    }

    /** In the order of {@link Type}. */
    private static final List<String> TYPE_WORDS = List.of("standard", "onboarding", "random");

    private static final DocumentKeyList KEYS = new DocumentKeyList();
    private static final DocumentKey<String> MODE_KEY = KEYS.choice("mode", List.of(MODE));
    private static final DocumentKey<String> NAME = KEYS.text("name", DocumentKey.ValueType.TEXT, "");
    private static final DocumentKey<List<?>> NAMES = KEYS.names("names");
    private static final DocumentKey<String> TYPE = KEYS.choice("type", TYPE_WORDS);
    private static final DocumentKey<Integer> DURATION = KEYS.whole("duration", UNTIMED, UNTIMED, MOST_SECONDS);
    private static final DocumentKey<Integer> LAST_TIER = KEYS.whole("maxObjectLevel", 1, 0, PoolDimensions.LAST_TIER);
    private static final DocumentKey<Integer> LAST_DROPPED_TIER =
            KEYS.whole("maxProducedObjectLevel", LAST_TIER.fallback(), 0, PoolDimensions.LAST_TIER);
    private static final DocumentKey<Integer> MOST_OBJECTS =
            KEYS.whole("maxProducedObjectCount", 12, 2, PoolDimensions.MOST_OBJECTS);

    /** In the order of an export. Stored levels are read with these ranges, so a range may widen but never narrow. */
    public static List<DocumentKey<?>> keys() {
        return KEYS.toList();
    }

    /** A pool level need not name its mode: it is also known by its keys. */
    public static boolean isOne(@Nullable Object document) {
        return document instanceof Map<?, ?> keys
                && (keys.get("mode") == null ? keys.containsKey(LAST_TIER.name()) : MODE.equals(keys.get("mode")));
    }

    /** Throws {@link BadDocument} with every fault that the document has. */
    public static PoolLevel read(@Nullable Object document) {
        return readFrom(FieldReader.of(document, "A level"));
    }

    public static PoolLevel readFrom(FieldReader fields) {
        MODE_KEY.read(fields);
        NAMES.read(fields);
        int lastTier = LAST_TIER.read(fields);
        PoolLevel level = new PoolLevel(
                fields.text(NAME.name()),
                Type.values()[TYPE_WORDS.indexOf(TYPE.read(fields))],
                DURATION.read(fields),
                lastTier,
                LAST_DROPPED_TIER.read(fields, lastTier),
                MOST_OBJECTS.read(fields));
        if (level.seconds == 0) {
            fields.fault("duration", "Must be at least 1 second, or -1 for no limit.");
        }
        if (fields.isSound(LAST_TIER.name(), LAST_DROPPED_TIER.name(), MOST_OBJECTS.name())) {
            level.checkAmounts(fields);
        }
        fields.finish();
        return level;
    }

    public boolean isTimed() {
        return seconds != UNTIMED;
    }

    /** How many objects of tier 0 merge away to nothing. */
    public int familyWeight() {
        return 2 << lastTier;
    }

    /** The fewest objects that merge away to nothing: all of the largest tier that drops. */
    public int smallestFamily() {
        return familyWeight() >> lastDroppedTier;
    }

    /** How many objects drop. With two tiers or more to choose from, every count can be made up. */
    public int objects() {
        return lastDroppedTier == 0 ? mostObjects - mostObjects % familyWeight() : mostObjects;
    }

    /** When the last object drops if the timer runs at top speed from the start. */
    public double secondsOfDrops(PoolConfig config) {
        return (objects() - 1) * config.timer().shortestInterval();
    }

    /** Throws {@link BadDocument} if the level is over before all can have dropped. */
    public void checkTime(PoolConfig config) {
        if (secondsOfDrops(config) >= (isTimed() ? seconds : MOST_SECONDS)) {
            throw new BadDocument(
                    "duration",
                    "Too short: even with the timer at top speed, the last of " + objects() + " objects drops after "
                            + (int) Math.ceil(secondsOfDrops(config)) + " seconds.");
        }
    }

    private void checkAmounts(FieldReader fields) {
        if (lastDroppedTier > lastTier) {
            fields.fault("maxProducedObjectLevel", "Must not be above maxObjectLevel, which is " + lastTier + ".");
        } else if (mostObjects < smallestFamily()) {
            fields.fault(
                    "maxProducedObjectCount",
                    "Too few: it takes " + smallestFamily() + " objects of level " + lastDroppedTier
                            + " to merge past level " + lastTier + " and empty the pool.");
        }
    }
}
