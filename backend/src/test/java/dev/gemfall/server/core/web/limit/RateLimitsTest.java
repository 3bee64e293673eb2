package dev.gemfall.server.core.web.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Authenticator;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.CookieJar;
import dev.gemfall.server.testing.TestServer;
import io.github.bucket4j.local.LocalBucket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** The tests' own address is the proxy's. What stands before a client's address in the header is that client's claim. */
@ExtendWith(TestServer.Extension.class)
class RateLimitsTest {
    private final SwitchedRateLimits limits;
    private final Client proxy;

    RateLimitsTest(TestServer server) {
        limits = server.bean(SwitchedRateLimits.class);
        proxy = server.stranger();
    }

    @Test
    void aClientThatGuessesPasswordsIsLimitedWhateverItClaimsToBeAndItsNeighbourIsNot() {
        limits.during(() -> {
            assertLimited(80, attempt -> guess("192.0.2." + attempt + ", 203.0.113.7", "rose" + attempt));
            from("203.0.113.8").signedIn("admin", TestServer.ADMIN_PASSWORD);
        });
    }

    @Test
    void soAreGuessesAtOneNameFromManyAddresses() {
        limits.during(() ->
                assertLimited(20, attempt -> guess("198.51.100." + attempt, attempt % 2 == 0 ? "lily" : "LILY")));
    }

    @Test
    void newGuestsAreLimitedByNetwork() {
        limits.during(() -> {
            assertLimited(400, attempt -> from("2001:db8::" + attempt).postRaw("auth/guest", ""));
            from("2001:db8:0:1::1").asGuest();
        });
    }

    @Test
    void aSchoolGetsInFromOneAddress() {
        Client school = from("203.0.113.20");
        limits.during(() -> {
            List<Client> pupils = Stream.generate(school::asGuest).limit(300).toList();
            List<String> names = pupils.stream()
                    .limit(30)
                    .map(pupil -> pupil.register().at("/player/name").asString())
                    .toList();
            AtOnce.times(
                    30,
                    desk -> Stream.generate(() -> school.signedIn(names.get(desk), Client.PASSWORD))
                            .limit(10)
                            .toList());
        });
    }

    @Test
    void aGuesserLocksOutNeitherTheOwnersAddressNorTheirBrowserAtTheGuessersOwnAddress(Client owner) {
        String name = owner.register().at("/player/name").asString();
        Map<String, String> credentials = Map.of("username", name, "password", Client.PASSWORD);
        CookieJar browser = new CookieJar();
        browser.send(from("203.0.113.30"), client -> client.post("auth/login", credentials))
                .ok();
        browser.send(from("203.0.113.30"), client -> client.postRaw("auth/logout", ""))
                .ok();

        limits.during(() -> {
            assertLimited(20, attempt -> guess("203.0.113.31", name));
            from("203.0.113.32").post("auth/login", credentials).problem(429, "rate_limited");
            from("203.0.113.30").post("auth/login", credentials).ok();
            owner.post("me/recovery-code", Map.of("password", Client.PASSWORD)).ok();

            assertLimited(20, attempt -> guess("203.0.113.30", name));
            browser.send(from("203.0.113.30"), client -> client.post("auth/login", credentials))
                    .ok();
        });
    }

    @Test
    void aNeighbourWhoUsesUpTheSignInsOfAnAddressDoesNotKeepAKnownBrowserOut(Client owner, Client neighbour) {
        Client school = from("203.0.113.40");
        Map<String, String> credentials =
                Map.of("username", owner.register().at("/player/name").asString(), "password", Client.PASSWORD);
        Map<String, String> neighbours =
                Map.of("username", neighbour.register().at("/player/name").asString(), "password", Client.PASSWORD);
        CookieJar browser = new CookieJar();
        browser.send(school, client -> client.post("auth/login", credentials)).ok();

        school.post("auth/login", neighbours).ok();

        limits.during(() -> {
            assertLimited(
                    80,
                    attempt -> school.post(
                            "auth/recover",
                            "{username: 'admin', recoveryCode: 'a guess', newPassword: 'any password'}"));
            assertLimited(400, attempt -> school.post("auth/login", neighbours));
            IntStream.range(0, 5)
                    .forEach(attempt -> browser.send(school, client -> client.post("auth/login", credentials))
                            .ok());
        });
    }

