package dev.gemfall.server.player.access;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.account.DeviceTokens;
import dev.gemfall.server.player.account.SessionCookie;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Finds out who is behind a request: from its bearer token, which may be a key, else from its cookie. */
@Component
record CallerFinder(DeviceTokens tokens, StaffKeys keys, SessionCookie cookie) {
    private static final String BEARER = "Bearer ";

    /** These take no token, so a banned player's cookie does not keep others from signing in on the same device. */
    private static final Set<String> BY_OTHER_SECRET = routes("/auth/login", "/auth/recover", "/auth/link");

    /** A ban does not take a player's right to their data. */
    private static final Set<String> OPEN_TO_THE_BANNED = routes("/me/export", "/me/deletion", "/auth/logout");

    /** These sign anybody in, whoever else is on the device. To them a banned player who is registered is nobody. */
    private static final List<String> BY_IDENTITY =
            List.of(ApiPaths.V1 + "/auth/passkey", ApiPaths.V1 + "/auth/providers");

    /** Throws a {@link Problem} for a banned player, and for a key on a player's route. */
    Optional<Caller> find(HttpServletRequest request) {
        String path = request.getServletPath();
        if (BY_OTHER_SECRET.contains(path)) {
            return Optional.empty();
        }
        Function<String, Optional<Caller>> check = checkFor(path);
        String token = bearerToken(request);
        if (token == null) {
            return cookie.holder(request, check);
        }
        if (!StaffKeys.isKey(token)) {
            return check.apply(token);
        }
        if (path.startsWith(ApiPaths.V1 + "/") && !path.startsWith(ApiPaths.ADMIN + "/")) {
            throw new Problem(ErrorCode.PLAYERS_ONLY, "A key is no player. It works on the routes under /admin.");
        }
        return keys.use(token);
    }

    private Function<String, Optional<Caller>> checkFor(String path) {
        if (OPEN_TO_THE_BANNED.contains(path)) {
            return tokens::useEvenIfBanned;
        }
        return BY_IDENTITY.stream().anyMatch(path::startsWith) ? tokens::useUnlessBanned : tokens::use;
    }

    static @Nullable String bearerToken(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        boolean bearer = header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return bearer ? header.substring(BEARER.length()).strip() : null;
    }

    private static Set<String> routes(String... paths) {
        return Stream.of(paths).map(ApiPaths.V1::concat).collect(Collectors.toUnmodifiableSet());
    }
}
