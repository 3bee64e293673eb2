package dev.gemfall.rules.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import dev.gemfall.rules.testing.Trees;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DropChooserTest {
    @Test
    void everyValidLevelDropsWhatCanBeClearedAndAsManyAndAsVariedAsItsCountAllows() {
        int checked = 0;
        for (int last = 0; last <= PoolDimensions.LAST_TIER; last++) {
            for (int dropped = 0; dropped <= last; dropped++) {
                int[] mostTiers = mostTiersByCount(last, dropped);
                for (int count = 2; count <= PoolDimensions.MOST_OBJECTS; count++) {
                    Map<String, Integer> document = Map.of(
                            "maxObjectLevel", last, "maxProducedObjectLevel", dropped, "maxProducedObjectCount", count);
                    int reachable = count;
                    while (reachable > 0 && mostTiers[reachable] == 0) {
                        reachable--;
                    }
                    if (reachable == 0) {
                        assertThatThrownBy(() -> PoolLevel.read(document))
                                .hasMessageContaining("maxProducedObjectCount: Too few");
                        continue;
                    }
                    for (int sets = 1; sets <= 5; sets++) {
                        check(PoolLevel.read(document), sets, reachable, mostTiers[reachable]);
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isGreaterThan(20_000);
    }

    @Test
    void allFiveSetsDropWhenTheCountAllowsAndFewerWhenItDoesNot() {
        assertThat(setsIn("{maxObjectLevel: 5, maxProducedObjectCount: 72}")).isEqualTo(5);
        assertThat(setsIn("{maxObjectLevel: 1, maxProducedObjectLevel: 0, maxProducedObjectCount: 8}"))
                .isEqualTo(2);
    }

    @Test
    void theSeedChoosesTheOrderAndWhichSetsPlay() {
        PoolLevel level = PoolLevel.read(
                Trees.parse("{maxObjectLevel: 1, maxProducedObjectLevel: 0, maxProducedObjectCount: 4}"));
        assertThat(IntStream.range(0, 50)
                        .map(seed ->
                                DropChooser.of(level, 5, new Rng(seed)).get(0).set())
                        .distinct())
                .hasSize(5);
    }

    private static long setsIn(String level) {
        return DropChooser.of(PoolLevel.read(Trees.parse(level)), 5, new Rng(1)).stream()
                .map(DropChooser.Drop::set)
                .distinct()
                .count();
    }

    private static void check(PoolLevel level, int sets, int count, int tiers) {
        List<DropChooser.Drop> drops = DropChooser.of(level, sets, new Rng(count));
        int[] weights = new int[sets];
        drops.forEach(drop -> weights[drop.set()] += 1 << drop.tier());
        boolean sound = drops.size() == count
                && Arrays.stream(weights).allMatch(weight -> weight % (2 << level.lastTier()) == 0)
                && drops.stream().allMatch(drop -> drop.tier() <= level.lastDroppedTier())
                && drops.stream().map(DropChooser.Drop::tier).distinct().count() == tiers
                && drops.get(0).isTwinOf(drops.get(1));
        assertThat(sound).as("%s with %d sets: %s", level, sets, drops).isTrue();
    }

    /** By exhaustive search: for each count, the most tiers of any amounts that can be cleared, or 0 if none can. */
    private static int[] mostTiersByCount(int last, int dropped) {
        int modulus = 2 << last;
        int[][] best = unreachable(modulus);
        best[0][0] = 0;
        for (int tier = 0; tier <= dropped; tier++) {
            int[][] using = unreachable(modulus);
            for (int count = 1; count <= PoolDimensions.MOST_OBJECTS; count++) {
                for (int rest = 0; rest < modulus; rest++) {
                    using[count][(rest + (1 << tier)) % modulus] =
                            Math.max(best[count - 1][rest] + 1, using[count - 1][rest]);
                }
            }
            for (int count = 0; count <= PoolDimensions.MOST_OBJECTS; count++) {
                for (int rest = 0; rest < modulus; rest++) {
                    best[count][rest] = Math.max(best[count][rest], using[count][rest]);
                }
            }
        }
        return Arrays.stream(best).mapToInt(byRest -> Math.max(0, byRest[0])).toArray();
    }

    private static int[][] unreachable(int modulus) {
        int[][] table = new int[PoolDimensions.MOST_OBJECTS + 1][modulus];
        Arrays.stream(table).forEach(row -> Arrays.fill(row, -100));
        return table;
    }
}
