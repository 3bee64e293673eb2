package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What changed between two JSON trees, for the audit log. */
final class JsonDiff {
    private JsonDiff() {}

    /**
     * By path, such as {@code dailyRewards[2].coins}, the value {@code before} and {@code after}, where there is one.
     * The shop's items and the sets go by their ids, as in {@code items.hammer.price}, and a move changes {@code order}.
     */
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
            Stream.of(ListSetting.SHOP, ListSetting.SETS)
                    .filter(listing -> listing.list().equals(path))
                    .findAny()
                    .ifPresentOrElse(
                            listing -> collectById(path, byId(listing, old), byId(listing, now), found),
                            () -> collectByPlace(path, old, now, found));
        } else {
            note(path, before, after, found);
        }
    }

    private static void collectByPlace(String path, List<?> old, List<?> now, Map<String, Object> found) {
        for (int i = 0; i < Math.max(old.size(), now.size()); i++) {
            collect(
                    path + "[" + i + "]",
                    i < old.size() ? old.get(i) : null,
                    i < now.size() ? now.get(i) : null,
                    found);
        }
    }

    private static void collectById(String path, Map<String, ?> old, Map<String, ?> now, Map<String, Object> found) {
        collect(path, old, now, found);
        note(
                "order",
                old.keySet().stream().filter(now::containsKey).toList(),
                now.keySet().stream().filter(old::containsKey).toList(),
                found);
    }

    private static Map<String, ?> byId(ListSetting listing, List<?> entries) {
        Map<String, Object> byId = new LinkedHashMap<>();
        entries.forEach(entry -> byId.put(String.valueOf(((Map<?, ?>) entry).get(listing.id())), entry));
        return byId;
    }

    private static void note(String path, @Nullable Object before, @Nullable Object after, Map<String, Object> found) {
        if (!Objects.equals(before, after)) {
            found.put(path, TreeBuilder.of("before", before).and("after", after).build());
        }
    }
}
