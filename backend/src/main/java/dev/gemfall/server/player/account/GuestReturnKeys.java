package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.request.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Lets a guest come back after their browser has dropped its cookie, as browsers do after 400 days at most. The page keeps
 * a key in its own storage. Scripts can read that, so the key opens nothing until the guest has been away for long.
 */
@Component
record GuestReturnKeys(JdbcClient sql, Clock clock) {
    private static final Duration AWAY = Duration.ofDays(300);

    /** The same for as long as the guest has this token. */
    String keyFor(Caller guest) {
        String key = Secrets.sha256("return:" + guest.token());
        sql.sql("UPDATE token SET return_hash = :key WHERE hash = :token AND return_hash IS DISTINCT FROM :key")
                .param("key", Secrets.sha256(key))
                .param("token", guest.tokenHash())
                .update();
        return key;
    }

    /** Gives a token in place of the one that the key was made for. The key works again until that token is used. */
    Optional<String> redeem(String key) {
        String token = Secrets.generate();
        OffsetDateTime longAgo = OffsetDateTime.now(clock).minus(AWAY);
        int replaced = sql.sql("""
                UPDATE token SET hash = ? FROM player
                WHERE return_hash = ? AND used_at < ? AND player.id = player_id AND name_key IS NULL""")
                .params(Secrets.sha256(token), Secrets.sha256(key), longAgo)
                .update();
        return replaced == 0 ? Optional.empty() : Optional.of(token);
    }
}
