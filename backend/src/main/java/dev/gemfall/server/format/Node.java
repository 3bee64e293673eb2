package dev.gemfall.server.format;

import dev.gemfall.rules.tree.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of a parsed file, read whatever the case of its keys and whether or not its numbers are in quotes. */
final class Node {
    private final Map<String, @Nullable Object> entries = new HashMap<>();

    Node(Map<?, ?> object) {
        object.forEach((key, value) -> entries.put(Text.fold(key.toString()), value));
    }

    /** {@code key} is in lower case, here and below. */
    @Nullable
    Object get(String key) {
        return entries.get(key);
    }

    boolean has(String key) {
        return get(key) != null;
    }

    /** Empty if it is left out. */
    String text(String key) {
        Object value = get(key);
        return value == null ? "" : value.toString();
    }

    String word(String key) {
        return Text.fold(text(key));
    }

    int whole(String key) {
        if (Values.number(text(key)) instanceof Integer number) {
            return number;
        }
        throw BadFile.because(Spelling.quote(key)
                + (has(key) ? " must be a whole number, not " + Spelling.quote(text(key)) + "." : " is missing."));
    }

    int whole(String key, int fallback) {
        return has(key) ? whole(key) : fallback;
    }

    /** Tiled writes 1 and 0 in XML. */
    boolean flag(String key, boolean fallback) {
        return has(key) ? !List.of("0", "false").contains(word(key)) : fallback;
    }

    /** The objects in a list that may be left out. */
    List<Node> nodes(String key) {
        Object value = get(key);
        if (value == null) {
            return List.of();
        }
        if (value instanceof List<?> list && list.stream().allMatch(Map.class::isInstance)) {
            return list.stream().map(entry -> new Node((Map<?, ?>) entry)).toList();
        }
        throw BadFile.because(Spelling.quote(key) + " must be a list of objects.");
    }
}
