package dev.gemfall.benchmarks;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The time to verify the first part of one pool game. In batches, each half second's inputs are played on a copy whose
 * state is then written, as the server does.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class VerifyBenchmark {
    private static final int TICKS_IN_A_BATCH = 30;

    @Param({"80", "160"})
    public int seconds;

    private final Game start = Replay.of(
            Levels.read(Map.of("maxObjectLevel", 3, "maxProducedObjectCount", 150)), 1, Stakes.REAL, List.of());
    private final List<Input> inputs = new ArrayList<>();

    @Setup
    public void letTheBotPlay() {
        Game game = start.copy();
        for (Input input = Hints.next(game);
                input != null && input.tick() < seconds * Input.TICKS_PER_SECOND;
                input = Hints.next(game)) {
            game.play(input);
            inputs.add(input);
        }
    }

    @Benchmark
    public Game atOnce() {
        Game game = start.copy();
        inputs.forEach(game::play);
        return game;
    }

    @Benchmark
    public Game inBatches(Blackhole answers) {
        Game game = start.copy();
        int batchEnd = TICKS_IN_A_BATCH;
        for (Input input : inputs) {
            if (input.tick() >= batchEnd) {
                answers.consume(game.state());
                game = game.copy();
                batchEnd = input.tick() + TICKS_IN_A_BATCH;
            }
            game.play(input);
        }
        return game;
    }
}
