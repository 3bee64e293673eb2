package dev.gemfall.server.game.store;

import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.language.ContentName;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists one player's games: those that are open, and all that they have had. */
@Component
public class PlayerGames {
    private final JdbcClient sql;
    private final LevelCatalogue catalogue;
    private final Clock clock;

    PlayerGames(JdbcClient sql, LevelCatalogue catalogue, Clock clock) {
        this.catalogue = catalogue;
        this.sql = sql;
        this.clock = clock;
    }

    /** A game that is {@code playing} but not {@code open} was abandoned, or is a room that the player left before its end. */
    public record PastGame(
            UUID id,
            String kind,
            String mode,
            String level,

            @Schema(description = "Null unless the level is listed, as is `levelNumber`", example = "First Sprouts")
            @Nullable
            ContentName levelName,

            @Schema(example = "1") @Nullable Integer levelNumber,
            String status,
            boolean open,
            @Schema(example = "14") int inputs,
            boolean begun,
            int coins,
            int stars,
            Instant startedAt) {}

    /** Newest first. */
    public List<PastGame> history(UUID player, @Nullable UUID after, int limit) {
        LevelList list = catalogue.list();
        return sql.sql("""
                SELECT game.id, kind, mode, level_id AS level, sequence AS inputs, sequence > bonuses_placed AS begun, started_at,
                    CASE WHEN seat IS NOT NULL THEN status WHEN lost_in_seat IS NOT NULL THEN 'lost' ELSE 'playing' END AS status,
                    open AND seat IS NOT NULL AS open,
                    coalesce(coins, 0) AS coins, coalesce(stars, 0) AS stars
                FROM participant LEFT JOIN reward USING (game_id, player_id)
                    JOIN game ON game.id = game_id JOIN level_revision ON level_revision.id = revision_id
                WHERE player_id = :player AND (game_started_at, game_id) < (
                    CASE WHEN :first THEN 'infinity' ELSE (SELECT started_at FROM game WHERE id = :after) END, :after)
                ORDER BY game_started_at DESC, game_id DESC LIMIT :limit""")
                .param("player", player)
                .param("first", after == null)
                .param("after", Objects.requireNonNullElse(after, new UUID(0, 0)))
                .param("limit", limit)
                .query((row, number) -> pastGame(row, list, player))
                .list();
    }

    private static PastGame pastGame(ResultSet row, LevelList list, UUID player) throws SQLException {
        String level = row.getString("level");
        Optional<ListedLevel> listed = list.lookFor(level).map(found -> found.seenBy(player));
        return new PastGame(
                row.getObject("id", UUID.class),
                row.getString("kind"),
                row.getString("mode"),
                level,
                listed.map(ListedLevel::name).orElse(null),
                listed.map(ListedLevel::number).orElse(null),
                row.getString("status"),
                row.getBoolean("open"),
                row.getInt("inputs"),
                row.getBoolean("begun"),
                row.getInt("coins"),
                row.getInt("stars"),
                row.getObject("started_at", OffsetDateTime.class).toInstant());
    }

    public List<OpenGame> openTo(UUID player) {
        return sql.sql("""
                        SELECT game.id, kind, level_id AS level, mode, status, ranked_day IS NOT NULL AS unaided, sequence AS inputs,
                            sequence > bonuses_placed AS begun, kind = 'daily' AND started_at < ? AS challenge_over,
                            coalesce((SELECT wins FROM win_streak WHERE player_id = creator_id AND game_id = game.id), 0) AS streak
                        FROM game JOIN level_revision ON level_revision.id = revision_id
                        WHERE creator_id = ? AND open ORDER BY mode""")
                .params(LocalDate.now(clock).atStartOfDay().atOffset(ZoneOffset.UTC), player)
                .query(OpenGame.class)
                .list();
    }

    /** The open room in which a player has a seat. There is at most one. */
    public Optional<OpenRoom> roomOf(UUID player) {
        return sql.sql("""
                SELECT game.id AS game, secret AS link, level_id AS level, status
                FROM participant JOIN game ON game.id = game_id JOIN link USING (game_id)
                    JOIN level_revision ON level_revision.id = revision_id
                WHERE player_id = ? AND last_room AND seat IS NOT NULL AND open AND invitation""").param(player).query(OpenRoom.class).optional();
    }
}
