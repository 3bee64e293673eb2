package dev.gemfall.server.player.account;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Account")
@RestController
@RequestMapping(ApiPaths.V1)
record SignInMethodController(
        PlayerRepository players,
        SignInMethods methods,
        IdentityAccounts accounts,
        IdentitySignIn signIn,
        SignInAttempts attempts,
        PasswordGuessLimiter passwords,
        HttpServletRequest request) {
    static final String PASSWORD = "password";

    record SignInMethod(
            @Schema(example = "7") String id,

            @Schema(description = "`password`, `passkey` or `provider`", example = "passkey")
            String kind,

            @Schema(description = "The device that made a passkey, or a provider's name", example = "Safari on iPhone")
            @Nullable
            String label,

            @Schema(description = "False for a provider that the server no longer has, and a passkey of another host")
            boolean usable,

            @Nullable Instant createdAt,
            @Nullable Instant usedAt) {}

    record WaysToSignIn(List<SignInMethod> items) {}

    enum Kept {
        @JsonProperty("current")
        CURRENT,
        @JsonProperty("other")
        OTHER
    }

    record Chosen(
            @Schema(example = "3q2-7wEjRWeJq83vASNFZw") @NotNull @Size(max = 200)
            String ticket,

            @NotNull Kept keep) {
        @Override
        public String toString() {
            return "Chosen";
        }
    }

    @Operation(summary = "The ways in which the player can sign in; a guest has none")
    @GetMapping("/me/sign-in-methods")
    WaysToSignIn listSignInMethods(@AuthenticationPrincipal Caller caller) {
        Stream<SignInMethod> password = players.findById(caller.id()).map(Player::passwordHash).stream()
                .map(any -> new SignInMethod(PASSWORD, PASSWORD, null, true, null, null));
        return new WaysToSignIn(
                Stream.concat(password, methods.of(caller.id()).stream().map(this::show))
                        .toList());
    }

    @Operation(summary = "Remove a way to sign in, unless no usable one would be left; signs out every other device")
    @PostMapping("/me/sign-in-methods/{id}/removal")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({
        ErrorCode.NO_SUCH_METHOD,
        ErrorCode.LAST_METHOD,
        ErrorCode.WRONG_PASSWORD,
        ErrorCode.SIGN_IN_AGAIN,
        ErrorCode.BUILT_IN_ADMIN
    })
    void removeSignInMethod(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @Valid @RequestBody Confirmation confirmation) {
        passwords.confirm(caller, confirmation.password(), request);
        accounts.remove(caller, id);
    }

    @Operation(
            summary =
                    "After `other_account`: go on with the other account, or move the way to sign in to the current one")
    @PostMapping("/auth/choice")
    @Refuses({ErrorCode.SIGN_IN_FAILED, ErrorCode.TOO_MANY_METHODS})
    SignedIn chooseAccount(@AuthenticationPrincipal Caller caller, @Valid @RequestBody Chosen chosen) {
        return signIn.choose(
                attempts.take(AccountChoices.Offered.PURPOSE, chosen.ticket()), caller, chosen.keep() == Kept.CURRENT);
    }

    private SignInMethod show(SignInMethods.Stored stored) {
        String kind = Identity.isPasskey(stored.provider()) ? "passkey" : "provider";
        return new SignInMethod(
                String.valueOf(stored.id()),
                kind,
                stored.label(),
                methods.isUsable(stored),
                stored.createdAt(),
                stored.usedAt());
    }
}
