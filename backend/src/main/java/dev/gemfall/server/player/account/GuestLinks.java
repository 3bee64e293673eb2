package dev.gemfall.server.player.account;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The one-time link by which support lets a guest back in who has lost their browser. */
@Service
public class GuestLinks {
    private static final Duration LIFETIME = Duration.ofDays(3);

    private final JdbcClient sql;
    private final PlayerRepository players;
    private final DeviceTokens tokens;
    private final AuditLog audit;
    private final Clock clock;

    GuestLinks(JdbcClient sql, PlayerRepository players, DeviceTokens tokens, AuditLog audit, Clock clock) {
        this.sql = sql;
        this.players = players;
        this.tokens = tokens;
        this.audit = audit;
        this.clock = clock;
    }

    public record GuestLink(
            @Schema(description = "Shown this once", example = "https://gems.example/#/link/3q2-7wEjRWeJq83vASNFZw")
            String url,

            @Schema(
                    description = "The end of `url`, which an app sends to `/auth/link`",
                    example = "3q2-7wEjRWeJq83vASNFZw")
            String code,

            Instant until) {
        @Override
        public String toString() {
            return "GuestLink";
        }
    }

    /** The guest's earlier link stops working. {@code site} is the address of the game. */
    @Transactional
    public GuestLink issue(Caller caller, UUID id, String site) {
        Player player = players.lock(id);
        if (!player.account().guest()) {
            throw new Problem(ErrorCode.ALREADY_REGISTERED, "This player is registered. Reset their password instead.");
        }
        player.noteLinkFrom(caller);
        String code = Secrets.generate();
        Instant until = clock.instant().plus(LIFETIME).truncatedTo(ChronoUnit.SECONDS);
        sql.sql("""
                INSERT INTO guest_link (player_id, hash, until) VALUES (?, ?, ?)
                ON CONFLICT (player_id) DO UPDATE SET hash = excluded.hash, until = excluded.until""").params(id, Secrets.sha256(code)).param(SqlTimes.of(until)).update();
        audit.record("player.link", id, Map.of("until", until));
        return new GuestLink(site + "/#/link/" + code, code, until);
    }

    /** Uses the link up, and signs out the browser that was lost. Empty if the link is no good, or its guest has registered. */
    @Transactional
    Optional<SignedIn> redeem(String code, String device) {
        String hash = Secrets.sha256(code);
        return sql.sql("SELECT player_id FROM guest_link WHERE hash = ? AND until > ?")
                .params(hash, OffsetDateTime.now(clock))
                .query(UUID.class)
                .optional()
                .flatMap(players::findLockedById)
                .filter(player -> player.account().guest() && useUp(hash))
                .map(guest -> {
                    tokens.revokeAll(guest.id());
                    return new SignedIn(tokens.issue(guest, device), guest.account(), null);
                });
    }

    private boolean useUp(String hash) {
        return sql.sql("DELETE FROM guest_link WHERE hash = ?").param(hash).update() == 1;
    }
}
