package dev.gemfall.server.player.oidc;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.UploadReader;
import dev.gemfall.server.player.account.Confirmation;
import dev.gemfall.server.player.account.Identity;
import dev.gemfall.server.player.account.IdentitySignIn;
import dev.gemfall.server.player.account.LeaveToAdd;
import dev.gemfall.server.player.account.SignInAttempts;
import dev.gemfall.server.player.account.SignedIn;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@Tag(name = "Auth")
@RestController
@RequestMapping(ProviderController.PATH)
record ProviderController(Providers providers, SignInAttempts attempts, IdentitySignIn signIn) {
    static final String PATH = ApiPaths.V1 + "/auth/providers";

    private static final String SECRET = "3q2-7wEjRWeJq83vASNFZw";

    record OfferedProvider(
            @Schema(example = "google") String id,
            @Schema(example = "Google") String name) {}

    record OfferedProviders(List<OfferedProvider> items) {}

    record ProviderAttemptRequest(
            @Schema(description = "To add a way to sign in to the caller's account") @Nullable
            Boolean add,

            @Schema(description = "With `add`, from a player who has one")
            @Size(max = Confirmation.LONGEST_PASSWORD)
            @Nullable
            String password,

            @Schema(description = "To confirm a change to the account, by a new login at the provider") @Nullable
            Boolean confirm,

            @Schema(description = "To get the `url` of the provider's page") @Nullable
            Boolean browser) {
        @Override
        public String toString() {
            return "ProviderAttemptRequest";
        }
    }

    record ProviderAttempt(
            @Schema(
                    description = "A secret to keep on the device, which works once and for ten minutes",
                    example = SECRET)
            String attempt,

            @Schema(description = "For an app to give to the provider", example = "n0Yb7Qe1Zk4uXw9sLr2TfA")
            String nonce,

            @Schema(
                    description = "Where a browser goes. It comes back to `/#/signed-in/RESULT`",
                    example = "https://id.example/authorize?response_type=code")
            @Nullable
            String url) {
        @Override
        public String toString() {
            return "ProviderAttempt";
        }
    }

    record ProviderProof(
            @Schema(example = SECRET) @NotNull @Size(max = 200)
            String attempt,

            @Schema(description = "From a browser", example = "eyJwcm92aWRlciI6Imdvb2dsZSJ9")
            @Size(max = Callback.LONGEST_RESULT)
            @Nullable
            String result,

            @Schema(description = "From an app", example = "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiI3In0.c2ln")
            @Size(max = 16_000)
            @Nullable
            String idToken) {
        @Override
        public String toString() {
            return "ProviderProof";
        }
    }

    @Operation(summary = "The OpenID providers that players can sign in with")
    @SecurityRequirements
    @GetMapping
    OfferedProviders listProviders() {
        return new OfferedProviders(providers.all().stream()
                .map(each -> new OfferedProvider(each.id(), each.name()))
                .toList());
    }

    @Operation(summary = "Begin to sign in with a provider, or to add it as a way to sign in")
    @SecurityRequirements
    @PostMapping("/{provider}/attempts")
    @Refuses({
        ErrorCode.NO_SUCH_PROVIDER,
        ErrorCode.NOT_SIGNED_IN,
        ErrorCode.WRONG_PASSWORD,
        ErrorCode.SIGN_IN_AGAIN,
        ErrorCode.PROVIDER_UNAVAILABLE
    })
    ProviderAttempt beginProviderSignIn(
            @AuthenticationPrincipal @Nullable Caller caller,
            @PathVariable("provider") String id,
            @Valid @RequestBody ProviderAttemptRequest wanted) {
        Provider provider = providers.get(id);
        boolean confirming = Boolean.TRUE.equals(wanted.confirm());
        LeaveToAdd leave = admit(caller, wanted);
        String nonce = Secrets.generate();
        CodeFlow.Request request =
                Boolean.TRUE.equals(wanted.browser()) ? CodeFlow.Request.returningTo(callbackOf(provider)) : null;
        String url = request == null
                ? null
                : provider.signInPage(request, nonce, confirming || leave != null)
                        .toString();
        return new ProviderAttempt(
                attempts.begin(PendingSignIn.PURPOSE, new PendingSignIn(id, nonce, leave, confirming, request)),
                nonce,
                url);
    }

    /** For providers, and no part of the API. Anybody can send a browser here, so it changes nothing. */
    @Hidden
    @RequestMapping(
            path = "/{provider}/callback",
            method = {RequestMethod.GET, RequestMethod.POST})
    ResponseEntity<Void> returnFromProvider(@PathVariable("provider") String id, HttpServletRequest request)
            throws IOException {
        String form = HttpMethod.POST.matches(request.getMethod())
                ? new String(UploadReader.read(request, ApiPaths.LARGEST_BODY), StandardCharsets.UTF_8)
                : Objects.requireNonNullElse(request.getQueryString(), "");
        Callback callback = Callback.fromForm(providers.get(id).id(), form);
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(request.getContextPath() + "/#/signed-in/" + callback.toResult()))
                .build();
    }

    @Operation(
            summary =
                    "Finish an attempt, with a browser's result or an app's ID token. Send the token that the device has, if any")
    @SecurityRequirements
    @PostMapping("/{provider}/sign-in")
    @Refuses({
        ErrorCode.NO_SUCH_PROVIDER,
        ErrorCode.SIGN_IN_FAILED,
        ErrorCode.SIGN_IN_CANCELLED,
        ErrorCode.LOGIN_NOT_FRESH,
        ErrorCode.OTHER_ACCOUNT,
        ErrorCode.TOO_MANY_METHODS,
        ErrorCode.BANNED,
        ErrorCode.PROVIDER_UNAVAILABLE
    })
    SignedIn signInByProvider(
            @AuthenticationPrincipal @Nullable Caller caller,
            @PathVariable("provider") String id,
            @Valid @RequestBody ProviderProof proof) {
        Provider provider = providers.get(id);
        if ((proof.result() == null) == (proof.idToken() == null)) {
            throw Problem.invalid("result", "must be given, or else idToken, but not both.");
        }
        PendingSignIn pending = attempts.take(PendingSignIn.PURPOSE, proof.attempt());
        pending.checkFinishedBy(caller, provider);
        Identity identity = pending.identify(provider, proof.result(), proof.idToken());
        return pending.confirming()
                ? signIn.finishProving(identity, caller)
                : signIn.finish(identity, caller, pending.leave());
    }

    /** Gives null unless the caller is adding a way to sign in. */
    private @Nullable LeaveToAdd admit(@Nullable Caller caller, ProviderAttemptRequest wanted) {
        if (!Boolean.TRUE.equals(wanted.add())) {
            signIn.begin(caller);
            return null;
        }
        if (Boolean.TRUE.equals(wanted.confirm())) {
            throw Problem.invalid("confirm", "cannot be given with add.");
        }
        if (caller == null) {
            throw Problem.notSignedIn();
        }
        return signIn.beginAdding(caller, wanted.password());
    }

    /** A forged Host header gains nothing, since a provider redirects only to addresses that are registered with it. */
    private static String callbackOf(Provider provider) {
        return ServletUriComponentsBuilder.fromCurrentContextPath()
                .path(PATH)
                .pathSegment(provider.id(), "callback")
                .toUriString();
    }
}
