package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.backoffice.statistics.Dashboard.CoinFlow;
import dev.gemfall.server.backoffice.statistics.Dashboard.DayFigures;
import dev.gemfall.server.backoffice.statistics.Dashboard.EventPlayers;
import dev.gemfall.server.backoffice.statistics.Dashboard.GamesOfKind;
import dev.gemfall.server.backoffice.statistics.Dashboard.ItemSales;
import dev.gemfall.server.backoffice.statistics.Dashboard.RangeTotals;
import dev.gemfall.server.backoffice.statistics.FigureStore.Grouping;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.liveops.event.EventSettings;
import dev.gemfall.server.liveops.event.LiveEvent;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Makes the dashboard's tables from the counts, all as of one moment. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
class DashboardReader {
    private final FigureStore figures;
    private final Settings settings;
    private final Clock clock;

    DashboardReader(FigureStore figures, Settings settings, Clock clock) {
        this.figures = figures;
        this.settings = settings;
        this.clock = clock;
    }

    Dashboard read(DayRange range) {
        List<DayFigures> days = days(range);
        return new Dashboard(
                range.from(),
                range.until(),
                LocalDate.now(clock),
                totals(range, days),
                totals(range.before(), days(range.before())),
                days,
                games(range),
                coins(range),
                sales(range),
                events(range));
    }

    List<DayFigures> days(DayRange range) {
        Counts active = figures.during(range, Figure.ACTIVE, Grouping.DAY);
        Counts joined = figures.during(range, Figure.JOINED, Grouping.DAY);
        Counts returned = figures.during(range, Figure.RETURNED, Grouping.DAY_AND_DETAIL);
        Counts games = figures.during(range, Figure.GAMES, Grouping.DAY_AND_SUBJECT);
        Counts coinsIn = figures.during(range, Figure.COINS_IN, Grouping.DAY);
        Counts coinsOut = figures.during(range, Figure.COINS_OUT, Grouping.DAY);
        return range.days()
                .map(day -> new DayFigures(
                        day,
                        active.of(day),
                        joined.of(day),
                        returnedAfter(1, day, returned),
                        returnedAfter(7, day, returned),
                        returnedAfter(30, day, returned),
                        games.of(day, Mode.MATCH.word()),
                        games.of(day, Mode.POOL.word()),
                        coinsIn.of(day),
                        coinsOut.of(day)))
                .toList();
    }

    List<GamesOfKind> games(DayRange range) {
        Counts games = figures.during(range, Figure.GAMES, Grouping.SUBJECT_AND_DETAIL);
        return games.keys()
                .map(key -> new GamesOfKind(key.subject(), key.detail(), games.of(key.subject(), key.detail())))
                .toList();
    }

    List<CoinFlow> coins(DayRange range) {
        Counts in = figures.during(range, Figure.COINS_IN, Grouping.SUBJECT);
        Counts out = figures.during(range, Figure.COINS_OUT, Grouping.SUBJECT);
        return Stream.concat(in.subjects(), out.subjects())
                .distinct()
                .map(reason -> new CoinFlow(reason, in.of(reason), out.of(reason)))
                .sorted(Comparator.comparingLong(flow -> -(flow.coinsIn() + flow.coinsOut())))
                .toList();
    }

    List<ItemSales> sales(DayRange range) {
        Counts sold = figures.during(range, Figure.SOLD, Grouping.SUBJECT);
        Counts coins = figures.during(range, Figure.SOLD_FOR, Grouping.SUBJECT);
        return sold.subjects()
                .map(item -> new ItemSales(item.isEmpty() ? null : item, sold.of(item), coins.of(item)))
                .sorted(Comparator.comparingLong(ItemSales::coins).reversed())
                .toList();
    }

    List<EventPlayers> events(DayRange range) {
        Map<String, String> names = settings.get(EventSettings.EVENTS).stream()
                .collect(Collectors.toMap(LiveEvent::id, event -> event.name().written()));
        return Stream.of(
                        events(range, Figure.QUEST_PLAYERS, "quest", names),
                        events(range, Figure.CUP_PLAYERS, "cup", names),
                        events(range, Figure.SALE_PLAYERS, "sale", names))
                .flatMap(Function.identity())
                .sorted(Comparator.comparingLong(EventPlayers::players)
                        .reversed()
                        .thenComparing(EventPlayers::event))
                .toList();
    }

    private Stream<EventPlayers> events(DayRange range, Figure figure, String kind, Map<String, String> names) {
        return figures.during(range, figure, Grouping.SUBJECT_AND_DETAIL).sums().entrySet().stream()
                .collect(Collectors.groupingBy(
                        round -> round.getKey().subject(), Collectors.summarizingLong(Map.Entry::getValue)))
                .entrySet()
                .stream()
                .map(event -> new EventPlayers(
                        event.getKey(),
                        names.getOrDefault(event.getKey(), event.getKey()),
                        kind,
                        (int) event.getValue().getCount(),
                        event.getValue().getSum()));
    }

    private @Nullable Long returnedAfter(int days, LocalDate joined, Counts returned) {
        return joined.plusDays(days).isBefore(LocalDate.now(clock)) ? returned.of(joined, days) : null;
    }

    private RangeTotals totals(DayRange range, List<DayFigures> days) {
        return new RangeTotals(
                figures.distinctPlayers(range),
                (double) sum(days, DayFigures::active) / days.size(),
                sum(days, DayFigures::joined),
                retention(days, DayFigures::returned1),
                retention(days, DayFigures::returned7),
                retention(days, DayFigures::returned30),
                sum(days, day -> day.matchGames() + day.poolGames()),
                sum(days, DayFigures::coinsIn),
                sum(days, DayFigures::coinsOut));
    }

    private static @Nullable Double retention(List<DayFigures> days, Function<DayFigures, @Nullable Long> returned) {
        List<DayFigures> known =
                days.stream().filter(day -> returned.apply(day) != null).toList();
        return Ratios.of(
                sum(known, day -> Objects.requireNonNull(returned.apply(day))), sum(known, DayFigures::joined));
    }

    private static long sum(List<DayFigures> days, ToLongFunction<DayFigures> figure) {
        return days.stream().mapToLong(figure).sum();
    }
}
