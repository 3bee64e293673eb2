package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Decides which account a proven {@link Identity} leads to. It never merges two, and gives one up only by the player's choice. */
@Service
class IdentityAccounts {
    private final PlayerRepository players;
    private final Accounts accounts;
    private final SignInMethods methods;
    private final AccountChoices choices;
    private final DeviceTokens tokens;
    private final Confirmations confirmations;
    private final DatabaseLocks locks;

    IdentityAccounts(
            PlayerRepository players,
            Accounts accounts,
            SignInMethods methods,
            AccountChoices choices,
            DeviceTokens tokens,
            Confirmations confirmations,
            DatabaseLocks locks) {
        this.players = players;
        this.accounts = accounts;
        this.methods = methods;
        this.choices = choices;
        this.tokens = tokens;
        this.confirmations = confirmations;
        this.locks = locks;
    }

    /** Either, so that a ban's token or a choice's ticket is committed before the refusal that holds it is thrown. */
    record Outcome(@Nullable SignedIn signedIn, @Nullable Problem refusal) {
        SignedIn orThrow() {
            if (refusal != null) {
                throw refusal;
            }
            return Objects.requireNonNull(signedIn);
        }
    }

    boolean hasOwner(Identity identity) {
        return methods.ownerOf(identity).isPresent();
    }

    @Transactional
    Outcome signInOrAdd(Identity identity, @Nullable Caller caller, @Nullable LeaveToAdd leave, String device) {
        hold(identity);
        return methods.ownerOf(identity)
                .map(owner -> signIn(identity, lockedWith(caller, owner), caller, leave, device))
                .orElseGet(() -> new Outcome(add(identity, caller, leave, device), null));
    }

    @Transactional
    Outcome addNew(Identity identity, Caller caller, LeaveToAdd leave, String name, Runnable alongside) {
        hold(identity);
        if (hasOwner(identity)) {
            throw new Problem(ErrorCode.SIGN_IN_FAILED, "This way to sign in has been added already.");
        }
        SignedIn added = give(identity, accounts.locked(caller), caller, leave, name);
        alongside.run();
        return new Outcome(added, null);
    }

    /** Changes nothing unless this very sign-in shows that the identity's owner is at the device. */
    @Transactional
    Outcome signInWithProof(Identity identity, @Nullable Caller caller, String device) {
        hold(identity);
        Player owner = lockedWith(caller, methods.ownerOf(identity).orElseThrow(IdentityAccounts::notOfThisAccount));
        if (!confirmations.isProof(identity, owner)) {
            throw new Problem(
                    ErrorCode.LOGIN_NOT_FRESH,
                    identity.label() + " does not say that you have just logged in there. Confirm in another way.");
        }
        return signIn(identity, owner, caller, null, device);
    }

    @Transactional
    Outcome takeOther(AccountChoices.Offered offered, String device) {
        hold(offered.identity());
        return switchTo(offered.other(), offered.identity(), device);
    }

    /** Moves the identity to the caller. Nothing is deleted that the player was not told of. */
    @Transactional
    Outcome keepCurrent(AccountChoices.Offered offered, Caller caller) {
        if (!offered.mayKeepCurrent()) {
            throw Problem.invalid("keep", "must be other, since this way to sign in cannot be moved.");
        }
        hold(offered.identity());
        Player other = lockedWith(caller, offered.other());
        if (!methods.use(other.id(), offered.identity())
                || choices.obstacleToTakingFrom(other).isPresent()
                || choices.hasOneWayIn(other) != offered.keepingDeletesOther()) {
            throw changedMeanwhile();
        }
        SignedIn kept = give(offered.identity(), accounts.locked(caller), caller, offered.leave(), null);
        if (offered.keepingDeletesOther()) {
            players.delete(other);
        }
        return new Outcome(kept, null);
    }

