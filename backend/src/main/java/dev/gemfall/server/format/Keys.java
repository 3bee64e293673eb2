package dev.gemfall.server.format;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The shape of an object: its keys, in their proper case and order, and the shape of each one's value. */
final class Keys implements Shape {
    static final Keys NONE = new Keys(Map.of());

    /** One refuses the file, and finding the nearest key to each takes time. */
    private static final int MOST_UNKNOWN = 20;

    private static final Pattern WORD_GAP = Pattern.compile("[ _-]");

    private final Map<String, Shape> shapes;
    private final Map<String, String> byFolded = new HashMap<>();

    private Keys(Map<String, Shape> shapes) {
        this.shapes = shapes;
        shapes.keySet().forEach(key -> byFolded.put(fold(key), key));
    }

    Keys and(Shape shape, String... keys) {
        Map<String, Shape> more = new LinkedHashMap<>(shapes);
        for (String key : keys) {
            more.put(key, shape);
        }
        return new Keys(more);
    }

    List<String> names() {
        return new ArrayList<>(shapes.keySet());
    }

    /** The key that is meant, however it is {@link #fold folded}; null if there is none. */
    @Nullable
    String find(Object written) {
        return byFolded.get(fold(written.toString()));
    }

    boolean has(String written, Shape shape) {
        String key = find(written);
        return key != null && shape.equals(shapes.get(key));
    }

    /** The same for {@code targetScore}, {@code Target Score} and {@code target_score}. */
    static String fold(String key) {
        return WORD_GAP.matcher(Text.fold(key)).replaceAll("");
    }

    @Override
    public Object tidy(Object value, String path, List<Fault> faults) {
        return value instanceof Map<?, ?> object ? tidyObject(object, path, faults) : value;
    }

    /** Unknown keys are kept, for the rules to name. A null counts as left out. */
    Map<String, Object> tidyObject(Map<?, ?> object, String path, List<Fault> faults) {
        String prefix = path.isEmpty() ? "" : path + ".";
        Map<String, Object> known = new HashMap<>();
        Map<String, Object> unknown = new LinkedHashMap<>();
        object.forEach((written, value) -> {
            String key = find(written);
            if (key == null) {
                if (unknown.size() < MOST_UNKNOWN) {
                    unknown.put(written.toString(), value);
                }
            } else if (value != null && known.putIfAbsent(key, value) != null) {
                faults.add(
                        new Fault(prefix + key, "Is given twice, once as " + Spelling.quote(written.toString()) + "."));
            }
        });
        Map<String, Object> tidied = new LinkedHashMap<>();
        shapes.forEach((key, shape) -> {
            Object value = known.get(key);
            if (value != null) {
                tidied.put(key, shape.tidy(value, prefix + key, faults));
            }
        });
        tidied.putAll(unknown);
        return tidied;
    }
}
