package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores the passkeys and the providers' accounts by which players sign in. Whoever changes them holds the player's row. */
@Component
record SignInMethods(JdbcClient sql, List<IdentitySource> sources, Clock clock) {
    static final int MOST_OF_A_PLAYER = 20;

    record Stored(long id, String provider, String label, Instant createdAt, Instant usedAt) {}

    /** Oldest first. */
    List<Stored> of(UUID player) {
        return sql.sql("SELECT * FROM sign_in_method WHERE player_id = ? ORDER BY id")
                .param(player)
                .query(Stored.class)
                .list();
    }

    /** False for a provider that the operator has dropped, and for a passkey of another host. */
    boolean isUsable(Stored method) {
        return sources.stream().anyMatch(source -> source.accepts(method.provider()));
    }

    /** With the password. */
    long countUsable(Player player) {
        return of(player.id()).stream().filter(this::isUsable).count() + (player.passwordHash() == null ? 0 : 1);
    }

    boolean canForceLoginOf(Player player) {
        return player.passwordHash() != null
                || of(player.id()).stream()
                        .anyMatch(method -> sources.stream().anyMatch(source -> source.forcesLogin(method.provider())));
    }

    Optional<UUID> ownerOf(Identity identity) {
        return sql.sql("SELECT player_id FROM sign_in_method WHERE provider = ? AND subject = ?")
                .params(identity.provider(), identity.subject())
                .query(UUID.class)
                .optional();
    }

    /** Takes it from whoever has it. */
    void give(UUID player, Identity identity) {
        if (of(player).size() >= MOST_OF_A_PLAYER) {
            throw new Problem(
                    ErrorCode.TOO_MANY_METHODS,
                    "An account has at most " + MOST_OF_A_PLAYER + " ways to sign in. Remove one first.");
        }
        OffsetDateTime now = OffsetDateTime.now(clock);
        sql.sql("""
                INSERT INTO sign_in_method (player_id, provider, subject, label, created_at, used_at) VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (provider, subject) DO UPDATE SET player_id = excluded.player_id, used_at = excluded.used_at""")
                .params(player, identity.provider(), identity.subject(), identity.label(), now, now)
                .update();
    }

    /** Tells whether it is still this player's. */
    boolean use(UUID player, Identity identity) {
        return sql.sql("UPDATE sign_in_method SET used_at = ? WHERE player_id = ? AND provider = ? AND subject = ?")
                        .params(OffsetDateTime.now(clock), player, identity.provider(), identity.subject())
                        .update()
                == 1;
    }

    /** Tells whether the player had it. */
    boolean remove(UUID player, String id) {
        return sql.sql("DELETE FROM sign_in_method WHERE player_id = ? AND id::text = ?")
                        .params(player, id)
                        .update()
                == 1;
    }

    /** When an account is taken back from somebody, who may have added a way in of their own. */
    void removeAll(UUID player) {
        sql.sql("DELETE FROM sign_in_method WHERE player_id = ?").param(player).update();
    }
}
