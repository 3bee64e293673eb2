package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.web.request.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps, for each device, whether its player has lately shown that they are at it. */
@Component
record Confirmations(JdbcClient sql, SignInMethods methods, Clock clock) {
    private static final Duration PROOF_HOLDS = Duration.ofMinutes(5);

    /** Whether a sign-in with this identity of the player's shows that they are at the device. */
    boolean isProof(Identity identity, Player player) {
        return timeOfProof(identity, player)
                .filter(ago(PROOF_HOLDS).toInstant()::isBefore)
                .isPresent();
    }

    /** The device has signed in with this identity of its player's. */
    void noteSignIn(String token, Identity identity, Player player) {
        timeOfProof(identity, player)
                .ifPresent(time -> sql.sql("UPDATE token SET proved_at = greatest(proved_at, ?) WHERE hash = ?")
                        .param(SqlTimes.of(time))
                        .param(Secrets.sha256(token))
                        .update());
    }

    boolean hasFreshProof(String token) {
        return sql.sql("SELECT EXISTS (SELECT FROM token WHERE hash = ? AND proved_at > ?)")
                .params(Secrets.sha256(token), ago(PROOF_HOLDS))
                .query(Boolean.class)
                .single();
    }

    void forgetProof(Caller caller) {
        sql.sql("UPDATE token SET proved_at = NULL WHERE hash = ?")
                .param(caller.tokenHash())
                .update();
    }

    /**
     * A provider may sign in whoever sits at a browser that is logged in there, so the time of that login counts. Only for a
     * player with no way that can ask for a new login is the sign-in itself enough, or they could confirm nothing.
     */
    private Optional<Instant> timeOfProof(Identity identity, Player player) {
        return methods.canForceLoginOf(player)
                ? Optional.ofNullable(identity.loggedInAt())
                : Optional.of(clock.instant());
    }

    private OffsetDateTime ago(Duration duration) {
        return OffsetDateTime.now(clock).minus(duration);
    }
}
