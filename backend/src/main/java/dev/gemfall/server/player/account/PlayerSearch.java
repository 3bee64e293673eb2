package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks players up for an admin. */
@Component
public class PlayerSearch {
    private static final String SELECT = """
            SELECT id, name, name_key IS NULL AS guest, admin, created_at, banned,
                coalesce((SELECT amount FROM balance WHERE player_id = id AND asset = 'coins'), 0) AS coins
            FROM player""";

    private final JdbcClient sql;

    PlayerSearch(JdbcClient sql) {
        this.sql = sql;
    }

    public record AdminPlayer(
            UUID id,
            String name,
            boolean guest,
            boolean admin,
            Instant createdAt,

            @Schema(description = "The reason; null unless they are banned", example = "Sold the account") @Nullable
            String banned,

            long coins) {}

    public AdminPlayer find(UUID id) {
        return sql.sql(SELECT + " WHERE id = ?")
                .param(id)
                .query(AdminPlayer.class)
                .optional()
                .orElseThrow(Problem::noSuchPlayer);
    }

    /** Those whose name holds the words, in any case, or whose id they are. Newest first. */
    public List<AdminPlayer> search(String words, @Nullable UUID after, int limit) {
        return sql.sql(SELECT + """
                 WHERE (strpos(coalesce(name_key, lower(name)), :key) > 0 OR id::text = :key)
                    AND (CAST(:after AS uuid) IS NULL OR (created_at, id) < (SELECT created_at, id FROM player WHERE id = :after))
                ORDER BY created_at DESC, id DESC LIMIT :limit""")
                .param("key", PlayerName.of(words).key())
                .param("after", after)
                .param("limit", limit)
                .query(AdminPlayer.class)
                .list();
    }
}
