package dev.gemfall.server.player.account;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.economy.shop.OrderStore;
import dev.gemfall.server.economy.shop.PlayerLevels;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Wallet;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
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
            @Nullable Obstacle whyNotCurrent,
            boolean keepingDeletesOther) {}

    /** Why a way to sign in cannot be moved to the current account. */
    enum Obstacle {
        @JsonProperty("other_is_protected")
        OTHER_IS_PROTECTED,
        @JsonProperty("other_has_paid")
        OTHER_HAS_PAID,
        @JsonProperty("not_confirmed")
        NOT_CONFIRMED,
        @JsonProperty("login_not_fresh")
        LOGIN_NOT_FRESH
    }

    /** What the player was shown, on the device that has this token. */
    record Offered(
            Identity identity,
            String tokenHash,
            @Nullable LeaveToAdd leave,
            UUID other,
            boolean mayKeepCurrent,
            boolean keepingDeletesOther) {
        static final SignInAttempts.Purpose<Offered> PURPOSE = new SignInAttempts.Purpose<>("choice", Offered.class);
    }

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

    Problem offer(Identity identity, Caller caller, @Nullable LeaveToAdd leave, Player current, Player other) {
        Optional<Obstacle> obstacle = obstacleToTakingFrom(other)
                .or(() -> missingConfirmation(identity, LeaveToAdd.allows(leave, caller, current), other));
        Offered offered =
                new Offered(identity, caller.tokenHash(), leave, other.id(), obstacle.isEmpty(), hasOneWayIn(other));
        AccountChoice choice = new AccountChoice(
                attempts.begin(Offered.PURPOSE, offered),
                summarize(current),
                summarize(other),
                offered.mayKeepCurrent(),
                obstacle.orElse(null),
                offered.keepingDeletesOther());
        return new Problem(
                        ErrorCode.OTHER_ACCOUNT,
                        "This way to sign in belongs to " + other.account().name()
                                + ". Choose which account to go on with.")
                .with("choice", choice);
    }

    /** An account in which money may have been spent is not deleted by a choice. */
    Optional<Obstacle> obstacleToTakingFrom(Player player) {
        if (!player.mayGiveUpASignInMethod()) {
            return Optional.of(Obstacle.OTHER_IS_PROTECTED);
        }
        return hasOneWayIn(player) && orders.summaryOf(player.id()).mayHavePaid()
                ? Optional.of(Obstacle.OTHER_HAS_PAID)
                : Optional.empty();
    }

    boolean hasOneWayIn(Player player) {
        return methods.countUsable(player) <= 1;
    }

    /** Moving the identity adds a way to one account and removes one from the other, so it must be confirmed for both. */
    private Optional<Obstacle> missingConfirmation(Identity identity, boolean mayAdd, Player other) {
        if (!mayAdd) {
            return Optional.of(Obstacle.NOT_CONFIRMED);
        }
        return confirmations.isProof(identity, other) ? Optional.empty() : Optional.of(Obstacle.LOGIN_NOT_FRESH);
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
