package dev.gemfall.benchmarks;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.Resolver;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Moves a second on 9×9 with six colours: list all moves, pick one at random, and resolve it. */
@State(Scope.Thread)
@Fork(5)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class MoveBenchmark {
    private final PlainBoard baseline = new PlainBoard();
    private final RandomPlayer plain = new RandomPlayer(false);
    private final RandomPlayer withBonuses = new RandomPlayer(true);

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

    /** Plays an endless level through the resolver that every game uses. */
    private static final class RandomPlayer {
        private final MatchState state;
        private final Resolver resolver;
        private final Rng rng = new Rng(1);
        private final int[] moves = new int[Move.MOST];

        RandomPlayer(boolean bonuses) {
            state = new MatchState(
                    MatchLevelReader.read(Map.of("columns", 9, "rows", 9, "gems", "0-5", "bonuses", bonuses)));
            resolver = new Resolver(state);
            resolver.start(1);
        }

        int move() {
            resolver.move(moves[rng.below(resolver.listMoves(moves))]);
            return state.chain();
        }
    }
}
