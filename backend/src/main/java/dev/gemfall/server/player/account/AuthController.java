package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.limit.RateLimits.Rate;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Spring points {@code request} and {@code response} at those of the call in progress. */
@Tag(name = "Auth")
@RestController
@RequestMapping(ApiPaths.V1 + "/auth")
record AuthController(
        Accounts accounts,
        PlayerNames names,
        PasswordGuessLimiter passwords,
        DeviceTokens tokens,
        SessionCookie cookie,
        SignInRecorder recorder,
        GuestReturnKeys returnKeys,
        GuestLinks links,
        RateLimits rateLimits,
        HttpServletRequest request,
        HttpServletResponse response) {
    record Credentials(
            @NotNull @Size(max = 200) String username,
            @NotNull @Size(max = PasswordHasher.LONGEST) String password) {
        @Override
        public String toString() {
            return "Credentials";
        }
    }

    record Registration(
            @NotNull @Size(max = 200) String username,

            @NotNull @Size(min = PasswordHasher.SHORTEST, max = PasswordHasher.LONGEST)
            String password) {
        @Override
        public String toString() {
            return "Registration";
        }
    }

    record Recovery(
            @NotNull @Size(max = 200) String username,
            @NotNull @Size(max = 200) String recoveryCode,

            @NotNull @Size(min = PasswordHasher.SHORTEST, max = PasswordHasher.LONGEST)
            String newPassword) {
        @Override
        public String toString() {
            return "Recovery";
        }
    }

    record Session(
            @Nullable Account player,

            @Schema(
                    description =
                            "For a guest's browser to keep, and to send to `/auth/return` once its cookie has expired",
                    example = "7d1a54127b222502f5b79b5fb0803061152a44f92b37e23c6527baf665d4da9a")
            @Nullable
            String returnKey) {
        @Override
        public String toString() {
            return "Session";
        }
    }

    record GuestReturn(
            @Schema(example = "7d1a54127b222502f5b79b5fb0803061152a44f92b37e23c6527baf665d4da9a")
            @NotNull
            @Size(max = 200)
            String returnKey) {
        @Override
        public String toString() {
            return "GuestReturn";
        }
    }

    record LinkCode(
            @Schema(example = "3q2-7wEjRWeJq83vASNFZw") @NotNull @Size(max = 200)
            String code) {
        @Override
        public String toString() {
            return "LinkCode";
        }
    }

    @Operation(summary = "Make a new guest and sign them in")
    @SecurityRequirements
    @PostMapping("/guest")
    @ResponseStatus(HttpStatus.CREATED)
    SignedIn becomeGuest() {
        rateLimits.take(Rate.NEW_GUESTS, RateLimits.networkOf(request));
        return recorder.remember(accounts.newGuest(DeviceName.of(request)));
    }

    @Operation(summary = "Give the signed-in guest a name and a password, keeping all their progress")
    @PostMapping("/register")
    @Refuses({ErrorCode.NAME_TAKEN, ErrorCode.NAME_NOT_ALLOWED, ErrorCode.ALREADY_REGISTERED})
    SignedIn register(@AuthenticationPrincipal Caller guest, @Valid @RequestBody Registration registration) {
        PlayerName name = PlayerName.chosen("username", registration.username());
        names.check(name, guest.id());

        return recorder.remember(accounts.register(guest, name, passwords.hash(registration.password(), request)));
    }

    @Operation(summary = "Sign in with a name and password")
    @SecurityRequirements
    @PostMapping("/login")
    @Refuses({ErrorCode.WRONG_CREDENTIALS, ErrorCode.BANNED})
    SignedIn signIn(@Valid @RequestBody Credentials credentials) {
        SignedIn player = passwords
                .check(PlayerName.of(credentials.username()), credentials.password(), request)
                .flatMap(checked -> accounts.signIn(checked, DeviceName.of(request)))
                .orElseThrow(() -> new Problem(ErrorCode.WRONG_CREDENTIALS, "The name or the password is wrong."));
        return recorder.remember(player);
    }

    @Operation(
            summary =
                    "Set a new password with the recovery code, which is used up; signs out every other device, and removes passkeys and providers")
    @SecurityRequirements
    @PostMapping("/recover")
    @Refuses({ErrorCode.WRONG_CREDENTIALS, ErrorCode.BANNED})
    SignedIn recover(@Valid @RequestBody Recovery recovery) {
        PlayerName name = PlayerName.of(recovery.username());
        RecoveryCode code = new RecoveryCode(recovery.recoveryCode());
        Supplier<Problem> wrong =
                () -> new Problem(ErrorCode.WRONG_CREDENTIALS, "The name or the recovery code is wrong.");
        if (!accounts.accepts(name, code)) {
            rateLimits.take(Rate.WRONG_PASSWORDS_BY_ADDRESS, RateLimits.networkOf(request));
            throw wrong.get();
        }
        SignedIn player = accounts.recover(
                        name, code, passwords.hash(recovery.newPassword(), request), DeviceName.of(request))
                .orElseThrow(wrong);
        return recorder.remember(player);
    }

    @Operation(summary = "Set the cookie of a guest who has been away for 300 days or more")
    @SecurityRequirements
    @PostMapping("/return")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.WRONG_CREDENTIALS)
    void returnAsGuest(@Valid @RequestBody GuestReturn guest) {
        String token = returnKeys
                .redeem(guest.returnKey())
                .orElseThrow(() ->
                        new Problem(ErrorCode.WRONG_CREDENTIALS, "No guest who has been away for long has this key."));
        cookie.write(token, request, response);
    }

    @Operation(
            summary = "Sign a guest in by the one-time link that support has given them; signs out their other devices")
    @SecurityRequirements
    @PostMapping("/link")
    @Refuses(ErrorCode.WRONG_CREDENTIALS)
    SignedIn signInByLink(@Valid @RequestBody LinkCode link) {
        rateLimits.take(Rate.SIGN_IN_ATTEMPTS, RateLimits.networkOf(request));
        return recorder.remember(links.redeem(link.code().strip(), DeviceName.of(request))
                .orElseThrow(() -> new Problem(
                        ErrorCode.WRONG_CREDENTIALS, "This link has been used, or is too old. Ask for a new one.")));
    }

    @Operation(summary = "Sign this device out")
    @PostMapping("/logout")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(@AuthenticationPrincipal Caller caller) {
        tokens.revoke(caller.token());
        cookie.clear(request, response);
    }

    @Operation(summary = "Who is signed in, if anybody; renews a browser's cookie")
    @SecurityRequirements
    @GetMapping("/session")
    Session showSession(@AuthenticationPrincipal @Nullable Caller caller) {
        if (caller == null) {
            return new Session(null, null);
        }
        Account player = accounts.of(caller);
        if (!cookie.signs(caller, request)) {
            return new Session(player, null);
        }
        recorder.remember(new SignedIn(caller.token(), player, null));
        return new Session(player, player.guest() ? returnKeys.keyFor(caller) : null);
    }
}
