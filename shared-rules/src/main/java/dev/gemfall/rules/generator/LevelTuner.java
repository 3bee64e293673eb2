package dev.gemfall.rules.generator;

import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.match.editing.EditableLevel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Looks among a level's steps for one that has the win rate wanted at a whole limit. A step gets more games only while
 * it may still be the one, so most cost a few dozen and only the last costs over a thousand.
 */
final class LevelTuner {
    private static final int FIRST_GAMES = 24;
    private static final int LEAST_GAMES = 500;
    private static final int MOST_PROBES = 50;
    private static final int FIRST_STRIDE = 2;

    /** A longer one would leap over the least change that will do. */
    private static final int LONGEST_STRIDE = 4;

    /** The standard error of the last sample: half that of a rating's 500 games. */
    private static final double SAMPLING_ERROR = 0.011;

    private static final double GAMES_THAT_DOUBLE_THE_TOLERANCE = 12_000;
    private static final double MOST_TOLERANCE = 0.03;

    /** A step is left once its sample is so many standard errors outside the tolerance. */
    private static final double DOUBT = 1.2;

    /** A miss by more than this is not one of rounding to a whole limit. */
    private static final double FAR = 0.08;

    // What a level must keep to before any lenience. Most of the campaign does.
    private static final double MOST_SHUFFLES_PER_MOVE = 0.014;
    private static final double MOST_SPREAD = 1.7;
    private static final double MOST_SHARE_OF_RANDOM_WINS = 0.3;

    private static final int WINS_FOR_STARS = 72;

    /** Why a level was not taken. */
    enum Miss {
        TOO_EASY,
        TOO_HARD,
        OFTEN_STUCK,
        TOO_MUCH_LUCK,
        BETWEEN_LIMITS
    }

    /** @param miss null if the sample is complete and its level will do */
    record Result(GameSample sample, @Nullable Miss miss) {}

    private final GeneratorGames games;
    private final double wanted;
    private final double tolerance;
    private final int fullSize;

    /** @param tolerance how far the sample may be from the rate wanted, which grows as games are spent */
    LevelTuner(GeneratorGames games, double wanted, double tolerance) {
        this.tolerance = tolerance;
        this.games = games;
        this.wanted = wanted;
        fullSize = Math.max(LEAST_GAMES, (int) (wanted * (1 - wanted) / (SAMPLING_ERROR * SAMPLING_ERROR)));
    }

    /** @param lenience 1 or more: how many times as stuck or as lucky as usual the level may be */
    Result tune(DifficultySteps steps, LimitRange range, double lenience) {
        Map<Integer, GameSample> samples = new LinkedHashMap<>();
        int step = steps.start();
        int stride = 0;
        for (int probe = 1; ; probe++) {
            EditableLevel level = steps.get(step);
            GameSample sample = samples.computeIfAbsent(step, unused -> new GameSample(level, range, wanted));
            Miss miss = examine(sample, lenience);
            if (miss == null || miss == Miss.OFTEN_STUCK || miss == Miss.TOO_MUCH_LUCK) {
                return new Result(sample, miss);
            }
            int direction = sample.error() > 0 ? 1 : -1;
            int first = miss == Miss.BETWEEN_LIMITS ? 1 : FIRST_STRIDE;
            int length = stride == 0 ? first : stride * direction > 0 ? 2 * Math.abs(stride) : Math.abs(stride) / 2;
            stride = direction * Math.max(1, Math.min(LONGEST_STRIDE, length));
            int next = Math.max(0, Math.min(steps.size() - 1, step + stride));
            // A step that was left after few games deserves another look.
            GameSample earlier = samples.get(next);
            boolean ruledOut = next == step || (earlier != null && earlier.size() > 2 * GameSample.LONG_GAMES);
            if (ruledOut || probe == MOST_PROBES || games.isUsedUp()) {
                return new Result(sample, miss);
            }
            step = next;
        }
    }

    /** The scores that three wins in four, and one in six, reach, as in the campaign. */
    List<Integer> stars(EditableLevel level) {
        List<Integer> scores = new ArrayList<>();
        for (BotGameOutcome game : games.playFinished(level, (int) (WINS_FOR_STARS / wanted))) {
            if (game.needed() != BotGameOutcome.NEVER) {
                scores.add(game.score());
            }
        }
        Collections.sort(scores);
        return scores.isEmpty()
                ? List.of()
                : List.of(roundedDown(scores.get(scores.size() / 4)), roundedDown(scores.get(scores.size() * 5 / 6)));
    }

    private @Nullable Miss examine(GameSample sample, double lenience) {
        while (true) {
            int size = sample.size();
            int more = size < GameSample.LONG_GAMES ? Math.max(FIRST_GAMES, size) : size / 3;
            sample.grow(games, Math.min(fullSize, size + more));
            double error = sample.error();

            double doubt = sample.size() == fullSize
                    ? 0
                    : DOUBT * Math.sqrt(wanted * (1 - wanted) / Math.max(1, sample.size()));
            if (Math.abs(error) > toleranceNow() + doubt || games.isUsedUp()) {
                return Math.abs(error) < FAR ? Miss.BETWEEN_LIMITS : error > 0 ? Miss.TOO_EASY : Miss.TOO_HARD;
            }
            Miss flaw = sample.size() <= GameSample.LONG_GAMES ? flawOf(sample, lenience) : null;
            if (flaw != null || sample.size() == fullSize) {
                return flaw;
            }
        }
    }

    private double toleranceNow() {
        double grown = tolerance * (1 + games.played() / GAMES_THAT_DOUBLE_THE_TOLERANCE);
        return games.isHalfUsedUp() ? MOST_TOLERANCE : Math.min(MOST_TOLERANCE, grown);
    }

    private @Nullable Miss flawOf(GameSample sample, double lenience) {
        // A small sample must be further out before it is believed.
        double allowed = lenience * Math.sqrt(Math.sqrt((double) GameSample.LONG_GAMES / sample.size()));
        if (sample.shufflesPerMove() > MOST_SHUFFLES_PER_MOVE * allowed * allowed) {
            return Miss.OFTEN_STUCK;
        }
        if (sample.spread() - 1 > (MOST_SPREAD - 1) * allowed) {
            return Miss.TOO_MUCH_LUCK;
        }
        if (sample.size() < GameSample.LONG_GAMES) {
            return null;
        }
        List<BotGameOutcome> random = games.play(sample.withLimit(), BotStrength.RANDOM, 2 * FIRST_GAMES);
        random.removeIf(game -> game.needed() == BotGameOutcome.NEVER);
        return random.size() > 2 * FIRST_GAMES * wanted * MOST_SHARE_OF_RANDOM_WINS * allowed
                ? Miss.TOO_MUCH_LUCK
                : null;
    }

    /** To two significant digits. */
    private static int roundedDown(int score) {
        return score < 100 ? score : 10 * roundedDown(score / 10);
    }
}
