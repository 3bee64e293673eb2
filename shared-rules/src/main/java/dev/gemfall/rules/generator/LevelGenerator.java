package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.tree.DocumentKey;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the levels of an order. It drafts a level, has the greedy bot try it, and drafts a heavier or a lighter one
 * until one can be tuned to the win rate. The longer that takes, the less choosy it becomes.
 */
public final class LevelGenerator {
    private static final int MOST_ATTEMPTS = 80;

    /** After so many drafts, any limit from 15 to 35 will do, and so will an added goal of gems. */
    private static final int CHOOSY_ATTEMPTS = 10;

    /** Each failed draft adds this much to how stuck or lucky the next may be. */
    private static final double LENIENCE_FOR_AN_ATTEMPT = 0.04;

    private static final int ATTEMPTS_TO_RETUNE = 6;
    private static final EditableLevel NOTHING = new EditableLevel(new LinkedHashMap<>());

    private final GenerationOrder order;

    public LevelGenerator(GenerationOrder order) {
        this.order = order;
    }

    /**
     * The same level for an order and index everywhere. Any number of threads may call it at once.
     *
     * @param afterEachGame may throw to cancel
     * @throws ImpossibleOrder if a bounded search finds no such level
     */
    public GeneratedLevel make(int index, Runnable afterEachGame) {
        Rng rng = new Rng(new Rng(order.seed()).state() + index);
        GeneratorGames games = new GeneratorGames(afterEachGame);
        EditableLevel given = order.retune();
        return given == null ? create(index, rng, games) : retune(given, rng, games);
    }

    private GeneratedLevel create(int index, Rng rng, GeneratorGames games) {
        LevelDrafter drafter = new LevelDrafter(order, index, rng);
        LevelTuner tuner = new LevelTuner(games, order.winRate());
        EditableLevel fixed = Objects.requireNonNullElse(order.finish(), NOTHING);
        int weight = order.winRate() < 0.4 ? 1 : 0;
        String unsound = "";
        LevelTuner.Result nearest = null;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && !games.isUsedUp(); attempt++) {
            EditableLevel draft;
            try {
                draft = drafter.draft(attempt, weight);
            } catch (ImpossibleOrder failed) {
                unsound = String.valueOf(failed.getMessage());
                weight = attempt % 4 == 3 ? Math.max(-LevelDrafter.MOST_WEIGHT, weight - 1) : weight;
                continue;
            }
            boolean choosy = attempt < CHOOSY_ATTEMPTS;
            LimitRange range = LimitRange.of(order, !choosy);
            DifficultySteps steps = new DifficultySteps(draft, fixed);
            if (!choosy || weight == LevelDrafter.MOST_WEIGHT || (range.isFixed() && attempt > 2)) {
                steps.addGemGoal(rng);
            }
            if (!choosy && weight == -LevelDrafter.MOST_WEIGHT) {
                steps.addPartialGoals();
            }
            // A designer's own board may be as stuck or as lucky as it is.
            double lenience = !choosy && order.finish() != null
                    ? Double.POSITIVE_INFINITY
                    : 1 + LENIENCE_FOR_AN_ATTEMPT * attempt;
            LevelTuner.Result result = tuner.tune(steps, range, lenience);
            LevelTuner.Miss miss = result.miss();
            if (miss == null) {
                return completed(result.sample(), fixed, tuner);
            }
            nearest = nearer(nearest, result);
            weight += miss == LevelTuner.Miss.TOO_EASY
                    ? 1
                    : miss == LevelTuner.Miss.TOO_HARD || miss == LevelTuner.Miss.OFTEN_STUCK ? -1 : 0;
            weight = Math.max(-LevelDrafter.MOST_WEIGHT, Math.min(LevelDrafter.MOST_WEIGHT, weight));
        }
        throw new ImpossibleOrder(nearest == null ? unsound : reason(nearest));
    }

    private GeneratedLevel retune(EditableLevel level, Rng rng, GeneratorGames games) {
        DifficultySteps steps = new DifficultySteps(level, NOTHING);
        steps.addGemGoal(rng);
        steps.addPartialGoals();
        LevelTuner tuner = new LevelTuner(games, order.winRate());
        LevelTuner.Result nearest = null;
        for (int attempt = 0; nearest == null || (attempt < ATTEMPTS_TO_RETUNE && !games.isUsedUp()); attempt++) {
            LevelTuner.Result result = tuner.tune(steps, LimitRange.of(order, true), Double.POSITIVE_INFINITY);
            if (result.miss() == null) {
                return completed(result.sample(), NOTHING, tuner);
            }
            nearest = nearer(nearest, result);
        }
        throw new ImpossibleOrder(reason(nearest));
    }

    /** With its stars, and its keys in the order of an export. */
    private static GeneratedLevel completed(GameSample sample, EditableLevel fixed, LevelTuner tuner) {
        EditableLevel level = sample.withLimit();
        if (fixed.list("stars").isEmpty()) {
            level = level.with("stars", tuner.stars(level));
        }
        Map<String, Object> sorted = new LinkedHashMap<>();
        for (DocumentKey<?> key : MatchKeys.ALL) {
            Object value = level.get(key.name());
            if (value != null) {
                sorted.put(key.name(), value);
            }
        }
        sorted.putAll(level.keys());
        return new GeneratedLevel(sorted, Math.floor(sample.winRate() * 1000 + 0.5) / 1000);
    }

    private LevelTuner.Result nearer(LevelTuner.@Nullable Result one, LevelTuner.Result other) {
        boolean otherIsNearer = one == null
                || Math.abs(other.sample().winRate() - order.winRate())
                        <= Math.abs(one.sample().winRate() - order.winRate());
        return one == null || otherIsNearer ? other : one;
    }

    private String reason(LevelTuner.Result nearest) {
        String failure = "No level was found that the greedy bot wins " + percent(order.winRate()) + " of the time in "
                + LimitRange.of(order, true) + ". ";
        String rate = "The nearest was won about " + percent(nearest.sample().winRate()) + " of the time. ";
        boolean given = order.retune() != null || order.finish() != null;
        return failure
                + switch (Objects.requireNonNull(nearest.miss())) {
                    case TOO_EASY -> rate + "Ask for a higher win rate, fewer moves or more colours.";
                    case TOO_HARD ->
                        rate + "Ask for a lower win rate, more moves, or "
                                + (given ? "make the board or its goals easier." : "fewer things or colours.");
                    case OFTEN_STUCK ->
                        "Those that came near had no move too often. Ask for a larger board, or fewer things or colours.";
                    case TOO_MUCH_LUCK ->
                        "Those that came near were decided by luck. Ask for more moves or other things.";
                    case BETWEEN_LIMITS -> rate + "Try another seed, or a slightly different win rate.";
                };
    }

    private static String percent(double share) {
        return (int) (share * 100 + 0.5) + "%";
    }
}
