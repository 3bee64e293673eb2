package dev.gemfall.server.backoffice.statistics;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Sums the counts, both those in the totals and those that wait to be added. No query here reads a game or a player. */
@Component
record FigureStore(JdbcClient sql) {
    /** The two parts of the key under which a figure's rows are summed. */
    enum Grouping {
        DAY("day", "''"),
        DAY_AND_SUBJECT("day", "subject"),
        DAY_AND_DETAIL("day", "detail"),
        SUBJECT("subject", "''"),
        SUBJECT_AND_DETAIL("subject", "detail");

        private final String columns;

        Grouping(String first, String second) {
            columns = first + ", " + second;
        }
    }

    void add(Figure figure, LocalDate day, String subject, String detail, long amount) {
        sql.sql("INSERT INTO figure_change (figure, day, subject, detail, amount) VALUES (?, ?, ?, ?, ?)")
                .params(figure.word(), day, subject, detail, amount)
                .update();
    }

    Counts during(DayRange range, Figure figure, Grouping grouping) {
        return sum(figure, grouping, "day BETWEEN ? AND ?", range.from(), range.until());
    }

    /** For a figure that is not kept by day, by subject and detail. */
    Counts about(List<String> subjects, Figure figure) {
        return sum(figure, Grouping.SUBJECT_AND_DETAIL, "day = 'infinity' AND subject = ANY (?)", (Object)
                subjects.toArray(String[]::new));
    }

    /** By subject and detail. */
    Counts since(LocalDate day, Figure figure) {
        return sum(figure, Grouping.SUBJECT_AND_DETAIL, "day >= ?", day);
    }

    /**
     * Each player of a range has exactly one visit in it whose previous visit is not. That previous one was in an
     * earlier month, or earlier in the range's first month, and asking so reads far fewer rows than asking by day.
     */
    long distinctPlayers(DayRange range) {
        return sql.sql("""
                SELECT coalesce(sum(amount), 0) FROM (
                    SELECT amount FROM figure_count WHERE figure = :active AND day BETWEEN :from AND :until AND subject < :month
                    UNION ALL
                    SELECT amount FROM figure_count WHERE figure = :next AND day >= :monthStart AND day < :from
                        AND subject BETWEEN :fromText AND :untilText) first_visits""")
                .params(Map.of(
                        "active", Figure.ACTIVE.word(),
                        "next", Figure.NEXT_VISIT.word(),
                        "from", range.from(),
                        "until", range.until(),
                        "month", YearMonth.from(range.from()).toString(),
                        "monthStart", range.from().withDayOfMonth(1),
                        "fromText", range.from().toString(),
                        "untilText", range.until().toString()))
                .query(Long.class)
                .single();
    }

    private Counts sum(Figure figure, Grouping grouping, String condition, Object... parameters) {
        Map<Counts.Key, Long> sums = new HashMap<>();
        sql.sql("SELECT %s, sum(amount) FROM figure_count WHERE figure = ? AND %s GROUP BY 1, 2 HAVING sum(amount) <> 0"
                        .formatted(grouping.columns, condition))
                .param(figure.word())
                .params(parameters)
                .query(row -> {
                    sums.put(new Counts.Key(row.getString(1), row.getString(2)), row.getLong(3));
                });
        return new Counts(sums);
    }
}
