package dev.gemfall.server.backoffice.fairplay;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists scores that have entered a leaderboard, with what it takes to judge them. */
@Component
record ScoreSearch(JdbcClient sql) {
    /** A score is an outlier from so many times the bot's best. */
    private static final String OUTLIER_RATIO = "1.5";

    private static final String SCORES = """
            WITH scores AS NOT MATERIALIZED (
                SELECT game_id AS game, player_id AS player, name, level_id AS level, ranked_day AS day, score, struck,
                    EXISTS (SELECT FROM hidden_player WHERE hidden_player.player_id = score.player_id) AS hidden,
                    best AS bot_best, round(CAST(score AS numeric) / greatest(best, 1), 2) AS ratio, ranked,
                    sequence AS inputs, round(extract(epoch FROM played_at - started_at), 1) AS seconds, played_at, arrival
                FROM score JOIN game ON game.id = game_id JOIN player_summary ON player_summary.id = player_id
                    JOIN level_revision ON level_revision.id = score.revision_id
                    LEFT JOIN bot_score ON bot_score.revision_id = score.revision_id)
            SELECT game, player, name, level, day, score, struck, hidden, bot_best, ranked, inputs, seconds, played_at,
                round(seconds / greatest(inputs, 1), 2) AS seconds_per_input
            FROM scores
            """;

    /**
     * @param day set for a daily challenge
     * @param hidden whether its player is hidden from all leaderboards
     * @param botBest the strongest bot's best on the level; null until the outliers have been asked for
     * @param ranked false for a score from before there were ranked games, whose player could look ahead
     * @param seconds on the server's clock, from the game's start to its last input
     */
    record AdminScore(
            UUID game,

            @Schema(example = "5f0c1b7e-3d2a-4c58-9a41-7b6e2d9c8f10")
            UUID player,

            String name,
            String level,
            @Nullable LocalDate day,
            int score,
            @Schema(example = "900") @Nullable Integer botBest,
            boolean ranked,
            @Schema(example = "14") int inputs,
            @Schema(example = "63.5") double seconds,
            @Schema(example = "4.54") double secondsPerInput,
            @Schema(example = "2027-01-01T12:00:00Z") Instant playedAt,
            boolean struck,
            boolean hidden) {}

    /** The furthest beyond the bot first. */
    List<AdminScore> outliers(@Nullable UUID after, int limit) {
        return page("score >= " + OUTLIER_RATIO + " * bot_best AND score > 0", "ratio", after, limit)
                .query(AdminScore.class)
                .list();
    }

    /** Newest first. */
    List<AdminScore> of(UUID player, @Nullable UUID after, int limit) {
        return page("player = :player", "arrival", after, limit)
                .param("player", player)
                .query(AdminScore.class)
                .list();
    }

    /** Newest first. */
    List<AdminScore> struck(@Nullable UUID after, int limit) {
        return page("struck", "arrival", after, limit).query(AdminScore.class).list();
    }

    private JdbcClient.StatementSpec page(String condition, String order, @Nullable UUID after, int limit) {
        String behind = after == null
                ? ""
                : " AND (%1$s, game) < (SELECT %1$s, game FROM scores WHERE game = :after)".formatted(order);
        return sql.sql(SCORES + "WHERE " + condition + behind + " ORDER BY " + order + " DESC, game DESC LIMIT :limit")
                .param("after", after)
                .param("limit", limit);
    }
}
