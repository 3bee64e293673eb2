package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A JSON document that is being edited. Its parts are named as faults name them, such as {@code shop.price} or
 * {@code dailyRewards[2].coins}. An edit makes a new draft, and keeps every other part as it was.
 */
public record JsonDraft(Map<String, Object> tree) {
    public static JsonDraft of(JsonValue document) {
        return new JsonDraft(document.members());
    }

    public @Nullable Object get(String path) {
        Object part = tree;
        for (Object step : steps(path)) {
            part = child(part, step);
        }
        return part;
    }

    /** Empty if there is none. */
    public String text(String path) {
        return get(path) instanceof String text ? text : "";
    }

    /** A copy, which is empty if there is no such list. */
    public List<Object> list(String path) {
        return copyOfList(get(path));
    }

    /** Null takes the part out. The place after a list's last adds to it. */
    public JsonDraft with(String path, @Nullable Object value) {
        return of(new JsonValue(replace(tree, steps(path), value)));
    }

    public JsonDraft adding(String list, Object entry) {
        return with(list + "[" + list(list).size() + "]", entry);
    }

    public JsonDraft swapping(String list, int one, int other) {
        List<Object> entries = list(list);
        Collections.swap(entries, one, other);
        return with(list, entries);
    }

    private static @Nullable Object replace(@Nullable Object part, List<Object> steps, @Nullable Object value) {
        if (steps.isEmpty()) {
            return value;
        }
        Object step = steps.get(0);
        Object changed = replace(child(part, step), steps.subList(1, steps.size()), value);
        if (step instanceof Integer place) {
            List<Object> entries = copyOfList(part);
            if (place < entries.size()) {
                entries.remove((int) place);
            }
            if (changed != null) {
                entries.add(place, changed);
            }
            return entries;
        }
        Map<String, Object> members = new JsonValue(part).members();
        if (changed == null) {
            members.remove(step.toString());
        } else {
            members.put(step.toString(), changed);
        }
        return members;
    }

    private static @Nullable Object child(@Nullable Object part, Object step) {
        if (step instanceof Integer place) {
            return part instanceof List<?> entries && place < entries.size() ? entries.get(place) : null;
        }
        return new JsonValue(part).raw(step.toString());
    }

    private static List<Object> copyOfList(@Nullable Object part) {
        return part instanceof List<?> entries ? new ArrayList<>(entries) : new ArrayList<>();
    }

    /** Keys as text, and places in lists as numbers. */
    private static List<Object> steps(String path) {
        List<Object> steps = new ArrayList<>();
        for (String step : TextSplitter.list(path.replace('[', '.'), '.')) {
            steps.add(step.endsWith("]") ? Numbers.parse(step.substring(0, step.length() - 1)) : (Object) step);
        }
        return steps;
    }
}
