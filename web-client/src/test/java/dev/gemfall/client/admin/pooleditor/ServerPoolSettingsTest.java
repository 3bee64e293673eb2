package dev.gemfall.client.admin.pooleditor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.Fault;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ServerPoolSettingsTest {
    private final ServerPoolSettings settings = new ServerPoolSettings(
            new JsonValue(Map.of("timerSpeedFactorMax", 1)), new JsonValue(Trees.parse("""
            {"objects": [
              {"type": "free", "levels": ["a", "b"]},
              {"type": "sold", "shop": {"price": 5}, "levels": ["a", "b", "c"]},
              {"type": "gone", "shop": {"retired": true}, "levels": ["a", "b", "c"]}]}""")).children("objects"));

    @Test
    void aLevelMustSuitANewPlayersSetsAndTheConfig() {
        assertThat(settings.faultsOf(Map.of("maxObjectLevel", 1, "duration", 60)))
                .isEmpty();
        assertThat(settings.faultsOf(Map.of("maxObjectLevel", 2)))
                .extracting(Fault::path)
                .containsExactly("maxObjectLevel");
        assertThat(settings.faultsOf(Map.of("duration", 30)))
                .extracting(Fault::path)
                .containsExactly("duration");
    }

    @Test
    void aTrialCanAddTheSetsOnSale() {
        assertThat(settings.rules(Map.of(), false).sets())
                .extracting(ObjectSet::type)
                .containsExactly("free");
        assertThat(settings.rules(Map.of(), true).sets())
                .extracting(ObjectSet::type)
                .containsExactly("free", "sold");
    }
}
