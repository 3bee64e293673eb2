package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.content.level.ListedLevel;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Makes the funnel's rows from the counts, all as of one moment. */
@Service
class FunnelReader {
    /** A player whose last visit was so many days ago has not come back. */
    static final int DAYS_AWAY = 7;

    private static final String STARTED = "started";
    private static final String REORDERED = "reordered";

    /** The details under which stops are counted. */
    static final List<String> STOPS = List.of(STARTED, REORDERED, "reached");

    private final FigureStore figures;
    private final AttemptReader attempts;
    private final BotWinRates bots;
    private final Clock clock;

    FunnelReader(FigureStore figures, AttemptReader attempts, BotWinRates bots, Clock clock) {
        this.figures = figures;
        this.attempts = attempts;
        this.bots = bots;
        this.clock = clock;
    }

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    List<FunnelLevel> read(List<ListedLevel> levels) {
        List<String> ids = levels.stream().map(ListedLevel::id).toList();
        List<Long> revisions = levels.stream().map(ListedLevel::revisionId).toList();
        Counts won = figures.about(ids, Figure.WON);
        Counts tries = figures.about(ids, Figure.TRIES);
        Counts stopped = figures.about(ids, Figure.STOPPED);
        Counts seen = figures.since(LocalDate.now(clock).minusDays(DAYS_AWAY - 1), Figure.STOPPED_SEEN);
        Function<Long, AttemptReader.Tally> tallies = attempts.tallies(revisions);
        Map<Long, Double> botRates = bots.of(revisions);
        return levels.stream()
                .map(level -> {
                    String id = level.id();
                    long trying = stopped.of(id, STARTED);
                    long unwon = stopped.ofAny(id, STOPS);
                    AttemptReader.Tally tally = tallies.apply(level.revisionId());
                    return new FunnelLevel(
                            id,
                            level.name().written(),
                            level.mode(),
                            level.number(),
                            won.of(id) + unwon,
                            won.of(id) + trying,
                            won.of(id),
                            Ratios.of(tries.of(id), won.of(id)),
                            unwon,
                            unwon - seen.ofAny(id, STOPS),
                            trying - seen.of(id, STARTED),
                            stopped.of(id, REORDERED) - seen.of(id, REORDERED),
                            tally.attempts(),
                            tally.players(),
                            tally.winRate(),
                            botRates.get(level.revisionId()));
                })
                .toList();
    }
}
