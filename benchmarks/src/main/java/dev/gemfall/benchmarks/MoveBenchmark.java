package dev.gemfall.benchmarks;

import dev.gemfall.rules.match.level.MatchLevelReader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Moves a second on 9×9 with six colours: list all moves, pick one at random, and resolve it. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class MoveBenchmark {
    private final PlainBoard baseline = new PlainBoard();
    private final RandomPlayer plain = endless(false);
    private final RandomPlayer withBonuses = endless(true);
    private final RandomPlayer withEveryKind = new RandomPlayer(BenchmarkLevels.everyKind(), 25);

    @Benchmark
    public int baseline() {
        return baseline.move();
    }

    @Benchmark
    public int engine() {
        return plain.move();
    }

    @Benchmark
    public int engineWithBonuses() {
        return withBonuses.move();
    }

    @Benchmark
    public int engineWithEveryKind() {
        return withEveryKind.move();
    }

    private static RandomPlayer endless(boolean bonuses) {
        return new RandomPlayer(MatchLevelReader.read(BenchmarkLevels.plain(9, bonuses)), Integer.MAX_VALUE);
    }
}
