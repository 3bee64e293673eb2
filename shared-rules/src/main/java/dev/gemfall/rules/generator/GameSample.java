package dev.gemfall.rules.generator;

import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The greedy bot's games on one level. It never looks at the limit, so each game tells the result under every limit. */
final class GameSample {
    /** The first games go on far past the limit, to show how the losses end. */
    static final int LONG_GAMES = 96;

    private static final int LOST = Integer.MAX_VALUE;

    private final EditableLevel level;
    private final LimitRange range;
    private final double wanted;

    /** The limit that each game needed, ascending. */
    private final List<Integer> needed = new ArrayList<>();

    /** Every game went on up to this limit. */
    private int horizon;

    private int shuffles;
    private int moves;

    GameSample(EditableLevel level, LimitRange range, double wanted) {
        this.level = level;
        this.range = range;
        this.wanted = wanted;
        horizon = Numbers.cappedSum(range.most(), range.most());
    }

    void grow(GeneratorGames games, int size) {
        if (size() >= LONG_GAMES) {
            horizon = Math.min(Math.min(horizon, range.most()), limit() + 1 + limit() / 10);
        }
        for (BotGameOutcome game : games.play(level.with(range.key(), horizon), BotStrength.GREEDY, size - size())) {
            needed.add(game.needed() == BotGameOutcome.NEVER ? LOST : game.needed());
            shuffles += game.shuffles();
            moves += game.inputs().size();
        }
        Collections.sort(needed);
    }

    int size() {
        return needed.size();
    }

    /** The limit whose win rate is nearest to the one wanted. */
    int limit() {
        int reaching = Math.max(range.least(), Math.min(Math.min(horizon, range.most()), neededBy(wanted)));
        boolean lessIsNearer = reaching > range.least() && wanted - winRate(reaching - 1) < winRate(reaching) - wanted;
        return lessIsNearer ? reaching - 1 : reaching;
    }

    EditableLevel withLimit() {
        return level.with(range.key(), limit());
    }

    double winRate() {
        return winRate(limit());
    }

    /** Above 0 if the level is too easy. */
    double error() {
        return winRate() - wanted;
    }

    double shufflesPerMove() {
        return (double) shuffles / Math.max(1, moves);
    }

    /** How many times as long a slow game takes as a quick one. Near 1, wins come late and losses come close. */
    double spread() {
        return (double) neededBy(0.8) / neededBy(0.2);
    }

    private double winRate(int limit) {
        int wins = 0;
        while (wins < size() && needed.get(wins) <= limit) {
            wins++;
        }
        return (double) wins / Math.max(1, size());
    }

    private int neededBy(double share) {
        return needed.isEmpty() ? LOST : needed.get(Math.max(0, (int) Math.ceil(share * size()) - 1));
    }
}
