package dev.gemfall.client.admin.pooleditor;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import java.util.Map;

/** The server's game config and object sets, which a pool level is played with. */
record ServerPoolSettings(JsonValue config, List<JsonValue> sets) {
    /** What would keep a new player from starting the level. */
    List<Fault> faultsOf(Map<String, Object> level) {
        try {
            rules(level, false);
            return List.of();
        } catch (BadDocument bad) {
            return bad.faults();
        }
    }

    /** For a new player, or for one who has every set on sale. */
    PlayablePoolLevel rules(Map<String, Object> level, boolean everySet) {
        List<?> owned = sets.stream()
                .map(JsonValue::members)
                .filter(set -> everySet
                        ? !ObjectSet.read(set).retired()
                        : ObjectSet.read(set).isFree())
                .toList();
        return PlayablePoolLevel.of(PoolLevel.read(level)).with(new Kit(config.tree(), owned));
    }
}
