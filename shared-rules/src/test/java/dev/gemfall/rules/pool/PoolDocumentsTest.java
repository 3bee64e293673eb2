package dev.gemfall.rules.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoolDocumentsTest {
    @Test
    void aLevelIsKnownByItsModeOrItsKeys() {
        assertThat(Stream.of("{mode: 'pool'}", "{maxObjectLevel: 2}", "{}")
                        .map(json -> Levels.read(Trees.parse(json)).mode()))
                .containsExactly("pool", "pool", "match");
        assertThatThrownBy(() -> Levels.read(Trees.parse("{mode: 'pond'}"))).hasMessageContaining("one of match, pool");
    }

    @ParameterizedTest
    @CsvSource({"onboarding, false, false", "standard, true, false", "random, true, true"})
    void theTypeSaysWhetherALevelCostsALifeAndComesBackInEndlessPlay(String type, boolean costsLife, boolean endless) {
        Level level = Levels.read(Map.of("mode", "pool", "type", type));
        assertThat(List.of(level.costsLife(), level.isEndless())).containsExactly(costsLife, endless);
    }

    @Test
    void aBadLevelGetsEveryFaultAtOnce() {
        assertThatThrownBy(() -> Levels.read(Trees.parse(
                        "{type: 'boss', duration: 0, maxObjectLevel: 1, maxProducedObjectLevel: 2, durration: 5}")))
                .hasMessageContainingAll(
                        "type: Must be one of",
                        "duration: Must be at least 1",
                        "Must not be above maxObjectLevel",
                        "Did you mean \"duration\"");
    }

    @Test
    void aLevelTooShortForItsDropsAtTopSpeedIsRefused() {
        String level = "{duration: 16, maxObjectLevel: 1, maxProducedObjectCount: 16}";
        assertThat(Pools.start(level, "{}", 1, 1).position().toDrop()).isEqualTo(15);
        assertThatThrownBy(() -> Pools.start(level, "{timerSpeedFactorMax: 2}", 1, 1))
                .hasMessage(
                        "duration: Too short: even with the timer at top speed, the last of 16 objects drops after 38 seconds.");
    }

    @Test
    void aConfigUnderWhichNothingCouldMergeIsRefused() {
        assertThatThrownBy(
                        () -> PoolConfig.read(Trees.parse("{objectsMaxSpeed: 7, objectsMass: 0, timerSpeedFactor: 7}")))
                .hasMessageContainingAll(
                        "objectsMass: Must be a number from 0.1 to 50, not 0.",
                        "Must be below objectsMaxSpeed",
                        "Must not be above timerSpeedFactorMax");
        assertThatThrownBy(() -> PoolConfig.read(Trees.parse("{objectsMaxSpeed: 50, mergeVelocityThreshold: 35}")))
                .hasMessageContaining("no room for such a run-up");
    }

    @Test
    void onlySetsWithEnoughTiersDrop() {
        Level level = Levels.read(Trees.parse("{maxObjectLevel: 1}"));
        Object small = Trees.parse("{type: 'small', levels: ['a']}");
        Object large = Trees.parse("{type: 'large', levels: ['a', 'b']}");
        assertThat(((PlayablePoolLevel) level.with(new Kit(null, List.of(small, large)))).sets())
                .extracting(ObjectSet::type)
                .containsExactly("large");
        assertThatThrownBy(() -> level.with(new Kit(null, List.of(small))))
                .hasMessageContaining("No object set at hand has the 2 levels");
    }

    @Test
    void aBadSetNamesEachKey() {
        assertThatThrownBy(
                        () -> ObjectSet.read(Trees.parse("{type: 'a b', shop: {price: -1, nmae: 'x'}, levels: [3]}")))
                .hasMessageContainingAll("type: ", "shop.price: ", "shop.nmae: ", "levels[0]: ");
    }
}
