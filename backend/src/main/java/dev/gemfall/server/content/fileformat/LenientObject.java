package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.SpellingHints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of a parsed file, read whatever the case of its keys and whether or not its numbers are in quotes. */
final class LenientObject {
    private final Map<String, @Nullable Object> entries = new HashMap<>();

    LenientObject(Map<?, ?> object) {
        object.forEach((key, value) -> entries.put(FileText.fold(key.toString()), value));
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
        return FileText.fold(text(key));
    }

    int whole(String key) {
        if (ValueNormalizers.number(text(key)) instanceof Integer number) {
            return number;
        }
        throw BadFileProblems.because(SpellingHints.quote(key)
                + (has(key) ? " must be a whole number, not " + SpellingHints.quote(text(key)) + "." : " is missing."));
    }

    int whole(String key, int fallback) {
        return has(key) ? whole(key) : fallback;
    }

    /** Tiled writes 1 and 0 in XML. */
    boolean flag(String key, boolean fallback) {
        return has(key) ? !List.of("0", "false").contains(word(key)) : fallback;
    }

    /** The objects in a list that may be left out. */
    List<LenientObject> nodes(String key) {
        Object value = get(key);
        if (value == null) {
            return List.of();
        }
        if (value instanceof List<?> list && list.stream().allMatch(Map.class::isInstance)) {
            return list.stream()
                    .map(entry -> new LenientObject((Map<?, ?>) entry))
                    .toList();
        }
        throw BadFileProblems.because(SpellingHints.quote(key) + " must be a list of objects.");
    }
}
