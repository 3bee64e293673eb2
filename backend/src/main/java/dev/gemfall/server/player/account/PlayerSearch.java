package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.access.Role;
import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks players up for the staff. */
@Component
public class PlayerSearch {
    private static final String SELECT = """
            SELECT id, name, name_key IS NULL AS guest, role IS NOT DISTINCT FROM 'ADMIN' AS admin, role, created_at,
                (SELECT max(used_at) FROM token WHERE player_id = player.id) AS seen_at, banned, banned_until,
                coalesce((SELECT amount FROM balance WHERE player_id = id AND asset = 'coins'), 0) AS coins
            FROM player""";

    private static final String AFTER =
            "(CAST(:after AS uuid) IS NULL OR (created_at, id) < (SELECT created_at, id FROM player WHERE id = :after))";
    private static final String NAME = "coalesce(name_key, lower(name))";

    /** The longest runs alone, since many names have each of the shorter ones. */
    private static final String HAS_RUNS = "runs_of(" + NAME
            + ") @> ARRAY (SELECT run FROM unnest(runs_of(:key)) AS run WHERE length(run) = least(3, length(:key)))";

    private static final String NEWEST_FIRST = " ORDER BY created_at DESC, id DESC LIMIT ";
    private static final int RECENT_PLAYERS = 2000;
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final JdbcClient sql;

    PlayerSearch(JdbcClient sql) {
        this.sql = sql;
    }

    public record AdminPlayer(
            UUID id,
            String name,
            boolean guest,
            boolean admin,

            @Schema(description = "Null unless they are of the staff") @Nullable
            Role role,

            Instant createdAt,

            @Schema(description = "Right to within a day; null if no device is signed in") @Nullable
            Instant seenAt,

            @Schema(description = "The reason; null unless they are banned", example = "Sold the account") @Nullable
            String banned,

            @Schema(description = "Null unless the ban is for a time") @Nullable
            Instant bannedUntil,

            long coins) {}

    public AdminPlayer find(UUID id) {
        return lookFor(id).orElseThrow(Problem::noSuchPlayer);
    }

    public Optional<AdminPlayer> lookFor(UUID id) {
        return sql.sql(SELECT + " WHERE id = ?")
                .param(id)
                .query(AdminPlayer.class)
                .optional();
    }

    public List<AdminPlayer> staff() {
        return sql.sql(SELECT + " WHERE role IS NOT NULL ORDER BY role, name_key")
                .query(AdminPlayer.class)
                .list();
    }

    /**
     * Those whose name holds the words, in any case, or whose id they are. Newest first. Common words fill a page from
     * the newest players, and rare ones are found by the index. The planner cannot tell which are which.
     */
    public List<AdminPlayer> search(String words, @Nullable UUID after, int limit) {
        String key = PlayerName.of(words).key();
        if (ID.matcher(key).matches()) {
            return lookFor(UUID.fromString(key)).stream().toList();
        }
        List<AdminPlayer> recent = searchAmong(AFTER + NEWEST_FIRST + RECENT_PLAYERS, key, after, limit);
        if (recent.size() == limit) {
            return recent;
        }
        String indexed = key.codePointCount(0, key.length()) < 2 ? "" : " AND " + HAS_RUNS;
        return searchAmong(AFTER + indexed, key, after, limit);
    }

    private List<AdminPlayer> searchAmong(String candidates, String key, @Nullable UUID after, int limit) {
        return sql.sql("WITH candidate AS MATERIALIZED (SELECT id, created_at, " + NAME + " AS name FROM player WHERE "
                        + candidates + ") "
                        + SELECT + " WHERE id IN (SELECT id FROM candidate WHERE strpos(name, :key) > 0" + NEWEST_FIRST
                        + ":limit)"
                        + NEWEST_FIRST + ":limit")
                .param("key", key)
                .param("after", after)
                .param("limit", limit)
                .query(AdminPlayer.class)
                .list();
    }
}
