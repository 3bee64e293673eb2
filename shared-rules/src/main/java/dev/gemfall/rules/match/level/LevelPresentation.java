package dev.gemfall.rules.match.level;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The keys of a level that a view follows and the rules ignore.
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
    private static final int LONGEST_SECONDS = 60;

    static LevelPresentation read(FieldReader level) {
        Map<String, String> sounds = new TreeMap<>();
        for (String sound : List.of("swap", "match", "noMatch", "shuffle", "win", "outOfMoves")) {
            putName(sounds, level, sound + "Sound", "");
        }
        Map<String, String> messages = new TreeMap<>();
        putName(messages, level, "matchMessage", "Match");
        putName(messages, level, "chainMessage", "");
        putName(messages, level, "settledMessage", "");
        putName(messages, level, "shuffleMessage", "");
        putName(messages, level, "scoreMessage", "Score");
        putName(messages, level, "winMessage", "Level Complete");
        putName(messages, level, "outOfMovesMessage", "Out of Moves");
        return new LevelPresentation(
                level.flag("paused", false),
                level.flag("controllable", true),
                level.text("pickAction", "Jump"),
                level.number("swapTime", 0.15, 0, LONGEST_SECONDS),
                level.number("clearTime", 0.2, 0, LONGEST_SECONDS),
                level.number("fallTime", 0.12, 0, LONGEST_SECONDS),
                colour(level, "background", "#10141CB0"),
                colour(level, "highlight", "#FFFFFF50"),
                Collections.unmodifiableMap(sounds),
                Collections.unmodifiableMap(messages),
                LessonNames.read(level));
    }

    private static void putName(Map<String, String> names, FieldReader level, String key, String fallback) {
        String name = level.text(key, fallback);
        if (!name.isEmpty()) {
            names.put(key, name);
        }
    }

    private static String colour(FieldReader level, String key, String fallback) {
        String colour = level.text(key, fallback);
        boolean valid = colour.startsWith("#") && (colour.length() == 7 || colour.length() == 9);
        for (int i = 1; valid && i < colour.length(); i++) {
            valid = "0123456789abcdefABCDEF".indexOf(colour.charAt(i)) >= 0;
        }
        if (!valid) {
            level.fault(key, "Must be a colour written #RRGGBB or #RRGGBBAA, not " + SpellingHints.quote(colour) + ".");
        }
        return colour;
    }
}
