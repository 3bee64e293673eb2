package dev.gemfall.rules.tree;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object whose keys keep the order in which they were added. */
public final class TreeBuilder {
    private final Map<String, Object> entries = new LinkedHashMap<>();

    private TreeBuilder() {}

    public static TreeBuilder of(String key, @Nullable Object value) {
        return new TreeBuilder().and(key, value);
    }

    /** A null value leaves the key out. */
    public TreeBuilder and(String key, @Nullable Object value) {
        if (value != null) {
            entries.put(key, value);
        }
        return this;
    }

    public Map<String, Object> build() {
        return entries;
    }
}
