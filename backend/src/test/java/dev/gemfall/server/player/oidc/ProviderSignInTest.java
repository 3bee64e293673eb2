package dev.gemfall.server.player.oidc;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.limit.SwitchedRateLimits;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.CapturedLog;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.OpenIdProvider;
import dev.gemfall.server.testing.SigningKey;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Against two stand-ins and the real {@code oidc-provider}, whose tokens last an hour. The tests together move the server's clock by less. */
class ProviderSignInTest {
    private static final String CLUB = "auth/providers/club/";
    private static final String ADD = "{add: true, password: '" + Client.PASSWORD + "'}";
    private static final String BUNDLE_ID = "example.gems";

    @AutoClose
    private static OpenIdProvider provider;

    @AutoClose
    private static StandInProvider apple;

    /** Like Google, it cannot be asked for a new login. */
    @AutoClose
    private static StandInProvider lax;

    @AutoClose
    private static TestServer server;

    private static SigningKey key;

    private final String person = UUID.randomUUID().toString();
    private final Client stranger = server.stranger();
    private final Client player = stranger.asGuest();

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException, JOSEException {
        provider = new OpenIdProvider();
        Map<String, Object> settings = new HashMap<>();
        Map.of("club", OpenIdProvider.SECRET, "typo", "a wrong secret").forEach((id, secret) -> {
            String prefix = "gemfall.oidc.providers." + id;
            settings.put(prefix + ".name", "Garden " + id);
            settings.put(prefix + ".issuer", provider.issuer());
            settings.put(prefix + ".client-id", OpenIdProvider.WEB);
            settings.put(prefix + ".client-secret", secret);
            settings.put(prefix + ".app-client-ids", OpenIdProvider.APP);
        });
        apple = new StandInProvider();
        apple.discovery.put("token_endpoint_auth_methods_supported", List.of("client_secret_post"));
        lax = new StandInProvider();
        Path keyFile = StandInProvider.write(new ECKeyGenerator(Curve.P_256).generate(), folder);
        Map.of(
                        "name",
                        "Apple",
                        "issuer",
                        apple.issuer(),
                        "client-id",
                        "example.gems.web",
                        "app-client-ids",
                        BUNDLE_ID,
                        "key-file",
                        keyFile.toString(),
                        "key-id",
                        "KEY1",
                        "team-id",
                        "TEAM1")
                .forEach((name, value) -> settings.put("gemfall.oidc.providers.apple." + name, value));
        Map.of(
                        "name",
                        "Lax",
                        "issuer",
                        lax.issuer(),
                        "client-id",
                        BUNDLE_ID,
                        "client-secret",
                        "secret",
                        "forces-login",
                        "false")
                .forEach((name, value) -> settings.put("gemfall.oidc.providers.lax." + name, value));
        server = TestServer.with(settings);
        useKey(SigningKey.named("first"));
    }

    @Test
    void theProvidersAreListedWithNoSecret() {
        assertThat(stranger.get("auth/providers").ok()).isEqualTo(Client.json("""
                {items: [{id: 'apple', name: 'Apple'}, {id: 'club', name: 'Garden club'},
                         {id: 'lax', name: 'Lax'}, {id: 'typo', name: 'Garden typo'}]}"""));
        stranger.post("auth/providers/other/attempts", "{}").problem(404, "no_such_provider");
    }

    @Test
    void aGuestKeepsTheirProgressInABrowserAndFindsItInAnApp() {
        server.give(player, "coins", 70);
        int coins = player.coins();

        assertThat(inBrowser(player, "{browser: true}").ok().at("/player/guest").asBoolean())
                .isFalse();

        Client phone = stranger.bearing(inApp(stranger));
        assertThat(phone.id()).isEqualTo(player.id());
        assertThat(phone.coins()).isEqualTo(coins);
        assertThat(phone.get("me/sign-in-methods").ok().findValuesAsString("label"))
                .containsExactly("Garden club");
        assertThat(server.sql()
                        .sql("SELECT provider FROM sign_in_method WHERE subject = ?")
                        .param(person)
                        .query(String.class)
                        .single())
                .isEqualTo(provider.issuer());
    }

