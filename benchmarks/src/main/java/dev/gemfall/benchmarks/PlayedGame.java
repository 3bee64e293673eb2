package dev.gemfall.benchmarks;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.GrabbingHand;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game at its start, and the inputs that were then played, in the batches in which a client would send them. */
record PlayedGame(Game start, List<List<Input>> batches) {
    private static final int TICKS_BETWEEN_PUSHES = 30;

    /** In thousandths. No push this short is fast enough to merge, so the pool stays as full as it is. */
    private static final int LONGEST_PUSH = 200;

    /** Random moves on a square board with bonuses. */
    static PlayedGame onBoard(int side, int moves) {
        MatchGame game =
                (MatchGame) Replay.of(Levels.read(BenchmarkLevels.plain(side, true)), 1, Stakes.REAL, List.of());
        PlayedGame played = new PlayedGame(game.copy(), new ArrayList<>());
        Rng rng = new Rng(1);
        int[] found = new int[Move.MOST];
        while (played.batches.size() < moves) {
            played.add(game, List.of(MatchInput.of(found[rng.below(game.listMoves(found))], Input.NO_TICK)));
        }
        return played;
    }

    /** Once all objects have dropped, one is pushed every half second. */
    static PlayedGame inPool(int objects, int seconds) {
        Level level = Levels.read(Map.of("maxObjectLevel", 3, "maxProducedObjectCount", objects));
        PoolGame game = (PoolGame) Replay.of(level, 1, Stakes.REAL, List.of());
        while (game.position().toDrop() > 0) {
            game.play(new PoolInput.Wait(game.position().tick() + 5 * Input.TICKS_PER_SECOND));
        }
        PlayedGame played = new PlayedGame(game.copy(), new ArrayList<>());
        Rng rng = new Rng(1);
        while (played.batches.size() * TICKS_BETWEEN_PUSHES < seconds * Input.TICKS_PER_SECOND) {
            played.add(game, push(game.position(), rng));
        }
        if (game.position().world().balls().size() < 0.9 * objects) {
            throw new IllegalStateException("Too many objects have merged");
        }
        return played;
    }

    private static List<Input> push(PoolState pool, Rng rng) {
        List<Ball> balls = pool.world().balls();
        Ball ball = balls.get(rng.below(balls.size()));
        return List.of(
                new PoolInput.Grab(ball.id(), pool.tick()),
                PoolInput.Drag.towards(ball.x() + offset(rng), ball.z() + offset(rng), pool.tick()),
                new PoolInput.Release(pool.tick() + GrabbingHand.TICKS_PER_DRAG),
                new PoolInput.Wait(pool.tick() + TICKS_BETWEEN_PUSHES));
    }

    private static double offset(Rng rng) {
        return (rng.below(2 * LONGEST_PUSH + 1) - LONGEST_PUSH) / (double) PoolDimensions.THOUSANDTHS;
    }

    private void add(Game game, List<Input> batch) {
        batch.forEach(game::play);
        batches.add(batch);
    }
}
