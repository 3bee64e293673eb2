package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.problem.Problem;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells a player what the staff has done to their account, as far as the account itself holds it. */
@Component
public record StaffMeasures(JdbcClient sql) {
    /** {@code openedBySupport} tells whether support has been shown a password or a link for it since an admin last reset it */
    public record Measures(
            @Nullable String banReason,
            @Nullable Instant bannedUntil,
            @Nullable Instant passwordResetAt,
            boolean openedBySupport) {}

    public Measures on(UUID player) {
        return sql.sql(
                        "SELECT banned AS ban_reason, banned_until, reset_at AS password_reset_at, opened_by_support FROM player WHERE id = ?")
                .param(player)
                .query(Measures.class)
                .optional()
                .orElseThrow(Problem::noSuchPlayer);
    }
}
