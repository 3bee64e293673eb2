package dev.gemfall.server.content;

import dev.gemfall.rules.tree.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What changed between two JSON trees, for the audit log. */
final class Differences {
    private Differences() {}

    /** By path, such as {@code items[2].price}, the value {@code before} and {@code after}, where there is one. */
    static Map<String, Object> between(@Nullable Object before, @Nullable Object after) {
        Map<String, Object> found = new LinkedHashMap<>();
        collect("", Objects.requireNonNullElse(before, Map.of()), Objects.requireNonNullElse(after, Map.of()), found);
        return found;
    }

    private static void collect(
            String path, @Nullable Object before, @Nullable Object after, Map<String, Object> found) {
        if (before instanceof Map<?, ?> old && after instanceof Map<?, ?> now) {
            Stream.concat(old.keySet().stream(), now.keySet().stream())
                    .distinct()
                    .forEach(key ->
                            collect((path.isEmpty() ? "" : path + ".") + key, old.get(key), now.get(key), found));
        } else if (before instanceof List<?> old && after instanceof List<?> now) {
            for (int i = 0; i < Math.max(old.size(), now.size()); i++) {
                collect(
                        path + "[" + i + "]",
                        i < old.size() ? old.get(i) : null,
                        i < now.size() ? now.get(i) : null,
                        found);
            }
        } else if (!Objects.equals(before, after)) {
            found.put(path, Tree.of("before", before).and("after", after).build());
        }
    }
}
