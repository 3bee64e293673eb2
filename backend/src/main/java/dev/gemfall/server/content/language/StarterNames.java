package dev.gemfall.server.content.language;

import dev.gemfall.server.core.language.NameField;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The translations that the starter content has, for whatever else has one of its names: a chapter of the road such as
 * "Pond 2", or a starter level that was imported without them.
 */
@Component
class StarterNames {
    private final Supplier<Map<String, Map<String, String>>> byLanguage;

    StarterNames(JsonMapper json) {
        byLanguage = SingletonSupplier.of(() -> Uncheck.get(() -> read(json)));
    }

    /** By language, and then by {@link NameKeys key}. */
    Map<String, Map<String, String>> byLanguage() {
        return byLanguage.get();
    }

    private static Map<String, Map<String, String>> read(JsonMapper json) throws IOException {
        Map<String, Map<String, String>> found = new HashMap<>();
        for (Resource file :
                new PathMatchingResourcePatternResolver().getResources("classpath*:db/content/**/*.json")) {
            JsonNode content = json.readTree(file.getContentAsByteArray());
            Stream.of(NameField.values()).forEach(field -> collect(content, field, found));
        }
        return found;
    }

    private static void collect(JsonNode tree, NameField field, Map<String, Map<String, String>> found) {
        if (tree.has(field.key())) {
            String key = NameKeys.of(tree.path(field.key()).asString());
            tree.path(field.translations())
                    .forEachEntry((language, text) -> found.computeIfAbsent(language, first -> new HashMap<>())
                            .put(key, text.asString()));
        }
        tree.forEach(child -> collect(child, field, found));
    }
}
