package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;

/** The browser's own JSON, with its values copied to and from plain trees. */
public final class BrowserJson implements Json {
    @Override
    public @Nullable Object parse(String text) {
        return toTree(parseOrNull(text));
    }

    @Override
    public String write(Object tree) {
        return JSON.stringify(fromTree(tree));
    }

    private static @Nullable Object toTree(@Nullable JSObject value) {
        if (value == null) {
            return null;
        }
        return switch (JSObjects.typeOf(value)) {
            case "string" -> ((JSString) value).stringValue();
            case "number" -> Double.valueOf(((JSNumber) value).doubleValue());
            case "boolean" -> Boolean.valueOf(((JSBoolean) value).booleanValue());
            default -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                for (String key : JSObjects.keys(value)) {
                    members.put(key, toTree(member(value, key)));
                }
                yield JSArray.isArray(value) ? new ArrayList<>(members.values()) : members;
            }
        };
    }

    private static @Nullable JSObject fromTree(@Nullable Object tree) {
        if (tree instanceof Map<?, ?> map) {
            JSMapLike<@Nullable JSObject> object = JSObjects.createWithoutProto();
            map.forEach((key, value) -> object.set(String.valueOf(key), fromTree(value)));
            return object;
        }
        if (tree instanceof List<?> list) {
            JSArray<@Nullable JSObject> array = new JSArray<>();
            list.forEach(value -> array.push(fromTree(value)));
            return array;
        }
        if (tree instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        }
        if (tree instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        }
        return tree == null ? null : JSString.valueOf(tree.toString());
    }

    @JSBody(params = "text", script = "try { return JSON.parse(text); } catch (e) { return null; }")
    private static native @Nullable JSObject parseOrNull(String text);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    private static native @Nullable JSObject member(JSObject object, String key);
}
