package dev.gemfall.rules.match.editing;

import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.LevelPresentation;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A level document as it is being made: never changed in place, valid or not, and with every key that it came with. */
public record EditableLevel(Map<String, Object> keys) {
    public @Nullable Object get(String key) {
        return keys.get(key);
    }

    /** Empty if the key holds no list. */
    public List<?> list(String key) {
        return get(key) instanceof List<?> list ? list : List.of();
    }

    /** Null takes the key out. */
    public EditableLevel with(String key, @Nullable Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(keys);
        if (value == null) {
            changed.remove(key);
        } else {
            changed.put(key, value);
        }
        return new EditableLevel(changed);
    }

    /** An empty list takes the key out. */
    public EditableLevel withList(String key, List<?> values) {
        return with(key, values.isEmpty() ? null : values);
    }

    public GemKinds gems() {
        return readAlone(MatchKeys.GEMS.name()).gems();
    }

    public LevelPresentation presentation() {
        return readAlone(MatchKeys.BACKGROUND.name()).presentation();
    }

    /** What the rules make of one key whatever is wrong with the others, or of its default if it is wrong itself. */
    private MatchLevel readAlone(String key) {
        try {
            return MatchLevelReader.read(TreeBuilder.of(key, get(key)).build());
        } catch (BadDocument unreadable) {
            return MatchLevelReader.read(new LinkedHashMap<>());
        }
    }
}
