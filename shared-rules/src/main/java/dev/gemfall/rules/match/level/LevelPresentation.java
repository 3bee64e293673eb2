package dev.gemfall.rules.match.level;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The keys of a level that a view follows. The rules ignore them, but for the pace of a ranked timed game.
 *
 * @param paused whether the view starts paused
 * @param pickAction what picks up the gem under the cursor; empty turns keys and gamepad off
 * @param sounds the sounds that the level names, by key, such as {@code swapSound}
 * @param messages the names of the messages that are sent, by key, such as {@code matchMessage}
 * @param lessons what the level introduces; see {@link LessonNames}
 */
public record LevelPresentation(
        boolean paused,
        boolean controllable,
        String pickAction,
        double swapTime,
        double clearTime,
        double fallTime,
        String background,
        String highlight,
        Map<String, String> sounds,
        Map<String, String> messages,
        List<String> lessons) {
    /** Steps of a chain beyond this one show ever faster. */
    private static final double UNHURRIED_STEPS = 5;

    /** What the times of clearing and falling are multiplied by in a step of a chain, which counts from 1. */
    public static double paceOf(int step) {
        return Math.min(1, UNHURRIED_STEPS / step);
    }

    /** How long a move shows if each of its steps clears at once, and nothing falls further than one cell. */
    public int leastTicksToShow(boolean swapped, int chain) {
        double seconds = swapped ? swapTime : 0;
        for (int step = 1; step <= chain; step++) {
            seconds += paceOf(step) * (clearTime + fallTime);
        }
        return (int) (seconds * Input.TICKS_PER_SECOND);
    }

    static LevelPresentation read(FieldReader level) {
        Map<String, String> sounds = names(level, MatchKeys.SOUNDS);
        Map<String, String> messages = names(level, MatchKeys.MESSAGES);
        return new LevelPresentation(
                MatchKeys.PAUSED.read(level),
                MatchKeys.CONTROLLABLE.read(level),
                MatchKeys.PICK_ACTION.read(level),
                MatchKeys.SWAP_TIME.read(level),
                MatchKeys.CLEAR_TIME.read(level),
                MatchKeys.FALL_TIME.read(level),
                colour(level, MatchKeys.BACKGROUND),
                colour(level, MatchKeys.HIGHLIGHT),
                sounds,
                messages,
                LessonNames.read(level));
    }

    private static Map<String, String> names(FieldReader level, List<DocumentKey<String>> keys) {
        Map<String, String> names = new TreeMap<>();
        for (DocumentKey<String> key : keys) {
            String name = key.read(level);
            if (!name.isEmpty()) {
                names.put(key.name(), name);
            }
        }
        return Collections.unmodifiableMap(names);
    }

    private static String colour(FieldReader level, DocumentKey<String> key) {
        String colour = key.read(level);
        boolean valid = colour.startsWith("#") && (colour.length() == 7 || colour.length() == 9);
        for (int i = 1; valid && i < colour.length(); i++) {
            valid = "0123456789abcdefABCDEF".indexOf(colour.charAt(i)) >= 0;
        }
        if (!valid) {
            level.fault(
                    key.name(),
                    "Must be a colour written #RRGGBB or #RRGGBBAA, not " + SpellingHints.quote(colour) + ".");
        }
        return colour;
    }
}
