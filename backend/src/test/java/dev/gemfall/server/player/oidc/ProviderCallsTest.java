package dev.gemfall.server.player.oidc;

import static dev.gemfall.server.player.oidc.StandInProvider.DISCOVERY;
import static dev.gemfall.server.player.oidc.StandInProvider.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.crypto.ECDSAVerifier;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpHandler;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.player.account.Identity;
import dev.gemfall.server.testing.CapturedLog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a stand-in, for what {@code oidc-provider} cannot be made to do: Apple's ways, and faults. */
@Timeout(60)
class ProviderCallsTest {
    private static final Duration PATIENT = Duration.ofSeconds(30);
    private static final Duration IMPATIENT = Duration.ofMillis(200);
    private static final Instant NOW = Instant.ofEpochSecond(1_800_000_000);

    private final StandInProvider standIn = new StandInProvider();
    private final String issuer = standIn.issuer();
    private final Map<String, HttpHandler> routes = standIn.routes;
    private final Map<String, Object> discovery = standIn.discovery;
    private final String idToken =
            standIn.idToken(Map.of("sub", "7", "aud", "web", "nonce", "once", "exp", NOW.getEpochSecond() + 600));
    private final CodeFlow.Request request = CodeFlow.Request.returningTo("https://gems.example/back");
    private final CapturedLog log = new CapturedLog();

    ProviderCallsTest() throws IOException {
        routes.put("/token", call -> answer(call, 200, Map.of("id_token", idToken)));
    }

    @AfterEach
    void stop() {
        standIn.close();
        log.close();
    }

    @Test
    void applesSecretIsSignedForEachCallAndSentInTheForm(@TempDir Path folder) throws Exception {
        ECKey key = new ECKeyGenerator(Curve.P_256).generate();
        Path file = StandInProvider.write(key, folder);
        discovery.put("token_endpoint_auth_methods_supported", List.of("client_secret_post"));
        AtomicReference<Map<String, String>> form = new AtomicReference<>();
        routes.put("/token", call -> {
            form.set(StandInProvider.formOf(call));
            answer(call, 200, Map.of("id_token", idToken));
        });

        Identity identity = signIn(provider(new ProviderSettings(
                "Apple", issuer, "web", "", List.of(), file.toString(), "KEY1", "TEAM1", null, PATIENT)));

        assertThat(identity).isEqualTo(new Identity(issuer, "7", "Apple", null));
        Map<String, String> sent = form.get();
        assertThat(sent).containsEntry("client_id", "web");
        SignedJWT secret = SignedJWT.parse(sent.get("client_secret"));
        assertThat(secret.verify(new ECDSAVerifier(key))).isTrue();
        assertThat(secret.getHeader().toJSONObject()).isEqualTo(Map.of("alg", "ES256", "kid", "KEY1"));
        assertThat(secret.getPayload().toJSONObject())
                .isEqualTo(Map.of(
                        "iss",
                        "TEAM1",
                        "sub",
                        "web",
                        "aud",
                        issuer,
                        "iat",
                        NOW.getEpochSecond(),
                        "exp",
                        NOW.getEpochSecond() + 300));
    }

    @Test
    void thePagesOwnQueryIsKept() {
        assertThat(provider(PATIENT).signInPage(request, "once", false).toString())
                .startsWith(issuer + "/auth?tenant=a%20b&policy=c=d&response_type=code&");
    }

    @ParameterizedTest
    @ValueSource(strings = {DISCOVERY, "/token", "/keys"})
    void aProviderThatHangsIsGivenUp(String path) {
        routes.put(path, call -> {});

        assertUnavailable(provider(IMPATIENT), "no whole answer");
    }

    @Test
    void soIsOneThatHangsInTheMiddleOfItsAnswer() {
        routes.put(DISCOVERY, call -> {
            call.sendResponseHeaders(200, 0);
            call.getResponseBody().write('{');
            call.getResponseBody().flush();
        });

        assertUnavailable(provider(IMPATIENT), "no whole answer");
    }

    @Test
    void anEndlessAnswerIsCutOff() {
        routes.put("/keys", call -> {
            call.sendResponseHeaders(200, 0);
            while (true) {
                call.getResponseBody().write(new byte[8192]);
            }
        });

        assertUnavailable(provider(PATIENT), "more than " + ProviderHttp.LARGEST_ANSWER + " bytes");
    }

    @Test
    void aProviderThatWasDownIsUsedAsSoonAsItIsBack() {
        Provider provider = provider(PATIENT);
        HttpHandler working = routes.put(DISCOVERY, call -> answer(call, 502, Map.of()));
        assertUnavailable(provider, "status 502");

        routes.put(DISCOVERY, working);

        assertThat(signIn(provider).subject()).isEqualTo("7");
    }

    @Test
    void aRedirectIsNotFollowed() {
        routes.put("/moved", routes.get("/keys"));
        routes.put("/keys", call -> {
            call.getResponseHeaders().add("Location", issuer + "/moved");
            answer(call, 302, Map.of());
        });

        assertUnavailable(provider(PATIENT), "status 302");
    }

    @Test
    void wrongDocumentsAreNamedInTheLog() {
        routes.put("/keys", call -> answer(call, 200, List.of()));
        assertUnavailable(provider(PATIENT), "no set of keys");
        routes.put("/token", call -> answer(call, 200, Map.of()));
        assertUnavailable(provider(PATIENT), "no ID token");
        discovery.remove("token_endpoint");
        assertUnavailable(provider(PATIENT), "token_endpoint");
        discovery.put("issuer", issuer + "/");
        assertUnavailable(provider(PATIENT), "calls its issuer");
    }

    private Provider provider(Duration timeout) {
        return provider(new ProviderSettings("Club", issuer, "web", "secret", List.of(), "", "", "", null, timeout));
    }

    private static Provider provider(ProviderSettings settings) {
        return new Provider("club", settings, Clock.fixed(NOW, ZoneOffset.UTC));
    }

    private Identity signIn(Provider provider) {
        return provider.identify(new Callback("club", null, request.state(), "code", null), request, "once");
    }

    private void assertUnavailable(Provider provider, String logged) {
        assertThatThrownBy(() -> signIn(provider))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("provider_unavailable")
                .hasMessageNotContaining(issuer);
        assertThat(log.text()).contains(logged);
    }
}
