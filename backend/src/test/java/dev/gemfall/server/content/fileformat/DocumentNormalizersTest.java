package dev.gemfall.server.content.fileformat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.AbstractMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A key that the rules read and the importer does not know would be accepted only as it is spelt there. */
class DocumentNormalizersTest {
    @Test
    void theImporterKnowsEveryKeyThatTheRulesRead() {
        Map<String, Object> set = Map.of("type", "nuts", "levels", List.of("acorn"));

        assertKeys(DocumentNormalizers.MATCH_LEVEL, Map.of(), MatchLevelReader::read);
        assertKeys(DocumentNormalizers.ofLevel(Mode.POOL), Map.of(), PoolLevel::read);
        assertKeys(DocumentNormalizers.CONFIG, Map.of(), PoolConfig::read);
        assertKeys(DocumentNormalizers.OBJECT_SET, set, ObjectSet::read);
        assertKeys(
                DocumentNormalizers.SHOP_ENTRY,
                Map.of(),
                shop -> ObjectSet.read(Map.of("type", "nuts", "levels", List.of("acorn"), "shop", shop)));
    }

    private static void assertKeys(ObjectNormalizer known, Map<String, Object> valid, Consumer<Object> reader) {
        Set<String> asked = new HashSet<>();
        reader.accept(new AbstractMap<String, Object>() {
            @Override
            public Object get(Object key) {
                asked.add(key.toString());
                return valid.get(key);
            }

            @Override
            public Set<Map.Entry<String, Object>> entrySet() {
                return valid.entrySet();
            }
        });
        assertThat(asked).isNotEmpty().isSubsetOf(known.names());
    }
}
