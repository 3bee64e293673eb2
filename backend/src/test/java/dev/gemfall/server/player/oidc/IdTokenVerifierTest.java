package dev.gemfall.server.player.oidc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.PlainObject;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.JWKSet;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.testing.SigningKey;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** With tokens as Google describes its own, signed by a key of the test's. */
class IdTokenVerifierTest {
    private static final String GOOGLE = "https://accounts.google.com";
    private static final long NOW = 1_800_000_000;
    private static final Clock CLOCK = Clock.fixed(Instant.ofEpochSecond(NOW), ZoneOffset.UTC);
    private static final SigningKey KEY = SigningKey.named("key");

    private final Map<String, Object> claims = new HashMap<>(
            Map.of("iss", GOOGLE, "sub", "1101", "aud", "web", "nonce", "once", "iat", NOW - 600, "exp", NOW + 3000));
    private int fetches;
    private final Cached<JWKSet> keys = new Cached<>(CLOCK, () -> {
        fetches++;
        return new JWKSet(KEY.jwk().toPublicJWK());
    });

    static Stream<Map<String, Object>> variants() {
        return Stream.of(
                Map.of(),
                Map.of("iss", "accounts.google.com"),
                Map.of("azp", "android"),
                Map.of("aud", "ios", "azp", "ios"),
                Map.of("aud", List.of("web", "an-api"), "azp", "web"),
                Map.of("exp", NOW - 59),
                Map.of("nbf", NOW + 59));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void whatProvidersDoDifferentlyIsAccepted(Map<String, Object> changes) {
        claims.putAll(changes);

        assertThat(verify(GOOGLE, KEY.sign(claims)).subject()).isEqualTo("1101");
    }

    static Stream<Arguments> timesOfLogin() {
        return Stream.of(
                arguments(NOW - 7200, Instant.ofEpochSecond(NOW - 7200)),
                arguments(NOW + 59, CLOCK.instant()),
                arguments(NOW + 60, null),
                arguments(NOW * 1000, null),
                arguments(Long.MIN_VALUE, null),
                arguments("now", null),
                arguments(null, null));
    }

    @ParameterizedTest
    @MethodSource("timesOfLogin")
    void theTimeOfTheLoginIsNeverAhead(Object claim, Instant expected) {
        claims.compute("auth_time", (name, none) -> claim);

        assertThat(verify(GOOGLE, KEY.sign(claims)).at()).isEqualTo(expected);
    }

    @Test
    void googleIsAskedOnlyForWhatItCanDo() {
        ProviderSettings google = new ProviderSettings(
                "Google", GOOGLE, "web", "secret", List.of(), "", "", "", null, Duration.ofSeconds(5));

        assertThat(new Provider("google", google, CLOCK).forcesLogin()).isFalse();
        assertThat(Dialect.of(google).parameters(true))
                .containsOnlyKeys("prompt", "claims")
                .containsEntry("prompt", "select_account");
        assertThat(Dialect.of(google).parameters(false)).isEmpty();
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("iss", GOOGLE + "/", "another issuer"),
                arguments("iss", null, "another issuer"),
                arguments("aud", "other", "another audience"),
                arguments("aud", null, "another audience"),
                arguments("aud", List.of("web", "other"), "azp"),
                arguments("azp", "other", "azp"),
                arguments("exp", NOW - 60, "expired"),
                arguments("exp", null, "expired"),
                arguments("nbf", NOW + 60, "not valid yet"),
                arguments("nonce", "twice", "nonce"),
                arguments("nonce", null, "nonce"),
                arguments("sub", null, "subject"),
                arguments("sub", "a\0b", "subject"),
                arguments("sub", "1".repeat(256), "subject"));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("faults")
    void aWrongOrMissingClaimIsNamed(String claim, Object value, String cause) {
        claims.compute(claim, (name, usual) -> value);

        assertRefused(GOOGLE, KEY.sign(claims), cause);
    }

    @Test
    void onlyGoogleMayLeaveOutTheScheme() {
        claims.put("iss", "id.example");

        assertRefused("https://id.example", KEY.sign(claims), "another issuer");
    }

    @Test
    void aTokenWithNoSignatureOfAPrivateKeyIsRefusedAndCausesNoFloodOfFetches() throws JOSEException {
        JWSObject byPublicKey = new JWSObject(
                new JWSHeader.Builder(JWSAlgorithm.HS256).keyID("key").build(), new Payload(claims));
        byPublicKey.sign(new MACSigner(KEY.jwk().toPublicKey().getEncoded()));

        for (String token : List.of(
                byPublicKey.serialize(),
                new PlainObject(new Payload(claims)).serialize(),
                "",
                "a.b.c",
                "bnVsbA.e30.AA",
                "....")) {
            assertRefused(GOOGLE, token, "no signature");
        }
        assertThat(fetches).isOne();
    }

    private IdTokenVerifier.Login verify(String issuer, String token) {
        return new IdTokenVerifier(issuer, keys, CLOCK).verify(token, Set.of("web", "android", "ios"), "once");
    }

    private void assertRefused(String issuer, String token, String cause) {
        assertThatThrownBy(() -> verify(issuer, token))
                .isInstanceOf(Problem.class)
                .hasMessageContainingAll("sign_in_failed", cause);
    }
}
