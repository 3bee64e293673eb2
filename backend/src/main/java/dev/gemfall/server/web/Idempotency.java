package dev.gemfall.server.web;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.database.Locks;
import dev.gemfall.server.database.Secrets;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Does a request once, however often it arrives with the same {@code Idempotency-Key}. */
@Component
public class Idempotency {
    public static final String HEADER = "Idempotency-Key";

    private static final Pattern KEY = Pattern.compile("[ -~]{1,200}");

    private final JdbcClient sql;
    private final JsonMapper json;
    private final Locks locks;
    private final Clock clock;

    Idempotency(JdbcClient sql, JsonMapper json, Locks locks, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.locks = locks;
        this.clock = clock;
    }

    private record Earlier(String requestHash, String answer) {}

    /**
     * Runs the action in one transaction with the record of its answer. An action that throws leaves the key unused.
     *
     * @param request its type and fields say whether a repeat is the same request
     */
    @Transactional
    public <T> T once(UUID player, @Nullable String key, Record request, Class<T> answerType, Supplier<T> action) {
        if (key == null) {
            return action.get();
        }
        if (!KEY.matcher(key).matches()) {
            throw Problem.invalid(List.of(new Fault(HEADER, "must be 1 to 200 printable ASCII characters.")));
        }
        String requestHash = Secrets.sha256(request.getClass().getSimpleName() + json.writeValueAsString(request));
        if (!locks.holdPlayer(player)) {
            throw Problem.notSignedIn();
        }
        if (!claim(player, key, requestHash)) {
            return json.readValue(earlierAnswer(player, key, requestHash), answerType);
        }
        T answer = action.get();
        sql.sql("UPDATE idempotency_key SET answer = ? WHERE player_id = ? AND key = ?")
                .params(json.writeValueAsString(answer), player, key)
                .update();
        return answer;
    }

    private boolean claim(UUID player, String key, String requestHash) {
        return sql.sql("""
                        INSERT INTO idempotency_key (player_id, key, request_hash, created_at) VALUES (?, ?, ?, ?)
                        ON CONFLICT DO NOTHING""")
                        .params(player, key, requestHash, OffsetDateTime.now(clock))
                        .update()
                == 1;
    }

    private String earlierAnswer(UUID player, String key, String requestHash) {
        Earlier earlier = sql.sql("SELECT request_hash, answer FROM idempotency_key WHERE player_id = ? AND key = ?")
                .params(player, key)
                .query(Earlier.class)
                .single();
        if (!earlier.requestHash().equals(requestHash)) {
            throw new Problem(ErrorCode.IDEMPOTENCY_KEY_REUSED, "This key was already used for a different request.");
        }
        return earlier.answer();
    }
}
