package dev.gemfall.server.player.account;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.web.access.Role;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** What the staff does to an account. */
@Service
public class AccountModeration {
    private final PlayerRepository players;
    private final Accounts accounts;
    private final PasswordHasher passwords;
    private final AuditLog audit;
    private final Clock clock;
    private final TransactionTemplate transactions;

    AccountModeration(
            PlayerRepository players,
            Accounts accounts,
            PasswordHasher passwords,
            AuditLog audit,
            Clock clock,
            TransactionTemplate transactions) {
        this.players = players;
        this.accounts = accounts;
        this.passwords = passwords;
        this.audit = audit;
        this.clock = clock;
        this.transactions = transactions;
    }

    /** Null makes them an ordinary player. */
    @Transactional
    public void giveRole(Caller caller, UUID id, @Nullable Role role) {
        if (role != Role.ADMIN && caller.id().equals(id)) {
            throw new Problem(ErrorCode.IS_AN_ADMIN, "Another admin must change your role.");
        }
        players.lock(id).giveRole(role);
        audit.record(
                "player.role", id, Map.of("admin", role == Role.ADMIN, "role", role == null ? "none" : role.word()));
    }

    /** The database removes all that is theirs with them. The audit log keeps their id, and not their name. */
    @Transactional
    public void erase(Caller caller, UUID id) {
        Player player = players.lock(id);
        player.refuseIfBuiltIn();
        if (caller.id().equals(id)) {
            throw new Problem(ErrorCode.IS_AN_ADMIN, "Delete your own account in the game, with your password.");
        }
        audit.record("player.erase", id, Map.of());
        players.delete(player);
    }

    /** Signs out every device, and gives the new password. {@code check} runs in the transaction, and may refuse it. */
    public String resetPassword(Caller caller, UUID id, Runnable check) {
        String password = RecoveryCode.generate().text();
        String hash = passwords.hash(password);
        transactions.executeWithoutResult(transaction -> {
            players.lock(id).resetPassword(caller, hash, clock.instant());
            check.run();
            accounts.shutOthersOut(id);
            audit.record("player.password-reset", id, Map.of());
        });
        return password;
    }
}
