package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.Fault;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds. Each document is valid by itself and canonical: however the file was saved or typed, the same
 * content gives the same tree, with its keys in the same order. Whether it suits the server's other content is not known.
 *
 * @param levels of either game, each with its {@code mode}
 * @param config the pool's game config
 * @param export the whole tree of a server's export, unchecked; if there is one, all else is empty
 */
public record FileContent(
        List<Map<String, Object>> levels,
        List<Map<String, Object>> objectSets,
        @Nullable Map<String, Object> config,
        @Nullable Map<String, Object> export,
        List<Fault> warnings) {

    /** With this name for its only level, if it has one level and that has no name. */
    public FileContent named(String name) {
        if (levels.size() != 1 || levels.get(0).get("name") != null) {
            return this;
        }
        Map<String, Object> level = new HashMap<>(levels.get(0));
        level.put("name", name);
        FileContentBuilder named = new FileContentBuilder();
        named.addLevel(level, GridLevelBuilder.PATH);
        return new FileContent(named.decoded().levels(), objectSets, config, export, warnings);
    }
}
