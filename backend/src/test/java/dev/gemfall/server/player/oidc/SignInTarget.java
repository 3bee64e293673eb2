package dev.gemfall.server.player.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.fuzz.Target;
import dev.gemfall.server.player.passkey.PasskeyTarget;
import dev.gemfall.server.testing.SigningKey;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;

/**
 * Takes the input as a callback's form and result, as an ID token's header, as the claims of a token that is well signed, as each
 * answer of a provider, and as each part of a passkey's ceremonies.
 */
public final class SignInTarget implements Target {
    private static final String ISSUER = "https://id.example";
    private static final Clock CLOCK = Clock.fixed(Instant.ofEpochSecond(1_800_000_000), ZoneOffset.UTC);

    private final SigningKey key = SigningKey.named("key");
    private final IdTokenVerifier verifier = new IdTokenVerifier(
            ISSUER, new Cached<>(CLOCK, () -> new JWKSet(key.jwk().toPublicJWK())), CLOCK);

    private final ProviderHttp http = new ProviderHttp("Club", Duration.ofSeconds(1));
    private final String goodToken =
            key.sign(Map.of("iss", ISSUER, "sub", "7", "aud", "web", "nonce", "once", "exp", 1_800_000_600));
    private final PasskeyTarget passkeys = new PasskeyTarget();

    @Override
    public void take(byte[] input) throws JOSEException {
        takeFromAPlayer(input);
        takeFromAProvider(input);
        passkeys.take(input);
    }

    private void takeFromAPlayer(byte[] input) throws JOSEException {
        String encoded = Base64.getUrlEncoder().withoutPadding().encodeToString(input);
        JWSObject signed = new JWSObject(new JWSHeader(JWSAlgorithm.RS256), new Payload(new String(input, UTF_8)));
        signed.sign(new RSASSASigner(key.jwk()));

        assertThat(Callback.fromResult(Callback.fromForm("club", new String(input, UTF_8))
                                .toResult())
                        .provider())
                .isEqualTo("club");
        assertThat(outcomeOf(() -> Callback.fromResult(encoded).codeFor("club", ISSUER, "state")))
                .isNotEmpty();
        assertThat(outcomeOf(() -> subjectOf(encoded + ".e30.AAAA", verifier))).isEqualTo("sign_in_failed");
        assertThat(outcomeOf(() -> subjectOf(signed.serialize(), verifier)))
                .isPrintable()
                .hasSizeBetween(1, 255);
    }

    private void takeFromAProvider(byte[] input) {
        URI address = URI.create(ISSUER);
        ProviderHttp.Reply reply;
        try {
            reply = http.parse(address, HttpStatus.OK, input);
        } catch (Problem noJson) {
            return;
        }
        assertThat(outcomeOf(() ->
                        signInPageOf(Discovery.read(reply.body(), ISSUER, http)).getScheme()))
                .isIn("https", "provider_unavailable");
        assertThat(outcomeOf(() -> subjectOf(CodeFlow.idTokenIn(reply, http), verifier)))
                .isIn("sign_in_failed", "provider_unavailable");
        Cached<JWKSet> keys =
                new Cached<>(CLOCK, () -> new Discovery(address, address, address, true).readKeys(reply.body(), http));
        assertThat(outcomeOf(() -> subjectOf(goodToken, new IdTokenVerifier(ISSUER, keys, CLOCK))))
                .isIn("sign_in_failed", "provider_unavailable");
    }

    private URI signInPageOf(Discovery discovery) {
        return new CodeFlow("web", () -> "secret", new Cached<>(CLOCK, () -> discovery), http)
                .signInPage(CodeFlow.Request.returningTo("https://gems.example/back"), "once", Map.of());
    }

    private static String subjectOf(String token, IdTokenVerifier verifier) {
        IdTokenVerifier.Login login = verifier.verify(token, Set.of("web"), "once");
        assertThat(Optional.ofNullable(login.at()).filter(CLOCK.instant()::isBefore))
                .isEmpty();
        return login.subject();
    }

    private static String outcomeOf(Supplier<String> reading) {
        try {
            return reading.get();
        } catch (Problem refusal) {
            return refusal.code();
        }
    }
}
