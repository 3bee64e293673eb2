package dev.gemfall.rules.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedPoolTest {
    private static final Path FILES = Path.of("../db/content/pool");
    private static final int SEEDS = 5;

    static List<?> levels() throws IOException {
        return (List<?>) file("Levels.json").get("levels");
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theBotWinsWithOneSetAndWithFive(Map<String, Object> level) throws IOException {
        List<?> sets = (List<?>) file("Objects.json").get("objects");
        for (int count : List.of(1, 5)) {

            for (int seed = 0; seed < SEEDS; seed++) {
                PoolGame game = Pools.start(level, new Kit(file("GameConfig.json"), sets.subList(0, count)), seed);
                List<Input> inputs = Pools.playOut(game, new ArrayList<>());
                long throwsMade =
                        inputs.stream().filter(PoolInput.Grab.class::isInstance).count();

                assertThat(game.status()).as("%d sets, seed %d", count, seed).isEqualTo(Status.WON);
                assertThat(game.position().tick())
                        .as("at most one throw a second")
                        .isGreaterThan((int) throwsMade * 60);
            }
        }
    }

    private static Map<String, Object> file(String name) throws IOException {
        return Trees.object(Files.readString(FILES.resolve(name)));
    }
}
