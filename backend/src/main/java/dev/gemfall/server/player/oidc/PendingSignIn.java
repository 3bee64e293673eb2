package dev.gemfall.server.player.oidc;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.account.Identity;
import dev.gemfall.server.player.account.LeaveToAdd;
import dev.gemfall.server.player.account.SignInAttempts;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of an attempt. Its nonce is not its secret, since the nonce shows in addresses and in the ID token.
 *
 * @param leave null unless it was begun to add a way to sign in
 * @param confirming whether it is to show that a player is at the device
 * @param codeRequest null for an app
 */
record PendingSignIn(
        String provider,
        String nonce,
        @Nullable LeaveToAdd leave,
        boolean confirming,
        CodeFlow.@Nullable Request codeRequest) {
    static final SignInAttempts.Purpose<PendingSignIn> PURPOSE =
            new SignInAttempts.Purpose<>("provider", PendingSignIn.class);

    void checkFinishedBy(@Nullable Caller caller, Provider with) {
        if (!provider.equals(with.id())) {
            throw new Problem(ErrorCode.SIGN_IN_FAILED, "This sign-in was begun with another provider.");
        }
        if (leave != null && !leave.wasGivenTo(caller)) {
            throw new Problem(
                    ErrorCode.SIGN_IN_FAILED, "This sign-in was begun by another player, or on another device.");
        }
    }

    Identity identify(Provider with, @Nullable String result, @Nullable String idToken) {
        if (codeRequest != null && result != null) {
            return with.identify(Callback.fromResult(result), codeRequest, nonce);
        }
        if (codeRequest == null && idToken != null) {
            return with.identify(idToken, nonce);
        }
        throw new Problem(
                ErrorCode.SIGN_IN_FAILED,
                "An attempt that was begun with `browser` takes a result, and any other an ID token.");
    }
}
