package dev.gemfall.server.player.oidc;

import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.oauth2.core.OAuth2TokenValidatorResult;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;

/**
 * Verifies one provider's ID tokens. Spring Security checks the signature. Its check of the claims knows one client id
 * and one spelling of an issuer, which is too few for apps and for Google, so those are checked here.
 */
record IdTokenVerifier(String issuer, Cached<JWKSet> keys, Clock clock) {
    /** A token that no known key has signed makes the server ask for new keys, but no more often than this. */
    static final Duration BETWEEN_KEY_FETCHES = Duration.ofSeconds(10);

    private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);
    private static final Pattern SUBJECT = Pattern.compile("\\p{Print}{1,255}");

    /** {@code at} is null if the token does not say. */
    record Login(String subject, @Nullable Instant at) {}

    /** Throws a {@link Problem} with the cause, unless the token was issued to one of these clients for this nonce. */
    Login verify(String idToken, Set<String> clientIds, String nonce) {
        Jwt token = decode(idToken, keys.get())
                .or(() -> decode(idToken, keys.youngerThan(BETWEEN_KEY_FETCHES)))
                .orElseThrow(() -> refusal("is malformed, or has no signature by one of the provider's keys"));
        require(Dialect.spellingsOf(issuer).contains(text(token, "iss")), "is from another issuer");
        checkAudience(token, clientIds);
        checkTime(token);
        // Libraries for Sign in with Apple commonly pass on the nonce's SHA-256.
        require(
                List.of(nonce, Secrets.sha256(nonce)).contains(text(token, "nonce")),
                "does not have this attempt's nonce");
        String subject = text(token, "sub");
        require(SUBJECT.matcher(subject).matches(), "has no subject of 1 to 255 ASCII characters");
        return new Login(subject, timeOfLogin(token));
    }

    /** One that is still to come is no login, unless the clocks' difference explains it. */
    private @Nullable Instant timeOfLogin(Jwt token) {
        Instant now = clock.instant();
        if (token.getClaims().get("auth_time") instanceof Number seconds
                && seconds.longValue() > 0
                && seconds.longValue() < now.plus(CLOCK_SKEW).getEpochSecond()) {
            return Instant.ofEpochSecond(Math.min(seconds.longValue(), now.getEpochSecond()));
        }
        return null;
    }

    /** On Android, Google names the web's client as the audience, and the app's in {@code azp}. */
    private static void checkAudience(Jwt token, Set<String> clientIds) {
        List<String> audience = Objects.requireNonNullElse(token.getAudience(), List.of());
        require(audience.stream().filter(Objects::nonNull).anyMatch(clientIds::contains), "is for another audience");
        require(
                token.hasClaim("azp") ? clientIds.contains(text(token, "azp")) : audience.size() == 1,
                "was issued to a client (azp) that is not in this server's settings");
    }

    private void checkTime(Jwt token) {
        Instant now = clock.instant();
        Instant expiry = token.getExpiresAt();
        Instant start = token.getNotBefore();
        require(expiry != null && expiry.isAfter(now.minus(CLOCK_SKEW)), "has expired");
        require(start == null || start.isBefore(now.plus(CLOCK_SKEW)), "is not valid yet");
    }

    /** Takes only signatures by public keys: none by a shared secret, and no token without one. */
    private static Optional<Jwt> decode(String idToken, JWKSet keys) {
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withJwkSource(new ImmutableJWKSet<>(keys))
                .jwsAlgorithms(algorithms -> algorithms.addAll(EnumSet.allOf(SignatureAlgorithm.class)))
                .build();
        decoder.setJwtValidator(any -> OAuth2TokenValidatorResult.success());
        try {
            return Optional.of(decoder.decode(idToken));
        } catch (JwtException refused) {
            return Optional.empty();
        }
    }

    private static String text(Jwt token, String claim) {
        return Objects.requireNonNullElse(token.getClaimAsString(claim), "");
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw refusal(fault);
        }
    }

    private static Problem refusal(String fault) {
        return new Problem(ErrorCode.SIGN_IN_FAILED, "The ID token " + fault + ".");
    }
}