    /** Signs out every other device, which may have come in this way. {@code id} may also be {@code password}. */
    @Transactional
    void remove(Caller caller, String id) {
        Player player = accounts.locked(caller);
        if (!(id.equals(SignInMethodController.PASSWORD) ? player.dropPassword() : methods.remove(player.id(), id))) {
            throw new Problem(ErrorCode.NO_SUCH_METHOD, "You have no such way to sign in.");
        }
        if (methods.countUsable(player) == 0) {
            throw new Problem(
                    ErrorCode.LAST_METHOD, "You have no other way to sign in that works here. Add one first.");
        }
        tokens.revokeOthers(caller);
    }

    private Outcome signIn(
            Identity identity, Player owner, @Nullable Caller caller, @Nullable LeaveToAdd leave, String device) {
        if (caller == null) {
            return switchTo(owner.id(), identity, device);
        }
        if (caller.id().equals(owner.id())) {
            return proved(identity, caller);
        }
        Player current = accounts.locked(caller);
        return choices.hasNothingToLose(current)
                ? switchTo(owner.id(), identity, device)
                : new Outcome(null, choices.offer(identity, caller, leave, current, owner));
    }

    private SignedIn add(Identity identity, @Nullable Caller caller, @Nullable LeaveToAdd leave, String device) {
        Caller receiver = caller == null ? newcomer(device) : caller;
        Player player = accounts.locked(receiver);
        boolean registers = player.account().guest();
        SignedIn added = give(identity, player, receiver, leave, null);
        return registers ? added.asNewAccount() : added;
    }

    private Caller newcomer(String device) {
        SignedIn guest = accounts.newGuest(device);
        return new Caller(guest.player().id(), null, guest.token());
    }

    private SignedIn give(
            Identity identity,
            Player player,
            Caller caller,
            @Nullable LeaveToAdd leave,
            @Nullable String nameForAGuest) {
        if (!LeaveToAdd.allows(leave, caller, player)) {
            throw leave == null ? notOfThisAccount() : changedMeanwhile();
        }
        if (player.account().guest()) {
            accounts.registerUnnamed(player, nameForAGuest);
        }
        methods.give(player.id(), identity);
        confirmations.noteSignIn(caller.token(), identity, player);
        return new SignedIn(caller.token(), player.account(), null);
    }

    private Outcome proved(Identity identity, Caller caller) {
        Player player = lockedOwner(accounts.locked(caller).id(), identity);
        confirmations.noteSignIn(caller.token(), identity, player);
        return new Outcome(new SignedIn(caller.token(), player.account(), null), null);
    }

    private Outcome switchTo(UUID owner, Identity identity, String device) {
        Player player = lockedOwner(owner, identity);
        String token = tokens.issue(player, device);
        confirmations.noteSignIn(token, identity, player);
        return accounts.banWith(player, token)
                .map(ban -> new Outcome(null, ban))
                .orElseGet(() -> new Outcome(new SignedIn(token, player.account(), null), null));
    }

    /** Asks again under the lock, so that no sign-in outlives the removal of its method. */
    private Player lockedOwner(UUID owner, Identity identity) {
        Player player = locked(owner);
        if (!methods.use(owner, identity)) {
            throw changedMeanwhile();
        }
        return player;
    }

    /** Locks the caller too, in the order of {@link PlayerLocks#holdAll}, but with the lock that a deletion needs. */
    private Player lockedWith(@Nullable Caller caller, UUID owner) {
        if (caller != null) {
            Stream.of(caller.id(), owner).sorted().forEach(this::locked);
        }
        return locked(owner);
    }

    private void hold(Identity identity) {
        locks.hold("identity " + identity.provider() + " " + identity.subject());
    }

    private Player locked(UUID id) {
        return players.findLockedById(id).orElseThrow(IdentityAccounts::changedMeanwhile);
    }

    private static Problem notOfThisAccount() {
        return new Problem(ErrorCode.SIGN_IN_FAILED, "That is not one of this account's ways to sign in.");
    }

    private static Problem changedMeanwhile() {
        return new Problem(ErrorCode.SIGN_IN_FAILED, "The account has changed meanwhile. Begin again.");
    }
}
