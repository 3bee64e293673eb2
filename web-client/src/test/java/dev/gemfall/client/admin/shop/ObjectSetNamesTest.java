package dev.gemfall.client.admin.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.admin.form.JsonDraft;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ObjectSetNamesTest {
    private static final JsonDraft SET = new JsonDraft(Map.of(
            "names", Map.of("de", "Früchte", "it", "Frutta"),
            "shop", Map.of("name", "Fruits", "names", Map.of("de", "Obst", "it", " "))));

    @Test
    void theShopsTranslationWinsUnlessItIsBlank() {
        assertThat(ObjectSetNames.read(SET)).isEqualTo(Map.of("de", "Obst", "it", "Frutta"));
    }

    @Test
    void anEditLeavesEachTranslationOnceAndNoneThatWasRemoved() {
        assertThat(ObjectSetNames.write(SET, Map.of("it", "Frutta")).tree())
                .isEqualTo(Map.of("shop", Map.of("name", "Fruits", "names", Map.of("it", "Frutta"))));
    }
}
