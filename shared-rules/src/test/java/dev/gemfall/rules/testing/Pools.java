package dev.gemfall.rules.testing;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Pool games for tests. */
public final class Pools {
    private Pools() {}

    /** The level and the config are JSON as {@link Trees} reads it. */
    public static PoolGame start(String level, String config, int sets, int seed) {
        return start(Trees.parse(level), kit(Trees.parse(config), sets), seed);
    }

    public static PoolGame start(Object level, Kit kit, int seed) {
        return (PoolGame) Replay.of(Levels.read(level).with(kit), seed, Stakes.REAL, List.of());
    }

    public static Kit kit(Object config, int sets) {
        return new Kit(
                config,
                IntStream.range(0, sets)
                        .mapToObj(set -> Map.of("type", "set" + set, "levels", Collections.nCopies(8, "picture")))
                        .toList());
    }

    /** Lets the bot play to the end, and gives its inputs. */
    public static List<Input> playOut(Game game, List<Event> events) {
        List<Input> inputs = new ArrayList<>();
        for (Input input = Hints.next(game); input != null; input = Hints.next(game)) {
            game.play(input, events);
            inputs.add(input);
        }
        return inputs;
    }

    /** A level that is valid with any {@link #randomConfig}. */
    public static Map<String, Object> randomLevel(Random random) {
        int lastTier = random.nextInt(6);
        int lastDropped = Math.max(0, lastTier - random.nextInt(3));
        int count = random.nextInt(8, random.nextInt(4) == 0 ? 75 : 30);
        return Map.of(
                "duration",
                count * random.nextInt(2, 5),
                "maxObjectLevel",
                lastTier,
                "maxProducedObjectLevel",
                lastDropped,
                "maxProducedObjectCount",
                count);
    }

    public static Map<String, Object> randomConfig(Random random) {
        double topSpeed = random.nextDouble(6, 25);
        return random.nextBoolean()
                ? Map.of()
                : Map.of(
                        "objectsMaxSpeed",
                        topSpeed,
                        "mergeVelocityThreshold",
                        topSpeed * random.nextDouble(0.2, 0.8),
                        "objectsMass",
                        random.nextDouble(1, 8),
                        "objectsBounciness",
                        random.nextDouble(),
                        "timerCountdownTime",
                        random.nextDouble(1, 6));
    }

    /** An input that is well formed, legal or not. */
    public static PoolInput anything(PoolGame game, Random random) {
        int tick = Math.max(0, game.position().tick() + random.nextInt(-2, 12));
        return switch (random.nextInt(8)) {
            case 0, 1 -> new PoolInput.Grab(random.nextInt(40), tick);
            case 2 -> new PoolInput.Release(tick);
            case 3 -> new PoolInput.Hurry(tick);
            case 4 -> new PoolInput.Extra(tick);
            default -> new PoolInput.Drag(random.nextInt(-3500, 3500), random.nextInt(-4000, 4000), tick);
        };
    }
}
