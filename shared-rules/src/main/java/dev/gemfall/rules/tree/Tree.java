package dev.gemfall.rules.tree;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object whose keys keep the order in which they were added. */
public final class Tree {
    private final Map<String, Object> entries = new LinkedHashMap<>();

    private Tree() {}

    public static Tree of(String key, @Nullable Object value) {
        return new Tree().and(key, value);
    }

    /** A null value leaves the key out. */
    public Tree and(String key, @Nullable Object value) {
        if (value != null) {
            entries.put(key, value);
        }
        return this;
    }

    public Map<String, Object> build() {
        return entries;
    }
}
