package dev.gemfall.benchmarks;

import dev.gemfall.rules.bot.strategy.BoardPlaytest;
import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.generator.LevelGenerator;
import dev.gemfall.rules.generator.RoadPlan;
import dev.gemfall.rules.generator.Thing;
import dev.gemfall.rules.match.level.LessonNames;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Times an order of fifty levels, and rates generated levels afresh beside the campaign's. All on two threads. */
public final class GeneratorBenchmark {
    private static final Path CAMPAIGN = Path.of("../db/content/levels");
    private static final int THREADS = 2;
    private static final int FIFTY = 50;
    private static final int ROAD_LEVELS = 30;
    private static final List<Double> RATES = List.of(0.2, 0.35, 0.5, 0.65, 0.8, 0.95);

    // As in a rating.
    private static final int GAMES = 500;
    private static final int LOOKAHEAD_GAMES = 30;
    private static final int RANDOM_GAMES = 100;

    /** The moves that an {@code extra} gives. */
    private static final int CLOSE = 5;

    /** In an easier level the limit is generous by design, so that wins are not late. */
    private static final double CHALLENGING = 0.9;

    private record Made(double asked, Map<String, Object> level) {
        static Made of(GenerationOrder order, int index) {
            return new Made(
                    order.winRate(),
                    new LevelGenerator(order).make(index, () -> {}).level());
        }
    }

    /** A level's games on the seeds of a rating, which the generator never uses. */
    private record Rated(Playtest level, List<BotGameOutcome> games) {
        static Rated of(Object document) {
            Playtest level = new BoardPlaytest(MatchLevelReader.read(document));
            return new Rated(level, play(level, BotStrength.GREEDY, GAMES));
        }

        static List<BotGameOutcome> play(Playtest level, BotStrength bot, int games) {
            return IntStream.rangeClosed(1, games)
                    .mapToObj(seed -> level.play(bot, seed, bot == BotStrength.GREEDY, new EffortCounter()))
                    .toList();
        }

        static IntStream neededWithin(List<BotGameOutcome> games, int limit) {
            return games.stream()
                    .mapToInt(BotGameOutcome::needed)
                    .filter(needed -> needed != BotGameOutcome.NEVER && needed <= limit);
        }

        double winRate() {
            return winRateWithin(level.limit());
        }

        double winRateWithin(int limit) {
            return (double) neededWithin(games, limit).count() / GAMES;
        }

        double winRateOf(BotStrength bot, int count) {
            return (double) neededWithin(play(level, bot, count), level.limit()).count() / count;
        }

        double shareOfMovesUsedInAWin() {
            return neededWithin(games, level.limit()).average().orElse(0) / level.limit();
        }

        double shareOfCloseLosses() {
            return (winRateWithin(level.limit() + CLOSE) - winRate()) / (1 - winRate());
        }

        double shuffles() {
            return games.stream().mapToInt(BotGameOutcome::shuffles).average().orElseThrow();
        }
    }

    private GeneratorBenchmark() {}

    public static void main(String[] ignored) throws IOException {
        List<Object> campaign;
        try (Stream<Path> files = Files.list(CAMPAIGN)) {
            campaign = files.sorted()
                    .map(file -> JsonMapper.shared().readValue(file, Object.class))
                    .toList();
        }
        ForkJoinPool pool = new ForkJoinPool(THREADS);
        pool.submit(() -> measure(campaign)).join();
        pool.shutdown();
    }

    private static void measure(List<Object> campaign) {
        GenerationOrder fifty = order(0.6, List.of("box", "cherry"), 1);
        List<Rated> generated = new ArrayList<>(measure("Boxes and cherries at 60%", FIFTY, i -> Made.of(fifty, i)));

        List<String> things = Thing.words();
        generated.addAll(measure(
                "Each thing alone and in a pair, at 20 to 95%",
                2 * things.size(), i -> {
                    List<String> asked = i < things.size()
                            ? List.of(things.get(i))
                            : List.of(things.get(i - things.size()), things.get((7 * i + 3) % things.size()));
                    return Made.of(order(RATES.get((i + i / things.size() * 3) % RATES.size()), asked, i), 0);
                }));
        generated.addAll(measure(
                "The road from level 81",
                ROAD_LEVELS,
                i -> Made.of(RoadPlan.orderFor(campaign.size() + 1 + i, LessonNames.all(), 1), 0)));

        describe("Generated", generated);
        describe("Campaign", campaign.parallelStream().map(Rated::of).toList());
    }

    private static List<Rated> measure(String title, int count, IntFunction<Made> maker) {
        long start = System.nanoTime();
        double cpuBefore = cpuSeconds();
        List<Made> levels = IntStream.range(0, count).parallel().mapToObj(maker).toList();
        double seconds = (System.nanoTime() - start) / 1e9;
        double cpu = cpuSeconds() - cpuBefore;
        List<Rated> rated =
                levels.parallelStream().map(made -> Rated.of(made.level())).toList();
        // In whole games, so that exactly 5 points count as within.
        long[] misses = IntStream.range(0, count)
                .mapToLong(i -> Math.round(
                        Math.abs(rated.get(i).winRate() - levels.get(i).asked()) * GAMES))
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%s: %d levels in %.1f s, with %.1f s of CPU; %d within 5 points, the furthest %.1f off%n",
                title,
                count,
                seconds,
                cpu,
                Arrays.stream(misses).filter(miss -> miss <= GAMES / 20).count(),
                100.0 * misses[count - 1] / GAMES);
        return rated;
    }

    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    private static void describe(String title, List<Rated> all) {
        List<Rated> levels = all.stream()
                .filter(rated -> !rated.level().countsSeconds() && rated.winRate() < CHALLENGING)
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%s, %d levels won under 90%%: random wins %.0f%%, greedy %.0f%%, lookahead %.0f%%; %.2f shuffles a game;"
                        + " a win uses %.0f%% of the moves; %.0f%% of losses lack at most 5 moves%n",
                title,
                levels.size(),
                100 * mean(levels, rated -> rated.winRateOf(BotStrength.RANDOM, RANDOM_GAMES)),
                100 * mean(levels, Rated::winRate),
                100 * mean(levels, rated -> rated.winRateOf(BotStrength.LOOKAHEAD, LOOKAHEAD_GAMES)),
                mean(levels, Rated::shuffles),
                100 * mean(levels, Rated::shareOfMovesUsedInAWin),
                100 * mean(levels, Rated::shareOfCloseLosses));
    }

    private static double mean(List<Rated> levels, ToDoubleFunction<Rated> figure) {
        return levels.parallelStream().mapToDouble(figure).average().orElseThrow();
    }

    private static GenerationOrder order(double winRate, List<String> things, int seed) {
        return GenerationOrder.read(Map.of("winRate", winRate, "things", things, "seed", seed));
    }
}
