package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.core.web.access.Role;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Issues and checks the secrets by which players are known, one for each device. Only their hashes are stored. */
@Component
public class DeviceTokens implements CleanUpTask {
    /** A token expires when it has not been used for this long. A guest's never does, as they have no other way in. */
    private static final Duration LIFETIME = Duration.ofDays(365);
    /** A token is renewed by its first use of each day, which keeps a write off nearly every request. */
    static final Duration RENEWAL = Duration.ofDays(1);

    private static final int MOST_OF_A_PLAYER = 100;

    private final JdbcClient sql;
    private final Bans bans;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;

    DeviceTokens(JdbcClient sql, Bans bans, ApplicationEventPublisher listeners, Clock clock) {
        this.sql = sql;
        this.bans = bans;
        this.listeners = listeners;
        this.clock = clock;
    }

    /** {@code usedAt} is right to within a day. */
    record Device(long id, String name, Instant createdAt, Instant usedAt, boolean current) {}

    private record Holder(
            UUID id,
            boolean guest,
            @Nullable Role role,
            @Nullable String banned,
            @Nullable Instant bannedUntil,
            OffsetDateTime usedAt) {
        Optional<Ban> ban() {
            return Ban.of(id, banned, bannedUntil);
        }
    }

    /**
     * The holder of a token that is valid, which using it renews. Throws a {@link Problem} if they are banned. A new
     * rule here belongs in the statement of {@code InputGroupCommitter} too.
     */
    public Optional<Caller> use(String token) {
        return holderOf(token).map(holder -> admit(holder, token));
    }

    /** For the few things that a banned player may still do. */
    public Optional<Caller> useEvenIfBanned(String token) {
        return holderOf(token).map(holder -> new Caller(holder.id(), holder.role(), token));
    }

    /** A banned guest is still refused, since signing somebody else in would replace their only way back. */
    public Optional<Caller> useUnlessBanned(String token) {
        return holderOf(token)
                .filter(holder -> holder.guest() || banInForce(holder).isEmpty())
                .map(holder -> admit(holder, token));
    }

    private Optional<Holder> holderOf(String token) {
        return sql.sql("""
                SELECT player.id, name_key IS NULL AS guest, role, banned, banned_until, used_at FROM token JOIN player ON player.id = player_id
                WHERE hash = ? AND (used_at > ? OR name_key IS NULL)""")
                .params(Secrets.sha256(token), expiry())
                .query(Holder.class)
                .optional();
    }

    private Caller admit(Holder holder, String token) {
        banInForce(holder).ifPresent(ban -> {
            throw ban.refusal();
        });
        holder.ban().ifPresent(served -> bans.liftIfServed(holder.id()));
        renew(token, holder);
        return new Caller(holder.id(), holder.role(), token);
    }

    private Optional<Ban> banInForce(Holder holder) {
        return holder.ban().filter(ban -> ban.isInForceAt(clock.instant()));
    }

    private void renew(String token, Holder holder) {
        OffsetDateTime now = OffsetDateTime.now(clock);
        if (holder.usedAt().isBefore(renewedSince(now))) {
            announceActive(holder.id(), holder.role());
            sql.sql("UPDATE token SET used_at = ? WHERE hash = ?")
                    .params(now, Secrets.sha256(token))
                    .update();
        }
    }

    /** A token that was last used before this time is due to be renewed. */
    public static OffsetDateTime renewedSince(OffsetDateTime now) {
        return now.withOffsetSameInstant(ZoneOffset.UTC).truncatedTo(ChronoUnit.DAYS);
    }

    private void announceActive(UUID player, @Nullable Role role) {
        if (role == null) {
            listeners.publishEvent(new PlayerActive(player, LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC)));
        }
    }

    /** The caller holds the player's row. Past the most that a player may have, the one longest unused goes. */
    String issue(Player holder, String device) {
        UUID player = holder.id();
        sql.sql(
                        "DELETE FROM token WHERE hash IN (SELECT hash FROM token WHERE player_id = ? ORDER BY used_at DESC OFFSET ?)")
                .params(player, MOST_OF_A_PLAYER - 1)
                .update();
        String token = Secrets.generate();
        OffsetDateTime now = OffsetDateTime.now(clock);
        sql.sql("INSERT INTO token (hash, player_id, device, created_at, used_at) VALUES (?, ?, ?, ?, ?)")
                .params(Secrets.sha256(token), player, device, now, now)
                .update();
        announceActive(player, holder.account().role());
        return token;
    }

    /** Newest first. With no id, from the latest. */
    List<Device> devicesBefore(Caller caller, @Nullable Long id, int limit) {
        return sql.sql("""
                SELECT id, device AS name, created_at, used_at, hash = ? AS current FROM token
                WHERE player_id = ? AND id < ? AND used_at > ? ORDER BY id DESC LIMIT ?""")
                .params(caller.tokenHash(), caller.id(), id == null ? Long.MAX_VALUE : id, expiry(), limit)
                .query(Device.class)
                .list();
    }

    /** Tells whether the player had such a device. */
    boolean revoke(UUID player, long device) {
        return sql.sql("DELETE FROM token WHERE player_id = ? AND id = ?")
                        .params(player, device)
                        .update()
                == 1;
    }

    void revoke(String token) {
        sql.sql("DELETE FROM token WHERE hash = ?").param(Secrets.sha256(token)).update();
    }

    void revokeOthers(Caller caller) {
        sql.sql("DELETE FROM token WHERE player_id = ? AND hash <> ?")
                .params(caller.id(), caller.tokenHash())
                .update();
    }

    void revokeAll(UUID player) {
        sql.sql("DELETE FROM token WHERE player_id = ?").param(player).update();
    }

    @Override
    public String subject() {
        return "expired tokens";
    }

    @Override
    public int doSome(int most) {
        return sql.sql("""
                DELETE FROM token WHERE hash = ANY (ARRAY (
                    SELECT hash FROM token JOIN player ON player.id = player_id WHERE used_at <= ? AND name_key IS NOT NULL
                    LIMIT ? FOR UPDATE OF token SKIP LOCKED))""").params(expiry(), most).update();
    }

    /** A token that was last used by then has expired. */
    private OffsetDateTime expiry() {
        return OffsetDateTime.now(clock).minus(LIFETIME);
    }
}
