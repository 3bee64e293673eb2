package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.LevelPresentation;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A level document as it is being made: never changed in place, valid or not, and with every key that it came with. */
record Sketch(Map<String, Object> keys) {
    @Nullable
    Object get(String key) {
        return keys.get(key);
    }

    JsonValue doc() {
        return new JsonValue(keys);
    }

    /** Null takes the key out. */
    Sketch with(String key, @Nullable Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(keys);
        if (value == null) {
            changed.remove(key);
        } else {
            changed.put(key, value);
        }
        return new Sketch(changed);
    }

    /** An empty list takes the key out. */
    Sketch withList(String key, List<?> values) {
        return with(key, values.isEmpty() ? null : values);
    }

    GemKinds gems() {
        return readAlone("gems").gems();
    }

    LevelPresentation look() {
        return readAlone("background").presentation();
    }

    /** What the rules make of one key whatever is wrong with the others, or of its default if it is wrong itself. */
    private MatchLevel readAlone(String key) {
        try {
            return MatchLevelReader.read(TreeBuilder.of(key, get(key)).build());
        } catch (BadDocument unreadable) {
            return MatchLevelReader.read(Map.of());
        }
    }
}
