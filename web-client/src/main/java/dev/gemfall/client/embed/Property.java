package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.json.JSON;

/**
 * A key of a level, as an attribute and a property.
 *
 * @param usual its value while it has no attribute
 */
record Property(
        String key, Type type, Effect effect, @Nullable Object usual) {
    /** How it is written in an attribute. */
    enum Type {
        NUMBER,
        FLAG,
        TEXT,
        ROWS,
        JSON
    }

    /** What a change does to a game under way. */
    enum Effect {
        /** Another game begins. */
        NEW_GAME,
        /** The board goes on as it stands, under other rules or with other counts. */
        RULES,
        /** The rules know nothing of it. */
        LOOK
    }

    static final Property COLUMNS = new Property("columns", Type.NUMBER, Effect.NEW_GAME, 8);
    static final Property ROWS = new Property("rows", Type.NUMBER, Effect.NEW_GAME, 8);
    static final Property TILES = new Property("tiles", Type.ROWS, Effect.NEW_GAME, null);
    static final Property DEAL = new Property("deal", Type.FLAG, Effect.RULES, true);
    static final Property SWAPS = new Property("swaps", Type.NUMBER, Effect.RULES, 0);
    static final Property SCORE = new Property("score", Type.NUMBER, Effect.RULES, 0);
    static final Property CLEARED = new Property("cleared", Type.TEXT, Effect.RULES, null);
    static final Property PAUSED = new Property("paused", Type.FLAG, Effect.LOOK, false);
    static final Property CONTROLLABLE = new Property("controllable", Type.FLAG, Effect.LOOK, true);

    /** The only one that is no key of a level. */
    static final Property MUTED = new Property("muted", Type.FLAG, Effect.LOOK, false);

    /** Those that play changes, so that the attribute holds only the value to start from. */
    static final List<Property> LIVE = List.of(TILES, DEAL, SWAPS, SCORE, CLEARED);

    static final List<Property> ALL = List.of(
            COLUMNS,
            ROWS,
            TILES,
            new Property("gems", Type.TEXT, Effect.NEW_GAME, "0-5"),
            new Property("seed", Type.NUMBER, Effect.NEW_GAME, 0),
            new Property("seconds", Type.NUMBER, Effect.NEW_GAME, 0),
            new Property("teleports", Type.JSON, Effect.NEW_GAME, null),
            new Property("separators", Type.JSON, Effect.NEW_GAME, null),
            DEAL,
            SWAPS,
            SCORE,
            CLEARED,
            new Property("matchLength", Type.NUMBER, Effect.RULES, 3),
            new Property("points", Type.NUMBER, Effect.RULES, 10),
            new Property("moves", Type.NUMBER, Effect.RULES, 0),
            new Property("targetScore", Type.NUMBER, Effect.RULES, 0),
            new Property("collect", Type.TEXT, Effect.RULES, null),
            new Property("onlyMatchingSwaps", Type.FLAG, Effect.RULES, true),
            new Property("refill", Type.FLAG, Effect.RULES, true),
            new Property("shuffleWhenStuck", Type.FLAG, Effect.RULES, true),
            new Property("bonuses", Type.FLAG, Effect.RULES, false),
            new Property("gravity", Type.TEXT, Effect.RULES, "straight"),
            new Property("spawns", Type.JSON, Effect.RULES, null),
            new Property("stars", Type.JSON, Effect.RULES, null),
            PAUSED,
            CONTROLLABLE,
            MUTED,
            new Property("swapTime", Type.NUMBER, Effect.LOOK, 0.15),
            new Property("clearTime", Type.NUMBER, Effect.LOOK, 0.2),
            new Property("fallTime", Type.NUMBER, Effect.LOOK, 0.12),
            look("pickAction", "Jump"),
            look("background", "#10141CB0"),
            look("highlight", "#FFFFFF50"),
            look("swapSound", null),
            look("matchSound", null),
            look("noMatchSound", null),
            look("shuffleSound", null),
            look("winSound", null),
            look("outOfMovesSound", null),
            look("matchMessage", "Match"),
            look("chainMessage", null),
            look("settledMessage", null),
            look("shuffleMessage", null),
            look("scoreMessage", "Score"),
            look("winMessage", "Level Complete"),
            look("outOfMovesMessage", "Out of Moves"));

    /** The property with this key or attribute. */
    static @Nullable Property named(String name) {
        for (Property property : ALL) {
            if (property.key.equals(name) || property.attributes().contains(name)) {
                return property;
            }
        }
        return null;
    }

    /** With hyphens between its words, and as HTML reads the key itself: {@code match-length}, {@code matchlength}. */
    List<String> attributes() {
        StringBuilder hyphenated = new StringBuilder();
        for (int i = 0; i < key.length(); i++) {
            char letter = key.charAt(i);
            hyphenated.append(letter < 'a' ? "-" + (char) (letter + 'a' - 'A') : String.valueOf(letter));
        }
        String name = hyphenated.toString();
        return name.equals(key) ? List.of(name) : List.of(name, name.replace("-", ""));
    }

    /** Text that is not of this type stays text, for the level's reader to refuse in its own words. */
    Object read(String text, Json json) {
        String trimmed = text.trim();
        Object value = switch (type) {
            case TEXT -> text;
            case NUMBER -> json.parse(trimmed.startsWith(".") ? "0" + trimmed : trimmed);
            case FLAG -> json.parse(trimmed.isEmpty() || attributes().contains(trimmed) ? "true" : trimmed);
            case ROWS ->
                trimmed.startsWith("[") ? json.parse(trimmed) : TextSplitter.list(trimmed.replace('\n', '/'), '/');
            case JSON -> json.parse(trimmed);
        };
        return value == null ? text : value;
    }

    /** A flag that is usually off has no attribute while it is off, as in HTML. */
    @Nullable
    String write(@Nullable Object value, Json json) {
        if (value == null || (value instanceof Boolean on && !on && value.equals(usual))) {
            return null;
        }
        return value instanceof String text ? text : json.write(value);
    }

    private static Property look(String key, @Nullable String usual) {
        return new Property(key, Type.TEXT, Effect.LOOK, usual);
    }
}
