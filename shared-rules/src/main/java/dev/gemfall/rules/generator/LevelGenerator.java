package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.tree.DocumentKey;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Makes the levels of an order. It drafts a level, has the greedy bot try it, and drafts a heavier or a lighter one
 * until one can be tuned to the win rate. The longer that takes, the less choosy it becomes.
 */
public final class LevelGenerator {
    private static final int MOST_ATTEMPTS = 100;

    /** The first drafts must have a limit well inside the range. */
    private static final int CHOOSY_ATTEMPTS = 12;

    /** Later ones may be tuned far from how they were drawn, and get a goal of gems or goals of less than all. */
    private static final int ATTEMPTS_WITH_PLAIN_GOALS = 30;

    /** Each failed draft adds this much to how stuck or lucky the next may be. */
    private static final double LENIENCE_FOR_AN_ATTEMPT = 0.03;

    private static final int FEW_STEPS = 2;
    private static final int MANY_STEPS = 40;
    private static final int STEPS_TO_HALF = 12;
    private static final int ROUND_GEMS = 5;
    private static final int ATTEMPTS_TO_RETUNE = 12;

    /** How far the generator's own games may be from the win rate. */
    private static final double TOLERANCE = 0.015;

    /** For when no other limit or no other board can be tried. */
    private static final double WIDE_TOLERANCE = 0.018;

    private final GenerationOrder order;
    private final LimitRange range;

    /** What must stay as it is: the level to finish, or else nothing. */
    private final EditableLevel fixed;

    public LevelGenerator(GenerationOrder order) {
        this.order = order;
        range = LimitRange.of(order);
        fixed = Objects.requireNonNullElse(order.finish(), new EditableLevel(new LinkedHashMap<>()));
    }

    /**
     * The same level for an order and index everywhere. Any number of threads may call it at once.
     *
     * @param index from 0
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
        LevelTuner tuner = new LevelTuner(games, order.winRate(), range.isFixed() ? WIDE_TOLERANCE : TOLERANCE);
        int weight = order.winRate() < 0.6 ? 1 : 0;
        String unsound = "";
        LevelTuner.Result nearest = null;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && !games.isUsedUp(); attempt++) {
            EditableLevel draft;
            try {
                draft = drafter.draft(attempt, weight);
            } catch (ImpossibleOrder failed) {
                unsound = String.valueOf(failed.getMessage());
                // Less of everything may fit, while a designer's goal may need more.
                weight = changed(weight, order.finish() != null ? rng.below(3) - 1 : attempt % 4 == 3 ? -1 : 0);
                continue;
            }
            // On a large board a few drafts take as much work as many on another.
            int tried = attempt + (games.isHalfUsedUp() ? ATTEMPTS_WITH_PLAIN_GOALS : 0);
            boolean choosy = tried < CHOOSY_ATTEMPTS;
            // A designer's own board may be as stuck or as lucky as it is.
            double lenience =
                    !choosy && order.finish() != null ? Double.POSITIVE_INFINITY : 1 + LENIENCE_FOR_AN_ATTEMPT * tried;
            LevelTuner.Result result =
                    tuner.tune(steps(draft, tried, weight, rng), choosy ? range.part(rng) : range, lenience);
            LevelTuner.Miss miss = result.miss();
            if (miss == null) {
                return completed(result.sample(), tuner);
            }
            nearest = nearest == null ? result : nearer(nearest, result);
            weight = switch (miss) {
                case TOO_EASY -> changed(weight, 1);
                case TOO_HARD, OFTEN_STUCK -> changed(weight, -1);
                // Drafts of one picture and weight are much alike, so the weight must not stay for long.
                case BETWEEN_LIMITS ->
                    changed(weight, attempt % 2 == 0 ? 0 : result.sample().error() > 0 ? 1 : -1);
                case TOO_MUCH_LUCK -> weight;
            };
        }
        throw new ImpossibleOrder(nearest == null ? unsound : reason(nearest));
    }

    private DifficultySteps steps(EditableLevel draft, int attempt, int weight, Rng rng) {
        boolean few = attempt < ATTEMPTS_WITH_PLAIN_GOALS && order.finish() == null;
        DifficultySteps steps = new DifficultySteps(draft, fixed, few ? FEW_STEPS : MANY_STEPS, few);
        if (attempt >= (order.finish() == null ? ATTEMPTS_WITH_PLAIN_GOALS : CHOOSY_ATTEMPTS)) {
            steps.addGemGoal(rng, range.isFixed() ? 1 : ROUND_GEMS);
            if (weight == -LevelDrafter.MOST_WEIGHT) {
                steps.addPartialGoals(STEPS_TO_HALF);
            }
        }
        return steps;
    }

    private static int changed(int weight, int by) {
        return Math.max(-LevelDrafter.MOST_WEIGHT, Math.min(LevelDrafter.MOST_WEIGHT, weight + by));
    }

    private GeneratedLevel retune(EditableLevel level, Rng rng, GeneratorGames games) {
        DifficultySteps steps = new DifficultySteps(level, fixed, MANY_STEPS, false);
        LevelTuner tuner = new LevelTuner(games, order.winRate(), WIDE_TOLERANCE);
        LevelTuner.Result nearest = tuner.tune(steps, range, Double.POSITIVE_INFINITY);
        steps.addGemGoal(rng, 1);
        steps.addPartialGoals(MANY_STEPS);
        for (int attempt = 1; nearest.miss() != null; attempt++) {
            if (attempt == ATTEMPTS_TO_RETUNE || games.isUsedUp()) {
                throw new ImpossibleOrder(reason(nearest));
            }
            LevelTuner.Result result = tuner.tune(steps, range, Double.POSITIVE_INFINITY);
            nearest = result.miss() == null ? result : nearer(nearest, result);
        }
        return completed(nearest.sample(), tuner);
    }

    /** With its stars, and its keys in the order of an export. */
    private GeneratedLevel completed(GameSample sample, LevelTuner tuner) {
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

    private static LevelTuner.Result nearer(LevelTuner.Result one, LevelTuner.Result other) {
        return Math.abs(one.sample().error()) < Math.abs(other.sample().error()) ? one : other;
    }

    private String reason(LevelTuner.Result nearest) {
        String failure = "No level was found that the greedy bot wins " + percent(order.winRate()) + " of the time in "
                + range + ". ";
        String rate = "The nearest was won about " + percent(nearest.sample().winRate()) + " of the time. ";
        boolean given = order.retune() != null || order.finish() != null;
        return failure
                + switch (Objects.requireNonNull(nearest.miss())) {
                    case TOO_EASY -> rate + "Ask for a higher win rate, fewer moves or more colours.";
                    case TOO_HARD ->
                        rate + "Ask for a lower win rate, more moves, or "
                                + (given ? "make the board or its goals easier." : "fewer things or colours.");
                    case OFTEN_STUCK ->
                        "Those that came near were often stuck. Ask for a larger board, or fewer things or colours.";
                    case TOO_MUCH_LUCK ->
                        "Those that came near were decided by luck. Ask for more moves or other things.";
                    case BETWEEN_LIMITS -> rate + "Try another seed, a slightly different win rate or a smaller board.";
                };
    }

    private static String percent(double share) {
        return (int) (share * 100 + 0.5) + "%";
    }
}
