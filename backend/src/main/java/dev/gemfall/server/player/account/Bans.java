package dev.gemfall.server.player.account;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** Bans players, for good or for a time. Their tokens are refused but kept, so a guest gets their account back too. */
@Service
public class Bans {
    private static final int MOST_LIFTED_AT_ONCE = 200;

    private final PlayerRepository players;
    private final AuditLog audit;
    private final ApplicationEventPublisher listeners;
    private final TransactionTemplate transactions;
    private final Clock clock;

    Bans(
            PlayerRepository players,
            AuditLog audit,
            ApplicationEventPublisher listeners,
            TransactionTemplate transactions,
            Clock clock) {
        this.players = players;
        this.audit = audit;
        this.listeners = listeners;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** Replaces any ban that the player has. */
    @Transactional
    public void ban(UUID id, String reason, @Nullable Instant until) {
        if (until != null && !until.isAfter(clock.instant())) {
            throw Problem.invalid("until", "has passed. Leave it out to ban for good.");
        }
        players.lock(id).ban(reason, until);
        players.flush();
        audit.record(
                "player.ban", id, until == null ? Map.of("reason", reason) : Map.of("reason", reason, "until", until));
        listeners.publishEvent(new PlayerBanned(id));
    }

    @Transactional
    public void lift(UUID id) {
        lift(players.lock(id));
        audit.record("player.unban", id, Map.of());
    }

    /** So that players whose time is up are back in the ranks, also if they do not come back themselves. */
    public void liftAllServed() {
        players.findServedBans(clock.instant(), Limit.of(MOST_LIFTED_AT_ONCE)).forEach(this::liftIfServed);
    }

    public void liftIfServed(UUID id) {
        transactions.executeWithoutResult(transaction -> players.findLockedById(id)
                .filter(player -> player.hasServedBan(clock.instant()))
                .ifPresent(player -> {
                    lift(player);
                    audit.recordOwn("player.unban", id, Map.of());
                }));
    }

    private void lift(Player player) {
        player.liftBan();
        players.flush();
        listeners.publishEvent(new BanLifted(player.id()));
    }
}
