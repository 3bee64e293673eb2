package dev.gemfall.server.player.passkey;

import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.account.Accounts;
import dev.gemfall.server.player.account.Confirmation;
import dev.gemfall.server.player.account.DeviceName;
import dev.gemfall.server.player.account.Identity;
import dev.gemfall.server.player.account.IdentitySignIn;
import dev.gemfall.server.player.account.LeaveToAdd;
import dev.gemfall.server.player.account.SignInAttempts;
import dev.gemfall.server.player.account.SignedIn;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Auth")
@RestController
@RequestMapping(ApiPaths.V1)
record PasskeyController(
        PasskeySite site,
        PasskeyStore passkeys,
        SignInAttempts attempts,
        IdentitySignIn signIn,
        Accounts accounts,
        RateLimits rateLimits,
        HttpServletRequest request) {
    private static final String KEY = "public-key";
    private static final String REQUIRED = "required";
    private static final int TIMEOUT = (int) SignInAttempts.LIFETIME.toMillis();

    record MakingPasskey(LeaveToAdd leave, PasskeyJson.PasskeyUser user) {
        static final SignInAttempts.Purpose<MakingPasskey> PURPOSE =
                new SignInAttempts.Purpose<>("passkey", MakingPasskey.class);
    }

    @Operation(summary = "The player's passkeys of this host, with the name that a device should show for them")
    @GetMapping("/me/passkeys")
    PasskeyJson.OwnPasskeys listPasskeys(@AuthenticationPrincipal Caller caller) {
        String name = accounts.of(caller).name();
        return new PasskeyJson.OwnPasskeys(site.hostWithPasskeys().stream()
                .flatMap(host -> passkeys.of(caller.id(), host).stream()
                        .map(each -> new PasskeyJson.PasskeyDetails(
                                String.valueOf(each.methodId()), host, each.id(), each.userHandle(), name, name)))
                .toList());
    }

    @Operation(summary = "Begin to add a passkey; answers the options for `navigator.credentials.create`")
    @PostMapping("/me/passkeys/options")
    @Refuses({ErrorCode.PASSKEYS_UNAVAILABLE, ErrorCode.WRONG_PASSWORD, ErrorCode.SIGN_IN_AGAIN})
    PasskeyJson.CreationOptions beginAddingPasskey(
            @AuthenticationPrincipal Caller caller, @Valid @RequestBody Confirmation confirmation) {
        String host = site.host();
        LeaveToAdd leave = signIn.beginAdding(caller, confirmation.password());
        String name = accounts.nameOnceRegistered(caller);
        PasskeyJson.PasskeyUser user = new PasskeyJson.PasskeyUser(site.newUserHandle(), name, name);
        return new PasskeyJson.CreationOptions(
                attempts.begin(MakingPasskey.PURPOSE, new MakingPasskey(leave, user)),
                new PasskeyJson.RelyingParty(host, host),
                user,
                PasskeyVerifier.ALGORITHMS.stream()
                        .map(each ->
                                new PasskeyJson.KeyAlgorithm(KEY, each.getAlg().getValue()))
                        .toList(),
                passkeys.of(caller.id(), host).stream()
                        .map(each -> new PasskeyJson.KnownPasskey(KEY, each.id()))
                        .toList(),
                new PasskeyJson.AuthenticatorSelection(REQUIRED, REQUIRED),
                TIMEOUT);
    }

    @Operation(
            summary =
                    "Add the passkey that was made; a guest becomes a registered player, and keeps all that they have")
    @PostMapping("/me/passkeys")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({ErrorCode.PASSKEYS_UNAVAILABLE, ErrorCode.SIGN_IN_FAILED, ErrorCode.TOO_MANY_METHODS})
    SignedIn addPasskey(@AuthenticationPrincipal Caller caller, @Valid @RequestBody PasskeyJson.NewPasskey made) {
        MakingPasskey begun = attempts.take(MakingPasskey.PURPOSE, made.challenge());
        if (!begun.leave().wasGivenTo(caller)) {
            throw new Problem(
                    ErrorCode.SIGN_IN_FAILED, "This passkey was begun by another player, or on another device.");
        }
        PasskeyStore.StoredPasskey verified = site.verifier().verify(made);
        Identity passkey = site.identity(made.id(), DeviceName.of(request));
        return signIn.finishAddingNew(
                passkey,
                caller,
                begun.leave(),
                begun.user().name(),
                () -> passkeys.add(passkey, begun.user().id(), verified));
    }

    @Operation(summary = "Begin to sign in with a passkey; answers the options for `navigator.credentials.get`")
    @SecurityRequirements
    @PostMapping("/auth/passkey/options")
    @Refuses(ErrorCode.PASSKEYS_UNAVAILABLE)
    PasskeyJson.RequestOptions beginPasskeySignIn() {
        return new PasskeyJson.RequestOptions(site.newChallenge(), site.host(), REQUIRED, TIMEOUT);
    }

    @Operation(summary = "Sign in with a passkey and no name. Send the token that the device has, if any")
    @SecurityRequirements
    @PostMapping("/auth/passkey")
    @Refuses({
        ErrorCode.PASSKEYS_UNAVAILABLE,
        ErrorCode.SIGN_IN_FAILED,
        ErrorCode.UNKNOWN_PASSKEY,
        ErrorCode.OTHER_ACCOUNT,
        ErrorCode.BANNED
    })
    SignedIn signInByPasskey(
            @AuthenticationPrincipal @Nullable Caller caller, @Valid @RequestBody PasskeyJson.PasskeySignature signed) {
        if (!site.isOpenChallenge(signed.challenge())) {
            throw SignInAttempts.usedOrLate();
        }
        Identity passkey = site.identity(signed.id(), DeviceName.of(request));
        PasskeyStore.StoredPasskey stored = passkeys.find(passkey).orElseThrow(() -> unknown(signed.userHandle()));
        rateLimits.take(RateLimits.Rate.PASSKEY_SIGN_INS, List.of(signed.id(), RateLimits.networkOf(request)));
        long signCount = site.verifier().verify(signed, stored);
        attempts.takeUnstored(signed.challenge());
        passkeys.noteCount(passkey, signCount);
        return signIn.finishProving(passkey, caller);
    }

    private Problem unknown(@Nullable String userHandle) {
        return userHandle != null && site.hasMade(userHandle)
                ? new Problem(ErrorCode.UNKNOWN_PASSKEY, "This passkey has been removed, or its account deleted.")
                : new Problem(ErrorCode.SIGN_IN_FAILED, "No account here has this passkey.");
    }
}