    @Test
    void aNeighbourKeepsNobodyFromMakingOrShowingAPasskey(TestServer server, Client owner, Client neighbour) {
        String address = "203.0.113.50";
        Authenticator own = new Authenticator(server.address());
        Authenticator noisy = new Authenticator(server.address());
        noisy.addTo(neighbour, "{}").ok();

        limits.during(() -> {
            Stream.of(RateLimits.Rate.SIGN_INS, RateLimits.Rate.SIGN_IN_ATTEMPTS, RateLimits.Rate.NEW_GUESTS)
                    .forEach(rate -> limits.charge(rate, address, 10_000));
            assertLimited(20, attempt -> noisy.signIn(from(address)));

            own.addTo(owner.with("X-Forwarded-For", address), "{}").ok();
            assertThat(proxy.bearing(own.signIn(from(address))).id()).isEqualTo(owner.id());
        });
    }

    @Test
    void askingForAPasskeysChallengeCostsTheDatabaseNothing(TestServer server) {
        Client browser = proxy.at(URI.create(new Authenticator(server.address()).origin));
        browser.post("auth/passkey/options", "{}").ok();

        assertThat(server.statementsFor(
                        () -> browser.post("auth/passkey/options", "{}").ok()))
                .isZero();
    }

    @Test
    void aSignInByPasskeyMakesItsAddressKnown(TestServer server, Client owner) {
        String name = owner.register().at("/player/name").asString();
        Authenticator passkey = new Authenticator(server.address());
        passkey.addTo(owner, "{password: '" + Client.PASSWORD + "'}").ok();
        passkey.signIn(from("203.0.113.60")).ok();

        limits.during(() -> {
            assertLimited(20, attempt -> guess("203.0.113.61", name));
            from("203.0.113.60").signedIn(name, Client.PASSWORD);
        });
    }

    @Test
    void guessesAtOnceGetNoFurtherThanGuessesInTurn() {
        limits.during(() -> assertThat(AtOnce.times(
                        60, attempt -> guess("198.51.100." + attempt, "tulip").status()))
                .filteredOn(status -> status != 429)
                .hasSizeBetween(20, 22 + Runtime.getRuntime().availableProcessors()));
    }

    @Test
    void limitsRefillByAClockThatIsNeverSetBack() {
        assertThat(RateLimits.Rate.values())
                .noneMatch(rate -> ((LocalBucket) limits.bucket(rate, "anybody"))
                        .getTimeMeter()
                        .isWallClockBased());
    }

    @Test
    void eachLimitHasSettingsOfItsOwn() {
        RateLimits own = new RateLimits(settings(
                Map.of("GEMFALL_RATELIMITS_NEWGUESTS_BURST", "1", "GEMFALL_RATELIMITS_NEWGUESTS_PERMINUTE", "1")));
        own.take(RateLimits.Rate.NEW_GUESTS, "here");
        own.check(RateLimits.Rate.SIGN_INS, "here", 400);

        assertThatThrownBy(() -> own.take(RateLimits.Rate.NEW_GUESTS, "here"))
                .hasMessageContaining("Too many requests");
        assertThatThrownBy(() -> new RateLimits(settings(Map.of("GEMFALL_RATELIMITS_EXPORTS_PERMINUTE", "0"))))
                .hasMessageContaining("gemfall.rate-limits.exports.per-minute must be from 1");
    }

    private static StandardEnvironment settings(Map<String, Object> variables) {
        StandardEnvironment settings = new StandardEnvironment();
        settings.getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, variables));
        return settings;
    }

    private Client from(String addresses) {
        return proxy.with("X-Forwarded-For", addresses);
    }

    private Answer guess(String addresses, String name) {
        return from(addresses).post("auth/login", Map.of("username", name, "password", "a guess"));
    }

    private static void assertLimited(int burst, IntFunction<Answer> request) {
        for (int attempt = 0; attempt < 2 * burst; attempt++) {
            Answer answer = request.apply(attempt);
            if (answer.status() == 429) {
                assertThat(attempt).isGreaterThanOrEqualTo(burst);
                assertThat(answer.problem(429, "rate_limited").get("retryAfter").asString())
                        .isEqualTo(answer.header("Retry-After"));
                return;
            }
        }
        throw new AssertionError(2 * burst + " requests were let through");
    }
}
