package dev.gemfall.server.player.account;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** What an admin does to an account. */
@Service
public class AccountModeration {
    private final PlayerRepository players;
    private final DeviceTokens tokens;
    private final PasswordHasher passwords;
    private final AuditLog audit;
    private final ApplicationEventPublisher listeners;
    private final TransactionTemplate transactions;

    AccountModeration(
            PlayerRepository players,
            DeviceTokens tokens,
            PasswordHasher passwords,
            AuditLog audit,
            ApplicationEventPublisher listeners,
            TransactionTemplate transactions) {
        this.players = players;
        this.tokens = tokens;
        this.passwords = passwords;
        this.audit = audit;
        this.listeners = listeners;
        this.transactions = transactions;
    }

    /** Tokens are refused but kept, so lifting the ban gives a guest their account back. Null lifts it. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void ban(UUID id, @Nullable String reason) {
        locked(id).ban(reason);
        players.flush();
        if (reason == null) {
            audit.record("player.unban", id, Map.of());
        } else {
            audit.record("player.ban", id, Map.of("reason", reason));
            listeners.publishEvent(new PlayerBanned(id));
        }
    }

    @Transactional
    public void makeAdmin(Caller caller, UUID id, boolean admin) {
        if (!admin && caller.id().equals(id)) {
            throw new Problem(ErrorCode.IS_AN_ADMIN, "Another admin must take your role.");
        }
        locked(id).makeAdmin(admin);
        audit.record("player.role", id, Map.of("admin", admin));
    }

    /** Signs out every device, and gives the new password. */
    public String resetPassword(UUID id) {
        String password = RecoveryCode.generate().text();
        String hash = passwords.hash(password);
        transactions.executeWithoutResult(transaction -> {
            locked(id).resetPassword(hash);
            tokens.revokeAll(id);
            audit.record("player.password-reset", id, Map.of());
        });
        return password;
    }

    private Player locked(UUID id) {
        return players.findLockedById(id).orElseThrow(Problem::noSuchPlayer);
    }
}
