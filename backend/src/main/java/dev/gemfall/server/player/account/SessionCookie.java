package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.browser.FrameCookie;
import dev.gemfall.server.player.browser.SecureCookies;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * The cookie in which a browser keeps its token. Browsers send a host's cookies to all its ports and paths, so the name
 * is this server's own. It changes when the server moves, and until the new cookie is set the old one counts.
 */
@Component
public class SessionCookie {
    private static final String PREFIX = "gemfall";
    private static final int MOST_TRIED = 10;

    private final Supplier<UUID> site;
    private final DeviceTokens tokens;
    private final FrameCookie inFrame;

    SessionCookie(JdbcClient sql, DeviceTokens tokens, FrameCookie inFrame) {
        this.site = SingletonSupplier.of(
                () -> sql.sql("SELECT id FROM site").query(UUID.class).single());
        this.tokens = tokens;
        this.inFrame = inFrame;
    }

    /** The first whom {@code check} finds behind one of the tokens. */
    public Optional<Caller> holder(HttpServletRequest request, Function<String, Optional<Caller>> check) {
        String name = name(request);
        return SecureCookies.read(name, request)
                .or(() -> inFrame.read(name, request))
                .map(Stream::of)
                .orElseGet(() -> tokensIn(request))
                .map(check)
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** Whether the request is signed by a cookie, as a browser's is. */
    boolean signs(Caller caller, HttpServletRequest request) {
        return SecureCookies.of(request).map(Cookie::getValue).anyMatch(caller.token()::equals);
    }

    void write(String token, HttpServletRequest request, HttpServletResponse response) {
        String name = name(request);
        SecureCookies.write(name, token, request, response);
        inFrame.write(name, token, request, response);
    }

    /** Revokes what the browser has under other names too, or that would sign it in again. */
    void clear(HttpServletRequest request, HttpServletResponse response) {
        tokensIn(request).forEach(tokens::revoke);
        write("", request, response);
    }

    private static Stream<String> tokensIn(HttpServletRequest request) {
        return SecureCookies.of(request)
                .filter(cookie -> cookie.getName().startsWith(PREFIX))
                .limit(MOST_TRIED)
                .map(Cookie::getValue);
    }

    /** With the address in it, since a copy of the database has the same id. */
    private String name(HttpServletRequest request) {
        return PREFIX + "-"
                + Secrets.sha256(site.get() + request.getHeader(HttpHeaders.HOST) + request.getContextPath())
                        .substring(0, 8);
    }
}
