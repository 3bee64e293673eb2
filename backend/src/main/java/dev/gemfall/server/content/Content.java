package dev.gemfall.server.content;

import dev.gemfall.server.level.LevelIds;
import dev.gemfall.server.level.LevelStatus;
import dev.gemfall.server.level.StoredLevel;
import dev.gemfall.server.skin.Artwork;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
     * A level takes its id from its name, so that importing it again changes the same level.
     *
     * @param taken the server's ids, which a level with no name must not get
     */
    static List<StoredLevel> identify(List<Map<String, Object>> documents, boolean publish, Set<String> taken) {
        Set<String> given = new HashSet<>();
        List<StoredLevel> levels = new ArrayList<>();
        for (Map<String, Object> document : documents) {
            boolean named = LevelIds.fromName(document).isPresent();
            String id = LevelIds.free(document, each -> given.contains(each) || (!named && taken.contains(each)));
            given.add(id);
            levels.add(
                    publish
                            ? new StoredLevel(id, LevelStatus.PUBLISHED, document, null)
                            : new StoredLevel(id, LevelStatus.DRAFT, null, document));
        }
        return levels;
    }
}
