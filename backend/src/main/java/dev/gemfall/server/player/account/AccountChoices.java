package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.shop.OrderStore;
import dev.gemfall.server.economy.shop.PlayerLevels;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Wallet;
import java.time.Instant;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Shows a player two accounts to choose from, when a way to sign in belongs to another account than the one in use. */
@Component
record AccountChoices(
        SignInAttempts attempts,
        SignInMethods methods,
        Confirmations confirmations,
        Wallet wallet,
        PlayerLevels levels,
        OrderStore orders,
        JdbcClient sql) {
    record AccountSummary(String name, int face, boolean guest, Instant createdAt, int level, long coins) {}

    record AccountChoice(
            String ticket,
            AccountSummary current,
            AccountSummary other,
            boolean mayKeepCurrent,
            boolean keepingDeletesOther) {}

    /** What the player was shown. */
    record Offered(Identity identity, UUID current, UUID other, boolean mayKeepCurrent, boolean keepingDeletesOther) {}

    /** Whether it is a guest who has not won, bought or been given anything, and is not in the middle of a game. */
    boolean hasNothingToLose(Player player) {
        return player.account().guest()
                && sql.sql(
                                "SELECT EXISTS (SELECT FROM player WHERE id = ? AND " + IdleGuestCleanUp.HAS_NOTHING
                                        + " AND NOT EXISTS (SELECT FROM game WHERE creator_id = player.id AND open AND sequence > 0))")
                        .param(player.id())
                        .query(Boolean.class)
                        .single();
    }

    /** Moving the identity adds a way to one account and removes one from the other, so it must be confirmed for both. */
    Problem offer(Identity identity, Player current, String token, Player other) {
        boolean mayMove = (current.account().guest() || confirmations.hasLeaveToAdd(token))
                && confirmations.isProof(identity, other)
                && mayGiveUpAMethod(other);
        Offered offered = new Offered(identity, current.id(), other.id(), mayMove, hasOneWayIn(other));
        AccountChoice choice = new AccountChoice(
                attempts.begin(offered),
                summarize(current),
                summarize(other),
                offered.mayKeepCurrent(),
                offered.keepingDeletesOther());
        return new Problem(
                        ErrorCode.OTHER_ACCOUNT,
                        "This way to sign in belongs to " + other.account().name()
                                + ". Choose which account to go on with.")
                .with("choice", choice);
    }

    /** An account in which money may have been spent is not deleted by a choice. */
    boolean mayGiveUpAMethod(Player player) {
        return player.mayGiveUpASignInMethod()
                && !(hasOneWayIn(player) && orders.summaryOf(player.id()).mayHavePaid());
    }

    boolean hasOneWayIn(Player player) {
        return methods.countUsable(player) <= 1;
    }

    private AccountSummary summarize(Player player) {
        Account account = player.account();
        return new AccountSummary(
                account.name(),
                account.face(),
                account.guest(),
                account.createdAt(),
                levels.levelOf(account.id()),
                wallet.holdings(account.id()).of(LedgerAssets.COINS));
    }
}
