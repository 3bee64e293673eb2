package dev.gemfall.benchmarks;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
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

/** The time and memory of whole games, as the level grows and as the game does. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the setup.
public class ScaleBenchmark {
    /** A board's side and its moves, or a pool's objects and its seconds. */
    @Param({"board 5 25", "board 9 25", "board 16 25", "board 9 250", "pool 15 60", "pool 150 60", "pool 15 600"})
    public String size;

    private Game start;
    private List<List<Input>> batches;
    private Game end;

    @Setup
    public void playOnce() {
        List<String> words = TextSplitter.list(size, ' ');
        int level = Integer.parseInt(words.get(1));
        int length = Integer.parseInt(words.get(2));
        PlayedGame played =
                words.get(0).equals("pool") ? PlayedGame.inPool(level, length) : PlayedGame.onBoard(level, length);
        start = played.start();
        batches = played.batches();
        end = replay();
    }

    /** As the server does: each batch on a copy, with its events and the state that follows. */
    @Benchmark
    public void play(Blackhole answers) {
        Game game = start;
        for (List<Input> batch : batches) {
            game = game.copy();
            List<Event> events = new ArrayList<>();
            for (Input input : batch) {
                game.play(input, events);
            }
            answers.consume(events);
            answers.consume(game.state());
        }
    }

    @Benchmark
    public Game replay() {
        Game game = start.copy();
        for (List<Input> batch : batches) {
            batch.forEach(game::play);
        }
        return game;
    }

    /** What this allocates is what a game holds at its end. */
    @Benchmark
    @Warmup(iterations = 1, time = 300, timeUnit = TimeUnit.MILLISECONDS)
    @Measurement(iterations = 1, time = 300, timeUnit = TimeUnit.MILLISECONDS)
    public Game copy() {
        return end.copy();
    }
}
