package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps what a sign-in of several steps needs between them, so that any node can take the next step, once. */
@Component
public record SignInAttempts(JdbcClient sql, JsonMapper json, Clock clock) implements CleanUpTask {
    public static final Duration LIFETIME = Duration.ofMinutes(10);

    /** A secret works only for the purpose that it was made for. {@code name} is part of the stored key. */
    public record Purpose<T extends Record>(String name, Class<T> state) {}

    /** Gives a random secret, in base 64 for URLs, which also serves as a challenge or a nonce. */
    public <T extends Record> String begin(Purpose<T> purpose, T state) {
        String secret = Secrets.generate();
        sql.sql("INSERT INTO sign_in_attempt (hash, state, until) VALUES (?, ?, ?)")
                .params(
                        hash(purpose, secret),
                        json.writeValueAsString(state),
                        OffsetDateTime.now(clock).plus(LIFETIME))
                .update();
        return secret;
    }

    /** Uses the secret up. Throws a {@link Problem} if it is unknown, used, too old or for another purpose. */
    public <T extends Record> T take(Purpose<T> purpose, String secret) {
        return sql.sql("DELETE FROM sign_in_attempt WHERE hash = ? AND until > ? RETURNING state")
                .params(hash(purpose, secret), OffsetDateTime.now(clock))
                .query(String.class)
                .optional()
                .map(state -> json.readValue(state, purpose.state()))
                .orElseThrow(SignInAttempts::usedOrLate);
    }

    /** Uses up a secret that was not stored when it was made, and whose age the caller has checked. */
    public void takeUnstored(String secret) {
        // Twice the lifetime, so that the row outlasts the secret also on a node whose clock is behind.
        int stored = sql.sql(
                        "INSERT INTO sign_in_attempt (hash, state, until) VALUES (?, 'null', ?) ON CONFLICT DO NOTHING")
                .params(Secrets.sha256(secret), OffsetDateTime.now(clock).plus(LIFETIME.multipliedBy(2)))
                .update();
        if (stored == 0) {
            throw usedOrLate();
        }
    }

    public static Problem usedOrLate() {
        return new Problem(ErrorCode.SIGN_IN_FAILED, "This sign-in has been used, or took too long. Begin again.");
    }

    @Override
    public String subject() {
        return "unfinished sign-ins";
    }

    @Override
    public int doSome(int most) {
        return sql.sql("""
                DELETE FROM sign_in_attempt WHERE hash IN (
                    SELECT hash FROM sign_in_attempt WHERE until <= ? LIMIT ? FOR UPDATE SKIP LOCKED)""").params(OffsetDateTime.now(clock), most).update();
    }

    private static String hash(Purpose<?> purpose, String secret) {
        return Secrets.sha256(purpose.name() + " " + secret);
    }
}