    @Test
    void theProvidersPageIsAskedForNoNameAndLearnsNoSecret() {
        JsonNode begun = begin(stranger, "{browser: true}");

        assertThat(begun.get("url").asString())
                .contains("&scope=openid&", "code_challenge_method=S256")
                .doesNotContain(begun.get("attempt").asString(), "prompt", "max_age", "response_mode");
        assertThat(begin(stranger, "{}").get("url").isNull()).isTrue();
    }

    @Test
    void aRegisteredPlayerAddsAProviderOnlyWithTheirPassword() {
        player.register();

        stranger.post(CLUB + "attempts", "{add: true}").problem(401, "not_signed_in");
        player.post(CLUB + "attempts", "{add: true, password: 'a guess'}").problem(403, "wrong_password");
        assertFailed(inBrowser(player, "{browser: true}"), "not one of this account's");
        inBrowser(player, "{browser: true, add: true, password: '" + Client.PASSWORD + "'}")
                .ok();

        assertThat(stranger.bearing(inApp(stranger)).id()).isEqualTo(player.id());
    }

    @Test
    void oneWhoBeganToAddMustFinish() {
        Client other = stranger.asGuest();
        other.register();
        JsonNode begun = begin(player, "{browser: true, add: true}");

        assertFailed(finish(other, begun, "result", resultOf(begun, person)), "another player");
    }

    @Test
    void aProviderOfAnotherAccountLeadsToAChoice() {
        UUID owner = stranger.bearing(inApp(stranger)).id();
        server.give(player, "coins", 70);

        JsonNode choice = inApp(player).problem(409, "other_account").get("choice");

        assertThat(stranger.bearing(player.post("auth/choice", Map.of("ticket", choice.get("ticket"), "keep", "other")))
                        .id())
                .isEqualTo(owner);
    }

    @Test
    void aBannedPlayerIsToldSoAndKeepsNobodyElseOut() {
        inApp(player).ok();
        UUID banned = player.id();
        server.admin()
                .put("admin/players/" + banned + "/ban", "{reason: 'cheating'}")
                .ok();

        inApp(stranger).problem(403, "banned");
        JsonNode begun = begin(player, "{browser: true}");
        assertThat(stranger.bearing(finish(player, begun, "result", resultOf(begun, "sibling-" + person)))
                        .id())
                .isNotEqualTo(banned);
    }

