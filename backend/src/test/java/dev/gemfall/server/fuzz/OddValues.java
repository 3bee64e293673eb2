package dev.gemfall.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Puts odd values in every place of a JSON input. Changing bytes mostly breaks the syntax, and finds these slowly. */
final class OddValues {
    private static final List<?> VALUES = (List<?>) Trees.parse(
            "[null, true, '', 'a\\u0000b', '\\ud800', -1, 2147483647, 9223372036854775808, 1e308, [], [null], {}]");
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private OddValues() {}

    /** Each line that is JSON, once for every place and value. */
    static List<byte[]> variantsOf(byte[] input) {
        return new String(input, UTF_8)
                .lines()
                .flatMap(line -> LevelTargets.parse(line.getBytes(UTF_8)).stream())
                .flatMap(tree -> variants(tree).stream())
                .map(JSON::writeValueAsBytes)
                .toList();
    }

    private static List<Object> variants(Object tree) {
        List<Object> variants = new ArrayList<>(VALUES);
        if (tree instanceof Map<?, ?> object) {
            object.forEach((key, value) -> variants(value).forEach(odd -> {
                Map<Object, Object> changed = new LinkedHashMap<>(object);
                changed.put(key, odd);
                variants.add(changed);
            }));
        } else if (tree instanceof List<?> list) {
            for (int index = 0; index < list.size(); index++) {
                for (Object odd : variants(list.get(index))) {
                    List<Object> changed = new ArrayList<>(list);
                    changed.set(index, odd);
                    variants.add(changed);
                }
            }
        }
        return variants;
    }
}
