package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key of a level, as an attribute and a property.
 *
 * @param usual its value while it has no attribute
 */
record LevelAttribute(
        String key,
        DocumentKey.ValueType type,
        Effect effect,
        @Nullable Object usual) {
    /** What a change does to a game under way. */
    enum Effect {
        /** Another game begins. */
        NEW_GAME,
        /** The board goes on as it stands, under other rules or with other counts. */
        RULES,
        /** The rules know nothing of it. */
        LOOK
    }

    private static final List<DocumentKey<?>> NEW_GAME_KEYS = List.of(
            MatchKeys.COLUMNS,
            MatchKeys.ROWS,
            MatchKeys.TILES,
            MatchKeys.GEMS,
            MatchKeys.SEED,
            MatchKeys.SECONDS,
            MatchKeys.TELEPORTS,
            MatchKeys.SEPARATORS);
    /** These place a level in a campaign, which an embedded board is no part of. */
    private static final List<DocumentKey<?>> LEFT_OUT = List.of(
            MatchKeys.MODE,
            MatchKeys.NAME,
            MatchKeys.NAMES,
            MatchKeys.CHAPTER,
            MatchKeys.CHAPTER_NAMES,
            MatchKeys.INTRODUCES);

    static final LevelAttribute TILES = of(MatchKeys.TILES);
    static final LevelAttribute DEAL = of(MatchKeys.DEAL);
    static final LevelAttribute SWAPS = of(MatchKeys.SWAPS);
    static final LevelAttribute SCORE = of(MatchKeys.SCORE);
    static final LevelAttribute CLEARED = of(MatchKeys.CLEARED);
    static final LevelAttribute PAUSED = of(MatchKeys.PAUSED);
    static final LevelAttribute CONTROLLABLE = of(MatchKeys.CONTROLLABLE);
    /** The only one that is no key of a level. */
    static final LevelAttribute MUTED = new LevelAttribute("muted", DocumentKey.ValueType.FLAG, Effect.LOOK, false);

    /** Those that play changes, so that the attribute holds only the value to start from. */
    static final List<LevelAttribute> LIVE = List.of(TILES, DEAL, SWAPS, SCORE, CLEARED);

    static final List<LevelAttribute> ALL = all();

    /** The property with this key or attribute. */
    static @Nullable LevelAttribute named(String name) {
        return Lists.first(
                ALL,
                property -> property.key.equals(name) || property.attributes().contains(name));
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
            case TEXT, WORD, WORDS, RANGES -> text;
            case NUMBER -> json.parse(trimmed.startsWith(".") ? "0" + trimmed : trimmed);
            case FLAG -> json.parse(trimmed.isEmpty() || attributes().contains(trimmed) ? "true" : trimmed);
            case ROWS ->
                trimmed.startsWith("[") ? json.parse(trimmed) : TextSplitter.list(trimmed.replace('\n', '/'), '/');
            case NUMBERS, CELL_PAIRS, OBJECTS, NAMES -> json.parse(trimmed);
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

    private static List<LevelAttribute> all() {
        List<LevelAttribute> all =
                Lists.map(Lists.filter(MatchKeys.ALL, key -> !LEFT_OUT.contains(key)), LevelAttribute::of);
        all.add(MUTED);
        return List.copyOf(all);
    }

    private static LevelAttribute of(DocumentKey<?> key) {
        Effect ofRules = NEW_GAME_KEYS.contains(key) ? Effect.NEW_GAME : Effect.RULES;
        boolean empty = key.fallback() instanceof List<?> || key.fallback().equals("");
        Effect effect = MatchKeys.OF_RULES.contains(key) ? ofRules : Effect.LOOK;
        return new LevelAttribute(key.name(), key.type(), effect, empty ? null : key.fallback());
    }
}
