package dev.gemfall.server.account;

import dev.gemfall.server.database.Secrets;
import dev.gemfall.server.web.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Issues and checks the secrets by which players are known. Only their hashes are stored. */
@Component
class Tokens {
    /** A token expires when it has not been used for this long. */
    static final Duration LIFETIME = Duration.ofDays(365);

    /** Renewing no more often than this keeps a write off nearly every request. */
    private static final Duration RENEWAL = Duration.ofDays(1);

    private final JdbcClient sql;
    private final Clock clock;

    Tokens(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    private record Holder(UUID id, boolean admin, OffsetDateTime usedAt) {}

    String issue(UUID player) {
        String token = Secrets.generate();
        OffsetDateTime now = OffsetDateTime.now(clock);
        sql.sql("INSERT INTO token (hash, player_id, created_at, used_at) VALUES (?, ?, ?, ?)")
                .params(Secrets.sha256(token), player, now, now)
                .update();
        return token;
    }

    /** The holder of a token that is valid, which using it renews. */
    Optional<Caller> use(String token) {
        String hash = Secrets.sha256(token);
        OffsetDateTime now = OffsetDateTime.now(clock);
        Optional<Holder> holder = sql.sql("""
                        SELECT player.id, admin, used_at FROM token JOIN player ON player.id = player_id
                        WHERE hash = ? AND used_at > ?""")
                .params(hash, now.minus(LIFETIME))
                .query(Holder.class)
                .optional();
        if (holder.isPresent() && holder.get().usedAt().isBefore(now.minus(RENEWAL))) {
            sql.sql("UPDATE token SET used_at = ? WHERE hash = ?")
                    .params(now, hash)
                    .update();
        }
        return holder.map(found -> new Caller(found.id(), found.admin()));
    }

    void revokeAll(UUID player) {
        sql.sql("DELETE FROM token WHERE player_id = ?").param(player).update();
    }
}
