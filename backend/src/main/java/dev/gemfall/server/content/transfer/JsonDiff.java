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
    private static final Map<String, String> IDS_BY_LIST = Map.of(
            ListSetting.SHOP.list(),
            ListSetting.SHOP.id(),
            ListSetting.SETS.list(),
            ListSetting.SETS.id(),
            "areas",
            "id",
            "tasks",
            "id");

    private final Map<String, Object> found = new LinkedHashMap<>();

    private JsonDiff() {}

    /**
     * By path, such as {@code dailyRewards[2].coins}, the value {@code before} and {@code after}, where there is one.
     * The shop's items, the sets and the garden's areas and tasks go by their ids, as in {@code items.hammer.price}, and a move changes {@code order}.
     */
    static Map<String, Object> between(@Nullable Object before, @Nullable Object after) {
        JsonDiff diff = new JsonDiff();
        diff.collect("", Objects.requireNonNullElse(before, Map.of()), Objects.requireNonNullElse(after, Map.of()));
        return diff.found;
    }

    private void collect(String path, @Nullable Object before, @Nullable Object after) {
        if (before instanceof Map<?, ?> old && after instanceof Map<?, ?> now) {
            Stream.concat(old.keySet().stream(), now.keySet().stream())
                    .distinct()
                    .forEach(key -> collect((path.isEmpty() ? "" : path + ".") + key, old.get(key), now.get(key)));
        } else if (before instanceof List<?> old && after instanceof List<?> now) {
            String id = IDS_BY_LIST.get(path.substring(path.lastIndexOf('.') + 1));
            if (id == null) {
                collectByPlace(path, old, now);
            } else {
                collectById(path, byId(id, old), byId(id, now));
            }
        } else {
            note(path, before, after);
        }
    }

    private void collectByPlace(String path, List<?> old, List<?> now) {
        for (int i = 0; i < Math.max(old.size(), now.size()); i++) {
            collect(path + "[" + i + "]", i < old.size() ? old.get(i) : null, i < now.size() ? now.get(i) : null);
        }
    }

    private void collectById(String path, Map<String, ?> old, Map<String, ?> now) {
        collect(path, old, now);
        note(
                path.substring(0, path.lastIndexOf('.') + 1) + "order",
                old.keySet().stream().filter(now::containsKey).toList(),
                now.keySet().stream().filter(old::containsKey).toList());
    }

    private static Map<String, ?> byId(String id, List<?> entries) {
        Map<String, Object> byId = new LinkedHashMap<>();
        entries.forEach(entry -> byId.put(String.valueOf(((Map<?, ?>) entry).get(id)), entry));
        return byId;
    }

    private void note(String path, @Nullable Object before, @Nullable Object after) {
        if (!Objects.equals(before, after)) {
            found.put(path, TreeBuilder.of("before", before).and("after", after).build());
        }
    }
}
