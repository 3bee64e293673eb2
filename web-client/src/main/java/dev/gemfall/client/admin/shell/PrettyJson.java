package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON for people: a line for each member, and what is short on one line. */
public final class PrettyJson {
    private static final int SHORT = 60;

    private PrettyJson() {}

    public static String write(Json json, Object tree) {
        return write(json, tree, "");
    }

    private static String write(Json json, @Nullable Object tree, String indent) {
        String inner = indent + "  ";
        List<String> parts = new ArrayList<>();
        if (tree instanceof Map<?, ?> map) {
            map.forEach((key, value) -> parts.add(json.write(key) + ": " + write(json, value, inner)));
            return enclose("{", parts, "}", indent);
        }
        if (tree instanceof List<?> list) {
            list.forEach(value -> parts.add(write(json, value, inner)));
            return enclose("[", parts, "]", indent);
        }
        return tree == null ? "null" : json.write(tree);
    }

    private static String enclose(String open, List<String> parts, String close, String indent) {
        String line = String.join(", ", parts);
        if (parts.isEmpty() || (!indent.isEmpty() && line.length() <= SHORT)) {
            return open + line + close;
        }
        String inner = "\n" + indent + "  ";
        return open + inner + String.join("," + inner, parts) + "\n" + indent + close;
    }
}
