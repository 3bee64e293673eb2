package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.player.browser.SecureCookies;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The browsers and networks from which each registered player has been signed in. */
@Component
record KnownSignInSources(JdbcClient sql, Clock clock) {
    /** Holds a random id, which outlasts signing out and opens nothing. */
    private static final String COOKIE = "known-browser";

    private static final Pattern BROWSER_ID = Pattern.compile("[\\w-]{43}");
    private static final int MOST_OF_A_PLAYER = 200;

    record Source(String hash, boolean browser) {}

    /** The request's browser if the player has used it, else its network if they have used that. */
    Optional<Source> find(UUID player, HttpServletRequest request) {
        return sql.sql("""
                SELECT hash, place = 1 AS browser FROM known_source JOIN unnest(?) WITH ORDINALITY AS source (hash, place) USING (hash)
                WHERE player_id = ? ORDER BY place LIMIT 1""")
                .param(hashes(player, browserOf(request).orElse(""), request))
                .param(player)
                .query(Source.class)
                .optional();
    }

    /** For a browser, or for a client that may be one. */
    void remember(UUID player, HttpServletRequest request, HttpServletResponse response) {
        String browser = browserOf(request).orElseGet(Secrets::generate);
        SecureCookies.write(COOKIE, browser, request, response);
        OffsetDateTime now = OffsetDateTime.now(clock);
        // Until its cookie has come back it is the first to go, or an app that keeps none would crowd the others out.
        OffsetDateTime browserUsed = browserOf(request).isPresent() ? now : now.minusYears(100);
        int changed = sql.sql("""
                INSERT INTO known_source (player_id, hash, used_at)
                SELECT id, unnest(?), unnest(CAST(ARRAY[?, ?] AS timestamptz[])) FROM player WHERE id = ?
                ON CONFLICT (player_id, hash) DO UPDATE SET used_at = excluded.used_at WHERE known_source.used_at < ?""")
                .param(hashes(player, browser, request))
                .params(browserUsed, now, player, now.minus(DeviceTokens.RENEWAL))
                .update();
        if (changed > 0) {
            sql.sql("""
                    DELETE FROM known_source WHERE player_id = :player AND hash IN (
                        SELECT hash FROM known_source WHERE player_id = :player ORDER BY used_at DESC OFFSET :most)""").param("player", player).param("most", MOST_OF_A_PLAYER).update();
        }
    }

    private static Optional<String> browserOf(HttpServletRequest request) {
        return SecureCookies.read(COOKIE, request).filter(BROWSER_ID.asMatchPredicate());
    }

    private static String[] hashes(UUID player, String browser, HttpServletRequest request) {
        return new String[] {
            Secrets.sha256(player + " browser " + browser),
            Secrets.sha256(player + " network " + RateLimits.networkOf(request))
        };
    }
}
