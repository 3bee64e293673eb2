package dev.gemfall.client.shared.platform;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object that the product wrote itself. What is missing reads as empty. */
public record JsonValue(@Nullable Object tree) {
    public boolean exists() {
        return tree != null;
    }

    public @Nullable Object raw(String key) {
        return tree instanceof Map<?, ?> map ? map.get(key) : null;
    }

    public JsonValue child(String key) {
        return new JsonValue(raw(key));
    }

    public String text(String key) {
        return raw(key) instanceof String text ? text : "";
    }

    public double number(String key) {
        return raw(key) instanceof Number number ? number.doubleValue() : 0;
    }

    public int whole(String key) {
        return (int) number(key);
    }

    public boolean flag(String key) {
        return raw(key) instanceof Boolean flag && flag;
    }

    public List<?> values(String key) {
        return raw(key) instanceof List<?> list ? list : List.of();
    }

    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        if (tree instanceof Map<?, ?> map) {
            map.keySet().forEach(key -> keys.add(String.valueOf(key)));
        }
        return keys;
    }

    /** The object's members in a map of the caller's own. Their values are shared. */
    public Map<String, Object> members() {
        Map<String, Object> members = new LinkedHashMap<>();
        if (tree instanceof Map<?, ?> map) {
            map.forEach((key, value) -> members.put(String.valueOf(key), value));
        }
        return members;
    }

    public List<JsonValue> children(String key) {
        List<JsonValue> children = new ArrayList<>();
        for (Object value : values(key)) {
            children.add(new JsonValue(value));
        }
        return children;
    }
}
