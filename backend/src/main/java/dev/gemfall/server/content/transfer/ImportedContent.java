package dev.gemfall.server.content.transfer;

import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.content.level.LevelIds;
import dev.gemfall.server.content.level.LevelStatus;
import dev.gemfall.server.content.skin.ArtworkCatalogue;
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
 * @param art as {@link ArtworkCatalogue#export} gives it
 * @param isExport whether it is all that some server has, in its order
 */
record ImportedContent(
        List<ExportedLevel> levels,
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
    static List<ExportedLevel> identify(
            List<Map<String, Object>> documents, boolean publish, List<ExportedLevel> present) {
        Map<String, String> names = new HashMap<>();
        present.forEach(level -> names.put(level.id(), nameOf(level.latest())));
        Set<String> given = new HashSet<>();
        List<ExportedLevel> levels = new ArrayList<>();
        for (Map<String, Object> document : documents) {
            String name = nameOf(document);
            Predicate<String> isAnothers =
                    id -> names.containsKey(id) && (name.isEmpty() || !name.equalsIgnoreCase(names.get(id)));
            String id = LevelIds.free(document, isAnothers.or(given::contains));
            given.add(id);
            levels.add(
                    publish
                            ? new ExportedLevel(id, LevelStatus.PUBLISHED, document, null)
                            : new ExportedLevel(id, LevelStatus.DRAFT, null, document));
        }
        return levels;
    }

    /** Only the levels, each as a draft of its latest state, which changes nothing for players. */
    ImportedContent asDrafts() {
        List<ExportedLevel> drafts = levels.stream()
                .map(level -> new ExportedLevel(level.id(), LevelStatus.DRAFT, null, level.latest()))
                .toList();
        return new ImportedContent(drafts, List.of(), Map.of(), null, false);
    }

    static String nameOf(Map<String, Object> document) {
        return document.get("name") instanceof String name ? name.strip() : "";
    }
}
