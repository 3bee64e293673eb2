package dev.gemfall.server.standing.ranking;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Reads leaderboards. Equal scores share a rank, which is one more than the number of players with a higher score. That
 * number comes from the counts in {@code score_count}, so a rank far down costs no more than the first.
 */
@Service
class LeaderboardReader {
    private static final int NEIGHBOURS = 5;
    private static final String ROWS = """
            SELECT player_id, name, face, score, arrival, game_id FROM ranking JOIN player_summary ON id = player_id
            WHERE board = :board AND listed AND
            """;

    private final JdbcClient sql;

    LeaderboardReader(JdbcClient sql) {
        this.sql = sql;
    }

    record Row(
            UUID playerId,
            String name,
            int face,
            int score,
            long arrival,
            @Nullable UUID gameId) {
        LeaderboardCursor place() {
            return new LeaderboardCursor(score, arrival);
        }
    }

    record Ranked(long rank, Row row) {}

    private record Counts(long above, long equal) {}

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    List<Ranked> after(LeaderboardKey board, LeaderboardCursor place, int limit) {
        return rank(
                board, rows(board, "(-score, arrival) > (:score, :arrival) ORDER BY -score, arrival", place, limit));
    }

    /** The player between their neighbours; empty if they are not on the board. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    List<Ranked> around(LeaderboardKey board, UUID player) {
        Optional<Row> own = sql.sql(ROWS + "player_id = :player")
                .param("board", board.key())
                .param("player", player)
                .query(Row.class)
                .optional();
        if (own.isEmpty()) {
            return List.of();
        }
        LeaderboardCursor place = own.get().place();
        List<Row> rows = new ArrayList<>(rows(
                board, "(-score, arrival) < (:score, :arrival) ORDER BY -score DESC, arrival DESC", place, NEIGHBOURS));
        Collections.reverse(rows);
        rows.addAll(
                rows(board, "(-score, arrival) >= (:score, :arrival) ORDER BY -score, arrival", place, NEIGHBOURS + 1));
        return rank(board, rows);
    }

    private List<Row> rows(LeaderboardKey board, String range, LeaderboardCursor place, int limit) {
        return sql.sql(ROWS + range + " LIMIT :limit")
                .param("board", board.key())
                .param("score", -place.score())
                .param("arrival", place.arrival())
                .param("limit", limit)
                .query(Row.class)
                .list();
    }

    /** Only the first score's ties can begin before these rows, so only it needs counting. */
    private List<Ranked> rank(LeaderboardKey board, List<Row> rows) {
        if (rows.isEmpty()) {
            return List.of();
        }
        int first = rows.get(0).score();
        Counts counts = count(board, first);
        List<Ranked> ranked = new ArrayList<>();
        long rank = counts.above() + 1;
        long passed = counts.above() + counts.equal();
        int previous = first;
        for (Row row : rows) {
            rank = row.score() == previous ? rank : passed + 1;
            passed += row.score() == first ? 0 : 1;
            previous = row.score();
            ranked.add(new Ranked(rank, row));
        }
        return ranked;
    }

    private Counts count(LeaderboardKey board, int score) {
        return sql.sql("""
                SELECT (SELECT coalesce(sum(players), 0) FROM score_count
                        WHERE board = :board AND shift = 10 AND bucket > :score >> 10)
                     + (SELECT coalesce(sum(players), 0) FROM score_count
                        WHERE board = :board AND shift = 0 AND bucket > :score AND bucket <= :score | 1023) AS above,
                       (SELECT players FROM score_count WHERE board = :board AND shift = 0 AND bucket = :score) AS equal""")
                .param("board", board.key())
                .param("score", score)
                .query(Counts.class)
                .single();
    }
}
