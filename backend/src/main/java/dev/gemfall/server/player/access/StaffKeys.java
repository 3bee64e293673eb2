package dev.gemfall.server.player.access;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.access.Role;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.account.DeviceTokens;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Tokens with a role and no player, for scripts and other servers. Only their hashes are stored. */
@Service
class StaffKeys {
    static final int MOST_IN_USE = 100;

    /** No device's token has a dot. It also tells whoever finds a key what it is. */
    private static final String PREFIX = "gemfall-key.";

    private final JdbcClient sql;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final Clock clock;

    StaffKeys(JdbcClient sql, DatabaseLocks locks, AuditLog audit, Clock clock) {
        this.sql = sql;
        this.locks = locks;
        this.audit = audit;
        this.clock = clock;
    }

    record StaffKey(
            UUID id,
            @Schema(example = "Nightly report") String name,
            Role role,
            Instant createdAt,

            @Schema(description = "Right to within a day; null if it was never used") @Nullable
            Instant usedAt) {}

    record IssuedKey(
            @JsonUnwrapped StaffKey key,
            @Schema(description = "Shown this once") String token) {
        @Override
        public String toString() {
            return "IssuedKey " + key.id();
        }
    }

    static boolean isKey(String token) {
        return token.startsWith(PREFIX);
    }

    Optional<Caller> use(String token) {
        OffsetDateTime now = OffsetDateTime.now(clock);
        return find(token).map(key -> {
            if (key.usedAt() == null
                    || key.usedAt().isBefore(DeviceTokens.renewedSince(now).toInstant())) {
                sql.sql("UPDATE staff_key SET used_at = ? WHERE id = ?")
                        .params(now, key.id())
                        .update();
            }
            return new Caller(key.id(), key.role(), token);
        });
    }

    Optional<StaffKey> find(String token) {
        return sql.sql("SELECT * FROM staff_key WHERE hash = ? AND revoked_at IS NULL")
                .param(Secrets.sha256(token))
                .query(StaffKey.class)
                .optional();
    }

    /** Newest first. */
    List<StaffKey> inUse() {
        return sql.sql("SELECT * FROM staff_key WHERE revoked_at IS NULL ORDER BY created_at DESC, id")
                .query(StaffKey.class)
                .list();
    }

    @Transactional
    IssuedKey issue(String name, Role role) {
        locks.hold("staff keys");
        if (inUse().size() >= MOST_IN_USE) {
            throw new Problem(
                    ErrorCode.TOO_MANY_KEYS, "At most " + MOST_IN_USE + " keys can be in use. Revoke one first.");
        }
        String token = PREFIX + Secrets.generate();
        StaffKey key = sql.sql(
                        "INSERT INTO staff_key (id, name, role, hash, created_at) VALUES (?, ?, ?, ?, ?) RETURNING *")
                .params(UUID.randomUUID(), name, role.name(), Secrets.sha256(token), OffsetDateTime.now(clock))
                .query(StaffKey.class)
                .single();
        audit.record("key.issue", key.id(), Map.of("name", name, "role", role));
        return new IssuedKey(key, token);
    }

    @Transactional
    void revoke(UUID id) {
        String name = sql.sql("UPDATE staff_key SET revoked_at = ? WHERE id = ? AND revoked_at IS NULL RETURNING name")
                .params(OffsetDateTime.now(clock), id)
                .query(String.class)
                .optional()
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_KEY, "No key with this id is in use."));
        audit.record("key.revoke", id, Map.of("name", name));
    }
}
