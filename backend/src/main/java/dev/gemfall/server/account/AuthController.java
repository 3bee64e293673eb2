package dev.gemfall.server.account;

import dev.gemfall.server.account.Accounts.SignedIn;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.RateLimits;
import dev.gemfall.server.web.RateLimits.Rate;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(Api.V1 + "/auth")
@SecurityRequirements
class AuthController {
    private final Accounts accounts;
    private final RateLimits rateLimits;

    AuthController(Accounts accounts, RateLimits rateLimits) {
        this.accounts = accounts;
        this.rateLimits = rateLimits;
    }

    record Credentials(
            @NotNull @Size(max = 100) String username,
            @NotNull @Size(max = 1000) String password) {
        @Override
        public String toString() {
            return "Credentials";
        }
    }

    record Session(@Nullable Account player) {}

    @Operation(summary = "Make a new guest and sign them in")
    @PostMapping("/guest")
    @ResponseStatus(HttpStatus.CREATED)
    SignedIn guest(HttpServletRequest request, HttpServletResponse response) {
        rateLimits.take(Rate.NEW_GUESTS, request.getRemoteAddr());
        SignedIn guest = accounts.newGuest();
        SessionCookie.write(guest.token(), request, response);
        return guest;
    }

    @Operation(summary = "Sign in with a name and password")
    @PostMapping("/login")
    SignedIn login(
            @Valid @RequestBody Credentials credentials, HttpServletRequest request, HttpServletResponse response) {
        rateLimits.take(Rate.SIGN_INS, request.getRemoteAddr());
        SignedIn player = accounts.signIn(credentials.username(), credentials.password());
        SessionCookie.write(player.token(), request, response);
        return player;
    }

    @Operation(summary = "Who is signed in, if anybody; renews a browser's cookie")
    @GetMapping("/session")
    Session session(
            @AuthenticationPrincipal @Nullable Caller caller,
            HttpServletRequest request,
            HttpServletResponse response) {
        if (caller == null) {
            return new Session(null);
        }
        String token = SessionCookie.read(request);
        if (token != null && request.getHeader(HttpHeaders.AUTHORIZATION) == null) {
            SessionCookie.write(token, request, response);
        }
        return new Session(accounts.of(caller));
    }
}
