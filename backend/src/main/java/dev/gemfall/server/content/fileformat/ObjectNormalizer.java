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

/** Gives the keys of an object their proper case and order, and normalizes the value of each. */
final class ObjectNormalizer implements ValueNormalizer {
    static final ObjectNormalizer NONE = new ObjectNormalizer(Map.of());

    /** One refuses the file, and finding the nearest key to each takes time. */
    private static final int MOST_UNKNOWN = 20;

    private static final Pattern WORD_GAP = Pattern.compile("[ _-]");

    private final Map<String, ValueNormalizer> normalizers;
    private final Map<String, String> byFolded = new HashMap<>();

    private ObjectNormalizer(Map<String, ValueNormalizer> normalizers) {
        this.normalizers = normalizers;
        normalizers.keySet().forEach(key -> byFolded.put(fold(key), key));
    }

    ObjectNormalizer and(ValueNormalizer normalizer, String... keys) {
        Map<String, ValueNormalizer> more = new LinkedHashMap<>(normalizers);
        for (String key : keys) {
            more.put(key, normalizer);
        }
        return new ObjectNormalizer(more);
    }

    List<String> names() {
        return new ArrayList<>(normalizers.keySet());
    }

    /** The key that is meant, however it is {@link #fold folded}; null if there is none. */
    @Nullable
    String find(Object written) {
        return byFolded.get(fold(written.toString()));
    }

    boolean has(String written, ValueNormalizer normalizer) {
        String key = find(written);
        return key != null && normalizer.equals(normalizers.get(key));
    }

    /** The same for {@code targetScore}, {@code Target Score} and {@code target_score}. */
    static String fold(String key) {
        return WORD_GAP.matcher(FileText.fold(key)).replaceAll("");
    }

    @Override
    public Object normalize(Object value, String path, List<Fault> faults) {
        return value instanceof Map<?, ?> object ? normalizeObject(object, path, faults) : value;
    }

    /** Unknown keys are kept, for the rules to name. A null counts as left out. */
    Map<String, Object> normalizeObject(Map<?, ?> object, String path, List<Fault> faults) {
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
        Map<String, Object> normalized = new LinkedHashMap<>();
        normalizers.forEach((key, normalizer) -> {
            Object value = known.get(key);
            if (value != null) {
                normalized.put(key, normalizer.normalize(value, prefix + key, faults));
            }
        });
        normalized.putAll(unknown);
        return normalized;
    }
}
