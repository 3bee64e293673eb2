package dev.gemfall.client.shared.platform;

import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON that the product wrote itself. What is missing reads as empty. The API's answers are read through the types
 * that are generated from its description, and those call this.
 */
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
        return child(key).asString();
    }

    public double number(String key) {
        return child(key).asDouble();
    }

    public int whole(String key) {
        return child(key).asInteger();
    }

    public boolean flag(String key) {
        return child(key).asBoolean();
    }

    public String asString() {
        return tree instanceof String text ? text : "";
    }

    public double asDouble() {
        return tree instanceof Number number ? number.doubleValue() : 0;
    }

    public int asInteger() {
        return (int) asDouble();
    }

    public boolean asBoolean() {
        return tree instanceof Boolean flag && flag;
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
        return list(key, child -> child);
    }

    public <T> List<T> list(String key, Function<JsonValue, T> reader) {
        return Lists.map(values(key), value -> reader.apply(new JsonValue(value)));
    }

    /** A copy with one member set, or for null left out. */
    public JsonValue with(String key, @Nullable Object value) {
        Map<String, Object> members = members();
        Object member = value instanceof JsonValue json ? json.tree : value;
        if (member == null) {
            members.remove(key);
        } else {
            members.put(key, member);
        }
        return new JsonValue(members);
    }
}
