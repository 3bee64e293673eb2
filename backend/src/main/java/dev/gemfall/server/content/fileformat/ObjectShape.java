package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The shape of an object: its keys, in their proper case and order, and the shape of each one's value. */
final class ObjectShape implements ValueShape {
    static final ObjectShape NONE = new ObjectShape(Map.of());

    /** One refuses the file, and finding the nearest key to each takes time. */
    private static final int MOST_UNKNOWN = 20;

    private static final Pattern WORD_GAP = Pattern.compile("[ _-]");

    private final Map<String, ValueShape> shapes;
    private final Map<String, String> byFolded = new HashMap<>();

    private ObjectShape(Map<String, ValueShape> shapes) {
        this.shapes = shapes;
        shapes.keySet().forEach(key -> byFolded.put(fold(key), key));
    }

    ObjectShape and(ValueShape shape, String... keys) {
        Map<String, ValueShape> more = new LinkedHashMap<>(shapes);
        for (String key : keys) {
            more.put(key, shape);
        }
        return new ObjectShape(more);
    }

    List<String> names() {
        return new ArrayList<>(shapes.keySet());
    }

    /** The key that is meant, however it is {@link #fold folded}; null if there is none. */
    @Nullable
    String find(Object written) {
        return byFolded.get(fold(written.toString()));
    }

    boolean has(String written, ValueShape shape) {
        String key = find(written);
        return key != null && shape.equals(shapes.get(key));
    }

    /** The same for {@code targetScore}, {@code Target Score} and {@code target_score}. */
    static String fold(String key) {
        return WORD_GAP.matcher(FileText.fold(key)).replaceAll("");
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
                faults.add(new Fault(
                        prefix + key, "Is given twice, once as " + SpellingHints.quote(written.toString()) + "."));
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
