package dev.gemfall.rules.testing;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Random levels and random inputs for them, the same for a seed on every run. */
public final class RandomGames {
    private final SplittableRandom random;

    public RandomGames(long seed) {
        random = new SplittableRandom(seed);
    }

    public Map<String, Object> level() {
        return new RandomLevels(random).next();
    }

    /** A legal move, or a wait if the time is up; null if the game is over. */
    public MatchInput move(MatchGame game) {
        int[] moves = new int[Move.MOST];
        int count = game.listMoves(moves);
        if (count > 0 && game.position().limit().isUsedUp()) {
            return new MatchInput.Command(
                    MatchInput.Verb.WAIT, game.position().limit().readyAt());
        }
        return count == 0 ? null : MatchInput.of(moves[random.nextInt(count)], timelyTick(game));
    }

    /** A booster, on the board and in time, which may have no effect. */
    public MatchInput booster(MatchGame game) {
        Booster booster = List.of(Booster.values()).get(random.nextInt(Booster.values().length));
        Grid grid = game.level().grid();
        Position at = new Position(random.nextInt(grid.columns()), random.nextInt(grid.rows()));
        return new MatchInput.Boost(booster, booster.isAimed() ? at : null, timelyTick(game));
    }

    /** Any input that is well formed, legal or not. */
    public MatchInput anything(MatchGame game) {
        int tick = Math.max(
                Input.NO_TICK, game.position().limit().readyAt() + random.nextInt(-20, chance(90) ? 100 : 3000));
        Grid grid = game.level().grid();
        Position from = new Position(random.nextInt(-1, grid.columns() + 1), random.nextInt(-1, grid.rows() + 1));
        Position to = new Position(from.column() + random.nextInt(-1, 2), from.row() + random.nextInt(-1, 2));
        MatchInput.Verb[] verbs = MatchInput.Verb.values();
        return switch (random.nextInt(6)) {
            case 0 -> new MatchInput.Command(verbs[random.nextInt(verbs.length)], tick);
            case 1 -> new MatchInput.Tap(from, tick);
            case 2, 3 -> booster(game);
            default -> new MatchInput.Swap(from, to, tick);
        };
    }

    public int draw() {
        return random.nextInt();
    }

    public boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private int timelyTick(MatchGame game) {
        MoveOrTimeLimit limit = game.position().limit();
        return limit.isTimed()
                ? Math.max(limit.readyAt(), Math.min(limit.deadline() - 1, limit.readyAt() + random.nextInt(60)))
                : Input.NO_TICK;
    }
}
