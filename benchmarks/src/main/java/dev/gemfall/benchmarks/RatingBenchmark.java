package dev.gemfall.benchmarks;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.BotStatistics;
import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.strategy.BotStrength;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time that bots take, on one thread, over a 9×9 level of 25 moves that is hard enough to use most of them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(2)
@Warmup(iterations = 3)
@Measurement(iterations = 5)
public class RatingBenchmark {
    private static final int GAMES = 1000;
    private static final List<String> TILES = List.of(
            ".       .       .       .       .       .       .       .       .",
            ".       .       .       .       .       .       .       .       .",
            ".       .       .       .       .       .       .       .       .",
            ".       .+cage  .       .       .+cage  .       .       .+cage  .",
            ".       .       .       .       .       .       .       .       .",
            ".+grass .+grass .+grass .+grass .+grass .+grass .+grass .+grass .+grass",
            ".+grass .+grass .+grass .+grass .+grass .+grass .+grass .+grass .+grass",
            "box:2   box:2   .+grass .+grass .+grass .+grass .+grass box:2   box:2",
            "box:2   box:2   box:2   vase    vase    vase    box:2   box:2   box:2");

    private final DifficultyRater rater = new DifficultyRater(Levels.read(Map.of(
            "gems", "0-5", "moves", 25, "bonuses", true, "collect", "box:all, grass:all, vase:all", "tiles", TILES)));

    @Benchmark
    public BotStatistics thousandGreedyGames() {
        BotStatistics tally = rater.play(BotStrength.GREEDY, GAMES);
        if (tally.games() != GAMES || tally.cutShort() > 0) {
            throw new IllegalStateException("A bound on work has cut the games short");
        }
        return tally;
    }

    /** All three bots, and the greedy one on past the limit. */
    @Benchmark
    public List<BotStatistics> usualRating() {
        return rater.rate(BotStrength.GREEDY, rater.level().usualGames(), () -> {});
    }
}
