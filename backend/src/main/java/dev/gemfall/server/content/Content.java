package dev.gemfall.server.content;

import dev.gemfall.server.level.LevelIds;
import dev.gemfall.server.level.LevelStatus;
import dev.gemfall.server.level.StoredLevel;
import dev.gemfall.server.skin.Artwork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a file brings, in the terms of this server.
 *
 * @param settings whole documents by name, but for the object sets, which come one by one
 * @param art as {@link Artwork#export} gives it
 * @param isExport whether it is all that some server has, in its order
 */
record Content(
        List<StoredLevel> levels,
        List<Map<String, Object>> objectSets,
        Map<String, Map<String, Object>> settings,
        @Nullable Object art,
        boolean isExport) {

    static final String POOL_CONFIG = "pool-config";

    /**
     * A level takes its id from its name, so that importing it again changes the same level, and never one of another name.
     *
     * @param present the levels that the server has
     */
    static List<StoredLevel> identify(List<Map<String, Object>> documents, boolean publish, List<StoredLevel> present) {
        Map<String, String> names = new HashMap<>();
        present.forEach(level -> names.put(level.id(), nameOf(level.latest())));
        Set<String> given = new HashSet<>();
        List<StoredLevel> levels = new ArrayList<>();
        for (Map<String, Object> document : documents) {
            String name = nameOf(document);
            Predicate<String> isAnothers =
                    id -> names.containsKey(id) && (name.isEmpty() || !name.equalsIgnoreCase(names.get(id)));
            String id = LevelIds.free(document, isAnothers.or(given::contains));
            given.add(id);
            levels.add(
                    publish
                            ? new StoredLevel(id, LevelStatus.PUBLISHED, document, null)
                            : new StoredLevel(id, LevelStatus.DRAFT, null, document));
        }
        return levels;
    }

    /** Only the levels, each as a draft of its latest state, which changes nothing for players. */
    Content asDrafts() {
        return new Content(
                levels.stream()
                        .map(level -> new StoredLevel(level.id(), LevelStatus.DRAFT, null, level.latest()))
                        .toList(),
                List.of(),
                Map.of(),
                null,
                false);
    }

    static String nameOf(Map<String, Object> document) {
        return document.get("name") instanceof String name ? name.strip() : "";
    }
}