    @Test
    void aForwardedAddressOrCallbackSignsNobodyIn() {
        JsonNode senders = begin(stranger, "{browser: true}");
        JsonNode receivers = begin(player, "{browser: true, add: true}");
        String result = resultOf(senders, person);

        assertFailed(finish(player, receivers, "result", result), "not of this attempt");
        stranger.post(CLUB + "sign-in", Map.of("attempt", senders.get("attempt")))
                .problem(400, "invalid_request");
        assertFailed(
                stranger.post(CLUB + "sign-in", Map.of("attempt", senders.get("nonce"), "result", result)),
                "has been used");
        assertFailed(
                finish(
                        stranger,
                        senders,
                        "result",
                        new Callback("club", null, stateOf(senders), null, null).toResult()),
                "no code");
        assertThat(server.sql()
                        .sql("SELECT player_id FROM sign_in_method WHERE subject = ?")
                        .param(person)
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    @Test
    void aCodeOfAnotherAttemptIsRefusedByTheProvider() {
        String code = Callback.fromResult(resultOf(begin(stranger, "{browser: true}"), person))
                .code();
        JsonNode own = begin(stranger, "{browser: true}");

        assertFailed(
                finish(stranger, own, "result", new Callback("club", null, stateOf(own), code, null).toResult()),
                "does not accept the code");
    }

    @Test
    void anAttemptIsForOneProviderAndOneKindOfClient() {
        JsonNode browsers = begin(stranger, "{browser: true}");
        assertFailed(finish(stranger, browsers, "idToken", tokenFor(browsers)), "takes a result");
        assertFailed(finish(stranger, begin(stranger, "{}"), "result", "e30"), "takes a result");
        JsonNode apps = begin(stranger, "{}");
        assertFailed(
                stranger.post(
                        "auth/providers/typo/sign-in",
                        Map.of("attempt", apps.get("attempt"), "idToken", tokenFor(apps))),
                "another provider");
    }

    @Test
    void aPlayerWhoCancelsComesBackToTheGame() {
        JsonNode begun = begin(player, "{browser: true}");

        finish(player, begun, "result", resultOf(begun, "")).problem(401, "sign_in_cancelled");
    }

    @Test
    void bothAddressesFollowAProxysPath() {
        Client proxied = stranger.with("X-Forwarded-For", "192.0.2.7").with("X-Forwarded-Prefix", "/play");

        assertThat(begin(proxied, "{browser: true}").get("url").asString())
                .contains("%2Fplay%2Fapi%2Fv1%2Fauth%2Fproviders%2Fclub%2Fcallback&");
        assertThat(proxied.get(CLUB + "callback").header("Location")).startsWith("/play/#/signed-in/");
    }

    @Test
    void aWrongClientSecretIsLoggedForTheOperator() {
        JsonNode begun =
                stranger.post("auth/providers/typo/attempts", "{browser: true}").ok();
        try (CapturedLog log = new CapturedLog()) {
            stranger.post(
                            "auth/providers/typo/sign-in",
                            Map.of("attempt", begun.get("attempt"), "result", resultOf(begun, person)))
                    .problem(503, "provider_unavailable");

            assertThat(log.text()).contains("Garden typo", "invalid_client").doesNotContain("a wrong secret");
        }
    }

    @Test
    void aTokenWorksOnceAndItsAttemptForTenMinutes() {
        JsonNode begun = begin(stranger, "{}");
        String token = tokenFor(begun);
        assertThat(AtOnce.times(
                        4, any -> finish(stranger, begun, "idToken", token).status()))
                .containsExactlyInAnyOrder(200, 401, 401, 401);
        assertFailed(finish(stranger, begin(stranger, "{}"), "idToken", token), "nonce");

        JsonNode late = begin(stranger, "{}");
        server.passTime(Duration.ofMinutes(10));
        assertFailed(finish(stranger, late, "idToken", tokenFor(late)), "took too long");
    }

    @Test
    void anAppMayPassOnTheNoncesHash() {
        JsonNode begun = begin(player, "{}");

        finish(
                        player,
                        begun,
                        "idToken",
                        provider.idToken(
                                OpenIdProvider.APP,
                                person,
                                Secrets.sha256(begun.get("nonce").asString())))
                .ok();
    }

    @Test
    void aTokenForAnotherAppIsRefused() {
        JsonNode begun = begin(stranger, "{}");

        assertFailed(
                finish(
                        stranger,
                        begun,
                        "idToken",
                        provider.idToken(
                                OpenIdProvider.OTHER_APP,
                                person,
                                begun.get("nonce").asString())),
                "another audience");
    }

    @Test
    void aTokenOfAnotherIssuerOrKeyIsRefused() throws ParseException {
        signedAgain(key, Map.of()).ok();
        assertFailed(signedAgain(key, Map.of("iss", provider.issuer() + "/other")), "another issuer");
        assertFailed(signedAgain(SigningKey.named(key.jwk().getKeyID()), Map.of()), "no signature");
    }

    @Test
    void anExpiredTokenIsRefused() {
        server.setClockBy(Duration.ofHours(2));
        try {
            assertFailed(inApp(stranger), "expired");
        } finally {
            server.setClockBy(Duration.ofHours(-2));
        }
    }

    @Test
    void aRotatedKeyIsFetchedAndTheOldOneForgotten() throws ParseException {
        inApp(player).ok();
        SigningKey old = key;

        useKey(SigningKey.named("second"));

        assertThat(stranger.bearing(inApp(stranger)).id()).isEqualTo(player.id());
        assertFailed(signedAgain(old, Map.of()), "no signature");
    }

    @Test
    void confirmingTakesANewLoginAlsoIfTheWishIsTakenOutOfTheAddress() {
        withTheProvidersClock(() -> {
            inApp(player).ok();
            JsonNode begun = begin(player, "{browser: true, confirm: true}");
            String url = begun.get("url").asString();
            assertThat(url).contains("&prompt=login", "&max_age=0");
            ((ObjectNode) begun).put("url", url.replace("&prompt=login", "").replace("&max_age=0", ""));
            finish(player, begun, "result", resultOf(begun, person)).problem(403, "login_not_fresh");
            changeAccount(player).problem(403, "sign_in_again");

            inBrowser(player, "{browser: true, confirm: true}").ok();

            changeAccount(player).ok();
        });
    }

    @Test
    void anOldLoginSignsInButConfirmsNothingAndTakesNothingFromItsAccount() {
        Instant old = now().minus(Duration.ofMinutes(5));
        Client owner = stranger.bearing(withToken("apple", stranger, "{}", old));
        changeAccount(owner).problem(403, "sign_in_again");
        changeAccount(stranger.bearing(withToken("apple", stranger, "{}", old))).problem(403, "sign_in_again");
        withToken("apple", owner, "{confirm: true}", old).problem(403, "login_not_fresh");
        server.give(player, "coins", 70);
        assertThat(mayKeepCurrent(withToken("apple", player, "{}", old))).isFalse();

        assertThat(mayKeepCurrent(withToken("apple", player, "{}", now()))).isTrue();
        withToken("apple", owner, "{confirm: true}", now()).ok();
        changeAccount(owner).ok();
    }

    @Test
    void aProviderThatCannotAskForALoginConfirmsOnlyForThoseWithNoBetterWay() {
        Instant old = now().minus(Duration.ofDays(30));
        withToken("lax", player, "{}", old).ok();
        player.put("me/password", Map.of("newPassword", Client.PASSWORD)).ok();

        Client other = stranger.bearing(withToken("lax", stranger, "{}", old));

        withToken("lax", other, "{confirm: true}", old).problem(403, "login_not_fresh");
        changeAccount(other).problem(403, "wrong_password");
        withToken("lax", other, "{confirm: true}", now()).ok();
        changeAccount(other).ok();
    }

    @Test
    void anAbandonedAttemptToAddLetsNoOtherAttemptAddOrMoveAnything() {
        player.register();
        withToken("lax", stranger, "{}", now()).ok();
        begin(player, ADD);

        assertFailed(withToken("apple", player, "{confirm: true}", now()), "not one of this account's");
        assertFailed(withToken("apple", player, "{}", now()), "not one of this account's");
        Answer conflict = withToken("lax", player, "{}", now());
        assertThat(whyNotCurrent(conflict)).isEqualTo("not_confirmed");
        keepCurrent(player, conflict).problem(400, "invalid_request");

        changeAccount(player).problem(403, "wrong_password");
        assertThat(player.get("me/sign-in-methods").ok().findValuesAsString("kind"))
                .containsExactly("password");
        player.post(CLUB + "attempts", "{add: true, confirm: true}").problem(400, "invalid_request");
    }

    @Test
    void anAttemptToAddEndsWithItsTokenAndWithThePassword() {
        Client device = stranger.signedIn(player.register().at("/player/name").asString(), Client.PASSWORD);
        JsonNode signedOut = begin(device, ADD);
        JsonNode earlier = begin(player, ADD);
        device.post("auth/logout", "{}").ok();
        assertFailed(finish(player, signedOut, "idToken", tokenFor(signedOut)), "another device");

        player.put("me/password", Map.of("password", Client.PASSWORD, "newPassword", Client.PASSWORD + "!"))
                .ok();

        assertFailed(finish(player, earlier, "idToken", tokenFor(earlier)), "has changed meanwhile");
    }

    @Test
    void aChoiceCarriesTheLeaveOfItsAttemptAndIsForOneDevice() {
        Client device = stranger.signedIn(player.register().at("/player/name").asString(), Client.PASSWORD);
        withToken("apple", stranger, "{}", now()).ok();
        assertFailed(keepCurrent(device, withToken("apple", player, ADD, now())), "another device");

        keepCurrent(player, withToken("apple", player, ADD, now())).ok();

        assertThat(stranger.bearing(withToken("apple", stranger, "{}", now())).id())
                .isEqualTo(player.id());
    }

    @Test
    void aGuestKeepsTheirOwnProgressByLoggingInAgain() {
        withTheProvidersClock(() -> {
            Client empty = stranger.bearing(inBrowser(stranger, "{browser: true}"));
            server.give(player, "coins", 70);
            assertThat(whyNotCurrent(inBrowser(player, "{browser: true}"))).isEqualTo("login_not_fresh");

            keepCurrent(player, inBrowser(player, "{browser: true, add: true}")).ok();

            assertThat(stranger.bearing(inApp(stranger)).id()).isEqualTo(player.id());
            empty.get("me").problem(401, "not_signed_in");
        });
    }

    @Test
    void theAnswerTellsWhetherAnAccountWasMade() {
        assertThat(isNewAccount(withToken("apple", stranger, "{}", now()))).isTrue();
        assertThat(isNewAccount(withToken("apple", stranger, "{}", now()))).isFalse();
        assertThat(isNewAccount(withToken("lax", player, "{}", now()))).isTrue();
        assertThat(isNewAccount(inBrowser(player, "{browser: true, add: true}")))
                .isFalse();
    }

    @Test
    void anOldLoginThatWasToConfirmMakesNoTokenAndBorrowsNoEarlierProof() {
        Instant old = now().minus(Duration.ofMinutes(5));
        withToken("apple", player, "{}", now()).ok();

        withToken("apple", stranger, "{confirm: true}", old).problem(403, "login_not_fresh");
        withToken("apple", player, "{confirm: true}", old).problem(403, "login_not_fresh");

        assertThat(player.get("me/devices").ok().get("items")).hasSize(1);
    }

    @Test
    void anAttemptIsStoredUnderItsPurposeAndServesNoOther() {
        String secret = begin(player, "{}").get("attempt").asString();

        assertFailed(player.post("auth/choice", Map.of("ticket", secret, "keep", "other")), "has been used");
        assertThat(server.sql()
                        .sql("SELECT state FROM sign_in_attempt WHERE hash = ?")
                        .param(Secrets.sha256("provider " + secret))
                        .query(String.class)
                        .single())
                .contains("club");
    }

    @Test
    void applePostsItsAnswerFromItsOwnSiteAndGivesAnAppItsBundleIdAsAudience() {
        JsonNode begun =
                player.post("auth/providers/apple/attempts", "{browser: true}").ok();
        assertThat(begun.get("url").asString()).contains("&response_mode=form_post");
        String token = tokenOf(apple, "example.gems.web", begun.get("nonce").asString(), now());
        apple.routes.put(
                "/token",
                call -> StandInProvider.answer(
                        call,
                        200,
                        "a.code".equals(StandInProvider.formOf(call).get("code"))
                                ? Map.of("id_token", token)
                                : Map.of()));

        Answer back = stranger.with("Origin", "https://apple.example")
                .with("Content-Type", "application/x-www-form-urlencoded")
                .postRaw("auth/providers/apple/callback", "code=a.code&state=" + stateOf(begun));
        player.post("auth/providers/apple/sign-in", Map.of("attempt", begun.get("attempt"), "result", resultIn(back)))
                .ok();

        assertThat(stranger.bearing(withToken("apple", stranger, "{}", now())).id())
                .isEqualTo(player.id());
        stranger.with("Origin", "https://apple.example")
                .post("auth/providers/apple/attempts", "{}")
                .problem(403, "foreign_origin");
    }

    @Test
    void neighboursPasswordsAndNewGuestsKeepNoPlayerOut() {
        withToken("apple", player, "{}", now()).ok();
        SwitchedRateLimits limits = server.bean(SwitchedRateLimits.class);

        limits.during(() -> {
            limits.charge(RateLimits.Rate.SIGN_INS, "192.0.2.9", 10_000);
            limits.charge(RateLimits.Rate.NEW_GUESTS, "192.0.2.9", 10_000);
            Client visitor = stranger.with("X-Forwarded-For", "192.0.2.9");
            withToken("apple", visitor, "{}", now()).ok();
            withToken("lax", visitor, "{}", now()).problem(429, "rate_limited");
        });
    }

    /** Signs in as an app does, with a stand-in's token. */
    private Answer withToken(String id, Client caller, String wanted, Instant loggedInAt) {
        JsonNode begun =
                caller.post("auth/providers/" + id + "/attempts", wanted).ok();
        String nonce = Secrets.sha256(begun.get("nonce").asString());
        return caller.post(
                "auth/providers/" + id + "/sign-in",
                Map.of(
                        "attempt",
                        begun.get("attempt"),
                        "idToken",
                        tokenOf(id.equals("apple") ? apple : lax, BUNDLE_ID, nonce, loggedInAt)));
    }

    private String tokenOf(StandInProvider issuer, String audience, String nonce, Instant loggedInAt) {
        return issuer.idToken(Map.of(
                "sub",
                person,
                "aud",
                audience,
                "nonce",
                nonce,
                "auth_time",
                loggedInAt.getEpochSecond(),
                "exp",
                now().getEpochSecond() + 600));
    }

    private static Answer changeAccount(Client caller) {
        return caller.post("me/recovery-code", "{}");
    }

    private static boolean mayKeepCurrent(Answer conflict) {
        return conflict.problem(409, "other_account")
                .at("/choice/mayKeepCurrent")
                .asBoolean();
    }

    private static String whyNotCurrent(Answer conflict) {
        return conflict.problem(409, "other_account")
                .at("/choice/whyNotCurrent")
                .asString();
    }

    private static Answer keepCurrent(Client caller, Answer conflict) {
        JsonNode ticket = conflict.problem(409, "other_account").at("/choice/ticket");
        return caller.post("auth/choice", Map.of("ticket", ticket, "keep", "current"));
    }

    private static boolean isNewAccount(Answer signedIn) {
        return signedIn.ok().get("newAccount").asBoolean();
    }

    /** The provider's clock is the real one. */
    private static void withTheProvidersClock(Runnable steps) {
        Duration ahead = Duration.between(Instant.now(), now());
        server.setClockBy(ahead.negated());
        try {
            steps.run();
        } finally {
            server.setClockBy(ahead);
        }
    }

    private static Instant now() {
        return server.bean(Clock.class).instant();
    }

    private static void useKey(SigningKey next) {
        key = next;
        provider.configure(
                Stream.of("club", "typo")
                        .map(id -> server.address() + "/api/v1/auth/providers/" + id + "/callback")
                        .toList(),
                key);
        server.passTime(IdTokenVerifier.BETWEEN_KEY_FETCHES);
    }

    private Answer inBrowser(Client caller, String wanted) {
        JsonNode begun = begin(caller, wanted);
        return finish(caller, begun, "result", resultOf(begun, person));
    }

    private Answer inApp(Client caller) {
        JsonNode begun = begin(caller, "{}");
        return finish(caller, begun, "idToken", tokenFor(begun));
    }

    /** Signs in with the claims of a real token, some of them changed. */
    private Answer signedAgain(SigningKey signer, Map<String, Object> changes) throws ParseException {
        JsonNode begun = begin(stranger, "{}");
        Map<String, Object> claims =
                JWSObject.parse(tokenFor(begun)).getPayload().toJSONObject();
        claims.putAll(changes);
        return finish(stranger, begun, "idToken", signer.sign(claims));
    }

    private String tokenFor(JsonNode begun) {
        return provider.idToken(OpenIdProvider.APP, person, begun.get("nonce").asString());
    }

    private String resultOf(JsonNode begun, String who) {
        URI callback = provider.visit(begun.get("url").asString(), who);
        return resultIn(stranger.get(callback.toString()));
    }

    private static String resultIn(Answer back) {
        assertThat(back.status()).isEqualTo(303);
        assertThat(back.header("Set-Cookie")).isNull();
        assertThat(back.header("Location")).matches("/#/signed-in/[\\w-]+");
        return back.header("Location").substring("/#/signed-in/".length());
    }

    private static String stateOf(JsonNode begun) {
        return UriComponentsBuilder.fromUriString(begun.get("url").asString())
                .build()
                .getQueryParams()
                .getFirst("state");
    }

    private static JsonNode begin(Client caller, String wanted) {
        return caller.post(CLUB + "attempts", wanted).ok();
    }

    private static Answer finish(Client caller, JsonNode begun, String kind, String proof) {
        return caller.post(CLUB + "sign-in", Map.of("attempt", begun.get("attempt"), kind, proof));
    }

    private static void assertFailed(Answer answer, String cause) {
        assertThat(answer.problem(401, "sign_in_failed").get("detail").asString())
                .contains(cause);
    }
}
