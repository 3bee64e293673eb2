package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What every sign-in by a passkey or a provider begins and ends with. Spring points {@code request} at the call in progress. */
@Component
public class IdentitySignIn {
    private final IdentityAccounts accounts;
    private final PasswordGuessLimiter passwords;
    private final SignInRecorder recorder;
    private final RateLimits rateLimits;
    private final HttpServletRequest request;

    IdentitySignIn(
            IdentityAccounts accounts,
            PasswordGuessLimiter passwords,
            SignInRecorder recorder,
            RateLimits rateLimits,
            HttpServletRequest request) {
        this.accounts = accounts;
        this.passwords = passwords;
        this.recorder = recorder;
        this.rateLimits = rateLimits;
        this.request = request;
    }

    /** Counts an attempt that is about to be stored against its limit. */
    public void begin(@Nullable Caller caller) {
        rateLimits.take(RateLimits.Rate.SIGN_IN_ATTEMPTS, caller == null ? RateLimits.networkOf(request) : caller.id());
    }

    /**
     * As {@link #begin}, for adding a way to sign in. A registered player must prove that they are at the device. The leave is
     * to be stored with the attempt.
     */
    public LeaveToAdd beginAdding(Caller caller, @Nullable String password) {
        begin(caller);
        return LeaveToAdd.of(caller, passwords.confirm(caller, password, request));
    }

    /**
     * Signs the identity's owner in. One with no owner goes to a new player if nobody is calling, to a guest, or to a
     * registered player with the leave that {@link #beginAdding} gave for this attempt.
     */
    public SignedIn finish(Identity identity, @Nullable Caller caller, @Nullable LeaveToAdd leave) {
        if (caller == null && !accounts.hasOwner(identity)) {
            rateLimits.take(RateLimits.Rate.NEW_GUESTS, RateLimits.networkOf(request));
        }
        return remember(accounts.signInOrAdd(identity, caller, leave, DeviceName.of(request)));
    }

    /** As {@link #finish}, but refuses an identity that has no owner, or that does not show that its owner is at the device. */
    public SignedIn finishProving(Identity identity, @Nullable Caller caller) {
        return remember(accounts.signInWithProof(identity, caller, DeviceName.of(request)));
    }

    /**
     * After {@link #beginAdding}, for an identity that the caller has made up, and which so opens no other account.
     *
     * @param name from {@link Accounts#nameOnceRegistered}
     * @param alongside runs in the transaction that stores the identity
     */
    public SignedIn finishAddingNew(
            Identity identity, Caller caller, LeaveToAdd leave, String name, Runnable alongside) {
        return remember(accounts.addNew(identity, caller, leave, name, alongside));
    }

    SignedIn choose(AccountChoices.Offered offered, Caller caller, boolean keepCurrent) {
        if (!offered.tokenHash().equals(caller.tokenHash())) {
            throw new Problem(ErrorCode.SIGN_IN_FAILED, "This choice was put to another player, or on another device.");
        }
        return remember(
                keepCurrent
                        ? accounts.keepCurrent(offered, caller)
                        : accounts.takeOther(offered, DeviceName.of(request)));
    }

    private SignedIn remember(IdentityAccounts.Outcome outcome) {
        return recorder.remember(outcome.orThrow());
    }
}
