package dev.gemfall.server.player.passkey;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Authenticator;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PasskeyTest {
    private final TestServer server;
    private final Client player;
    private final Client stranger;
    private final Authenticator passkey;

    PasskeyTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        passkey = new Authenticator(server.address());
        stranger = server.stranger().at(URI.create(passkey.origin));
    }

    @Test
    void aGuestKeepsTheirProgressWithAPasskeyAndFindsItOnAnotherDevice(Client newDevice) {
        server.give(player, "coins", 70);

        JsonNode registered = passkey.addTo(player, "{}").ok();

        assertThat(registered.at("/player/guest").asBoolean()).isFalse();
        assertThat(registered.at("/player/name").asString()).matches("Player \\d{8}");
        for (Client device : List.of(stranger, newDevice)) {
            Client again = stranger.bearing(passkey.signIn(device));
            assertThat(again.id()).isEqualTo(player.id());
            assertThat(again.earned()).isEqualTo(70);
        }
        stranger.post("auth/login", Map.of("username", registered.at("/player/name"), "password", ""))
                .problem(401, "wrong_credentials");
    }

    @Test
    void aSignatureWorksOnceAndForTenMinutes() {
        passkey.addTo(player, "{}").ok();
        Map<String, String> signed = passkey.sign(options());
        assertThat(AtOnce.times(4, any -> stranger.post("auth/passkey", signed).status()))
                .containsExactlyInAnyOrder(200, 401, 401, 401);

        Map<String, String> replayed = new HashMap<>(signed);
        replayed.put("challenge", options().get("challenge").asString());
        stranger.post("auth/passkey", replayed).problem(401, "sign_in_failed");
        Map<String, String> late = passkey.sign(options());
        server.passTime(Duration.ofMinutes(10));
        stranger.post("auth/passkey", late).problem(401, "sign_in_failed");
    }

    @Test
    void aChallengeCountsOnlyAsTheServerMadeAndSpeltIt() {
        passkey.addTo(player, "{}").ok();
        JsonNode options = options();
        String challenge = options.get("challenge").asString();
        stranger.post("auth/passkey", passkey.sign(options)).ok();

        for (String other : List.of(challenge + "=", "B" + challenge.substring(1), "AAAA")) {
            Map<String, String> signed = new HashMap<>(
                    passkey.sign(other.endsWith("=") ? options : Client.json("{challenge: '" + other + "'}")));
            signed.put("challenge", other);
            stranger.post("auth/passkey", signed).problem(401, "sign_in_failed");
        }
    }

    @Test
    void aDeviceFilesAGuestsPasskeyUnderTheNameTheyGetAndLearnsOfANewOne() {
        assertThat(passkey.addTo(player, "{}").ok().at("/player/name").asString())
                .isEqualTo(passkey.userName);
        String name = "Rosa " + passkey.userName.substring("Player ".length());

        player.put("me/name", Map.of("name", name)).ok();

        JsonNode listed = player.at(stranger.address()).get("me/passkeys").ok().at("/items/0");
        assertThat(Stream.of("rpId", "credentialId", "userId", "name", "displayName")
                        .map(field -> listed.get(field).asString()))
                .containsExactly("localhost", passkey.id, passkey.userHandle, name, name);
    }

    @Test
    void aGuestWhoseForeseenNameIsTakenMeanwhileGetsAnother(Client other) {
        Client browser = player.at(stranger.address());
        Map<String, String> made =
                passkey.make(browser.post("me/passkeys/options", "{}").ok());
        other.post("auth/register", Map.of("username", passkey.userName, "password", Client.PASSWORD))
                .ok();

        assertThat(browser.post("me/passkeys", made).ok().at("/player/name").asString())
                .matches("Player \\d{8}")
                .isNotEqualTo(passkey.userName);
    }

    @Test
    void aDeviceIsToldToForgetOnlyThisServersPasskeys() {
        passkey.make(
                player.at(stranger.address()).post("me/passkeys/options", "{}").ok());
        passkey.signIn(stranger).problem(401, "unknown_passkey");

        passkey.signIn(stranger.with("X-Forwarded-For", "192.0.2.7").with("X-Forwarded-Prefix", "/other"))
                .problem(401, "sign_in_failed");
    }

    @Test
    void anIdThatTheDatabaseCannotHoldIsRefused() {
        passkey.id = "a\0b";

        assertThat(passkey.signIn(stranger).status()).isIn(400, 401);
    }

    static Stream<Consumer<Authenticator>> faults() {
        return Stream.of(
                bent -> bent.origin = "https://other.example",
                bent -> bent.host = "other.example",
                bent -> bent.flags = Authenticator.PRESENT);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void anotherSitesOrAnUnverifiedCeremonyIsRefused(Consumer<Authenticator> fault, Client guest) {
        passkey.addTo(player, "{}").ok();
        Authenticator second = new Authenticator(server.address());
        fault.accept(passkey);
        fault.accept(second);

        passkey.signIn(stranger).problem(401, "sign_in_failed");
        second.addTo(guest, "{}").problem(401, "sign_in_failed");
        assertThat(guest.get("me").ok().get("guest").asBoolean()).isTrue();
    }

    @Test
    void anotherKeyUnderAKnownIdOpensNothing(Client guest) {
        passkey.addTo(player, "{}").ok();
        Authenticator other = new Authenticator(server.address());
        other.id = passkey.id;

        other.signIn(stranger).problem(401, "sign_in_failed");
        other.addTo(guest, "{}").problem(401, "sign_in_failed");
        assertThat(stranger.bearing(passkey.signIn(stranger)).id()).isEqualTo(player.id());
    }

    @Test
    void aCopyThatLagsInItsCountIsRefused() {
        passkey.addTo(player, "{}").ok();
        passkey.signIn(stranger).ok();
        passkey.count--;
        passkey.signIn(stranger).problem(401, "sign_in_failed");
    }

    @Test
    void bytesThatAreNoPasskeyAreRefused() {
        Client browser = player.at(stranger.address());
        String challenge =
                browser.post("me/passkeys/options", "{}").ok().get("challenge").asString();
        browser.post(
                        "me/passkeys",
                        Map.of("challenge", challenge, "id", "AA", "clientDataJSON", "!", "attestationObject", "AA"))
                .problem(401, "sign_in_failed");
    }

    @Test
    void anIpAddressHasNoPasskeys() {
        player.post("me/passkeys/options", "{}").problem(409, "passkeys_unavailable");
    }

    private JsonNode options() {
        return stranger.post("auth/passkey/options", "{}").ok();
    }
}
