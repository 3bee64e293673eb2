package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.SpellingHints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's custom properties. Those of the map are the level's keys. */
final class TiledProperties {
    /** Such a key is one slip from ordinary words, as seed is from speed. */
    private static final int SHORT_KEY = 4;

    private TiledProperties() {}

    /** Each has a name, a value and perhaps a type. */
    static List<LenientObject> of(LenientObject owner) {
        if (owner.get("properties") instanceof Map<?, ?> byName) { // As JSON was before Tiled 1.2.
            return byName.entrySet().stream()
                    .map(entry -> new LenientObject(
                            Map.of("name", entry.getKey(), "value", Objects.requireNonNullElse(entry.getValue(), ""))))
                    .toList();
        }
        return owner.nodes("properties");
    }

    /** A property that is one slip from a key is passed on for the rules to refuse, as it may hold the level's goals. */
    static void setKeys(LenientObject map, GridLevelBuilder gridLevel, FileContentBuilder builder) {
        List<String> keys = DocumentNormalizers.MATCH_LEVEL.names();
        for (LenientObject property : of(map)) {
            String name = property.text("name");
            if (keys.stream()
                    .anyMatch(key -> key.length() > SHORT_KEY
                            ? SpellingHints.differByASlip(ObjectNormalizer.fold(name), key)
                            : ObjectNormalizer.fold(name).equals(key))) {
                gridLevel.set(name, value(property));
            } else {
                builder.warn(
                        "properties",
                        "The property " + SpellingHints.quote(name) + " is no level key, and is left out."
                                + SpellingHints.suggestion(name, keys));
            }
        }
    }

    private static Object value(LenientObject property) {
        String text = property.text("value");
        if (property.word("type").equals("color") && text.length() == "#AARRGGBB".length()) {
            return "#" + text.substring(3) + text.substring(1, 3);
        }
        return plain(property.get("value"));
    }

    /** Tiled gives each item of a list as an object with its type and its value. */
    private static Object plain(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .map(item -> plain(
                            item instanceof Map<?, ?> typed && typed.containsKey("value") ? typed.get("value") : item))
                    .toList();
        }
        if (value instanceof Map<?, ?> object) {
            Map<Object, Object> members = new LinkedHashMap<>();
            object.forEach((name, member) -> members.put(name, plain(member)));
            return members;
        }
        return Objects.requireNonNullElse(value, "");
    }
}
