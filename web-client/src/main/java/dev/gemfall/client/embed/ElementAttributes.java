package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.CustomElementHost;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.util.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element's attributes, which are the only store of its settings. */
record ElementAttributes(CustomElementHost tag, Json json) {

    @Nullable
    Object get(LevelAttribute property) {
        String text = text(property);
        return text == null ? property.usual() : property.read(text, json);
    }

    boolean isOn(LevelAttribute flag) {
        return get(flag) instanceof Boolean on && on;
    }

    /** Null brings back the usual value. */
    void set(LevelAttribute property, @Nullable Object value) {
        List<String> names = property.attributes();
        names.subList(1, names.size()).forEach(other -> tag.setAttribute(other, null));
        tag.setAttribute(names.get(0), property.write(value, json));
    }

    /** The values that are given, by key. */
    Map<String, Object> given() {
        Map<String, Object> values = new LinkedHashMap<>();
        for (LevelAttribute property : LevelAttribute.ALL) {
            String text = text(property);
            if (text != null) {
                values.put(property.key(), property.read(text, json));
            }
        }
        return values;
    }

    /** The level document that they make. */
    Map<String, Object> level() {
        return levelOf(given());
    }

    static Map<String, Object> levelOf(Map<String, Object> given) {
        Map<String, Object> level = new LinkedHashMap<>(given);
        level.remove(LevelAttribute.MUTED.key());
        return level;
    }

    private @Nullable String text(LevelAttribute property) {
        String given = Lists.first(property.attributes(), name -> tag.attribute(name) != null);
        return given == null ? null : tag.attribute(given);
    }
}
