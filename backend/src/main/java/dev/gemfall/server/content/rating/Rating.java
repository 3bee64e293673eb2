package dev.gemfall.server.content.rating;

import dev.gemfall.rules.bot.BotStatistics;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.game.Input;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the bots fared on a level. docs/designers/ratings.md describes every field.
 *
 * @param bot whose figures all but {@code bots} are; the replay is another's only if this one never won
 */
public record Rating(
        @Schema(example = Rating.NOTE) String note,
        @Schema(example = "greedy") String bot,
        @Schema(example = "500") int games,
        @Schema(example = "310") int wins,
        @Schema(example = "0.62") double winRate,
        @Schema(example = "0.577") double winRateLow,
        @Schema(example = "0.661") double winRateHigh,
        @Schema(example = "moves") String unit,
        @Schema(example = "25") @Nullable Integer limit,
        List<CurvePoint> curve,
        List<LimitForRate> limitFor,
        @Schema(example = "0.04") double shufflesPerGame,

        @ArraySchema(schema = @Schema(example = "2600")) @Nullable
        List<Integer> suggestedStars,

        @Nullable WinningReplay replay,
        List<BotFigures> bots) {
    static final String NOTE = "These are bots' rates, not people's: use them to compare levels.";

    /** {@code wins} took exactly this limit; {@code winRate} is what the level would have with it. */
    public record CurvePoint(
            @Schema(example = "25") int limit,
            @Schema(example = "21") int wins,
            @Schema(example = "0.62") double winRate) {}

    public record LimitForRate(
            @Schema(example = "0.6") double winRate,
            @Schema(example = "25") @Nullable Integer limit) {}

    public record WinningReplay(@Schema(example = "17") int seed, List<Map<String, Object>> inputs) {}

    public record BotFigures(
            @Schema(example = "greedy") String bot,
            @Schema(example = "500") int games,
            @Schema(example = "310") int wins,
            @Schema(example = "0.62") double winRate,
            @Schema(example = "0.577") double winRateLow,
            @Schema(example = "0.661") double winRateHigh) {}

    static Rating of(Playtest level, BotStrength bot, int gamesAsked, List<BotStatistics> tallies) {
        BotStatistics asked =
                tallies.stream().filter(tally -> tally.bot() == bot).findFirst().orElseThrow();
        return new Rating(
                note(level, asked, gamesAsked),
                bot.word(),
                asked.games(),
                asked.wins(),
                asked.winRate(),
                asked.winRateLow(),
                asked.winRateHigh(),
                level.countsSeconds() ? "seconds" : "moves",
                level.limit() == 0 ? null : level.limit(),
                asked.curve().stream()
                        .map(point -> new CurvePoint(point.limit(), point.wins(), point.winRate()))
                        .toList(),
                IntStream.range(1, 10)
                        .mapToObj(tenths -> new LimitForRate(tenths / 10.0, asked.limitFor(tenths / 10.0)))
                        .toList(),
                asked.shufflesPerGame(),
                asked.suggestedStars(),
                firstReplay(Stream.concat(Stream.of(asked), tallies.stream())),
                tallies.stream().map(Rating::figures).toList());
    }

    private static String note(Playtest level, BotStatistics asked, int gamesAsked) {
        StringBuilder note = new StringBuilder(NOTE);
        if (!level.hasGoals()) {
            note.append(" The level has no goals, so its games end without a win.");
        }
        if (asked.games() < gamesAsked) {
            note.append(" The bound on work allowed %s of the %s games.".formatted(asked.games(), gamesAsked));
        }
        if (asked.cutShort() > 0) {
            note.append(" Games that were too long to finish count as lost: %s.".formatted(asked.cutShort()));
        }
        return note.toString();
    }

    private static @Nullable WinningReplay firstReplay(Stream<BotStatistics> tallies) {
        return tallies.flatMap(tally -> Stream.ofNullable(tally.shortestWin()))
                .findFirst()
                .map(win -> new WinningReplay(
                        win.seed(), win.inputs().stream().map(Input::toTree).toList()))
                .orElse(null);
    }

    private static BotFigures figures(BotStatistics tally) {
        return new BotFigures(
                tally.bot().word(),
                tally.games(),
                tally.wins(),
                tally.winRate(),
                tally.winRateLow(),
                tally.winRateHigh());
    }
}
