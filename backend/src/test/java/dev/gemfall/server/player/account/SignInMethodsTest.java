package dev.gemfall.server.player.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Authenticator;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class SignInMethodsTest {
    private static final String WITH_PASSWORD = "{password: '" + Client.PASSWORD + "'}";

    private final TestServer server;
    private final Client player;
    private final Authenticator passkey;

    SignInMethodsTest(TestServer server, Client player) {
        this.server = server;
        passkey = new Authenticator(server.address());
        this.player = player.at(URI.create(passkey.origin));
    }

    @Test
    void waysAreListedAddedAndRemovedButNeverTheLast() {
        player.register();
        player.at(URI.create(passkey.origin)).post("me/passkeys/options", "{}").problem(403, "wrong_password");
        passkey.addTo(player, WITH_PASSWORD).ok();
        JsonNode both = player.get("me/sign-in-methods").ok();
        assertThat(both.findValuesAsString("kind")).containsExactly("password", "passkey");

        List<Integer> statuses = AtOnce.times(
                2, index -> remove(both.findValuesAsString("id").get(index)).status());

        assertThat(statuses).containsExactlyInAnyOrder(204, 409);
        assertThat(player.get("me/sign-in-methods").ok().get("items")).hasSize(1);
    }

    @Test
    void aRemovedPasskeyOpensNothingAndNobodyRemovesAnothers(Client other) {
        passkey.addTo(player, "{}").ok();
        player.put("me/password", Map.of("newPassword", Client.PASSWORD)).ok();
        String id = player.get("me/sign-in-methods").ok().at("/items/1/id").asString();

        other.post("me/sign-in-methods/" + id + "/removal", "{}").problem(404, "no_such_method");
        remove(id).ok();

        passkey.signIn(server.stranger()).problem(401, "unknown_passkey");
    }

    @Test
    void aPlayerWithNoPasswordConfirmsByTheirPasskey() {
        passkey.addTo(player, "{}").ok();
        server.passTime(Duration.ofMinutes(5));
        player.post("me/deletion", "{password: 'anything at all'}").problem(403, "sign_in_again");
        player.put("me/password", Map.of("newPassword", Client.PASSWORD)).problem(403, "sign_in_again");

        assertThat(passkey.signIn(player).ok().get("token").asString()).isEqualTo(player.token());

        player.post("me/deletion", "{}").ok();
        passkey.signIn(server.stranger()).problem(401, "unknown_passkey");
    }

    @Test
    void aGuestWithProgressSeesBothAccountsAndMayTakeTheOther(Client guest, Client bystander) {
        JsonNode choice = conflictOf(guest);
        assertThat(choice.at("/current/coins").asInt()).isEqualTo(Client.PURSE + 9);
        assertThat(choice.at("/other/level").asInt()).isEqualTo(4);

        assertThat(guest.bearing(choose(guest, choice, "other")).id()).isEqualTo(player.id());

        assertThat(guest.earned()).isEqualTo(9);
        choose(guest, choice, "other").problem(401, "sign_in_failed");
        choose(bystander, passkey.signIn(guest).problem(409, "other_account").get("choice"), "other")
                .problem(401, "sign_in_failed");
    }

    @Test
    void orKeepTheirOwnWhichDeletesTheOtherOnlyAsTheyWereTold(Client guest) {
        JsonNode choice = conflictOf(guest);
        assertThat(choice.get("keepingDeletesOther").asBoolean()).isTrue();

        assertThat(choose(guest, choice, "current").ok().at("/player/guest").asBoolean())
                .isFalse();

        player.get("me").problem(401, "not_signed_in");
        assertThat(guest.bearing(passkey.signIn(server.stranger())).id()).isEqualTo(guest.id());
    }

    @Test
    void anAccountThatHasChangedSinceTheChoiceIsLeftAlone(Client guest) {
        JsonNode choice = conflictOf(guest);
        player.put("me/password", Map.of("newPassword", Client.PASSWORD)).ok();
        choose(guest, choice, "current").problem(401, "sign_in_failed");

        choose(guest, passkey.signIn(guest).problem(409, "other_account").get("choice"), "current")
                .ok();

        assertThat(player.get("me/sign-in-methods").ok().findValuesAsString("kind"))
                .containsExactly("password");
    }

    @Test
    void aBannedPlayerShedsNoBanButCanDeleteTheirData(Client guest) {
        passkey.addTo(player, "{}").ok();
        server.admin()
                .put("admin/players/" + player.id() + "/ban", "{reason: 'Threats'}")
                .ok();
        server.give(guest, "coins", 9);
        JsonNode choice = passkey.signIn(guest).problem(409, "other_account").get("choice");
        assertThat(choice.get("whyNotCurrent").asString()).isEqualTo("other_is_protected");
        choose(guest, choice, "current").problem(400, "invalid_request");

        String token =
                passkey.signIn(player).problem(403, "banned").get("token").asString();

        server.stranger()
                .with("Authorization", "Bearer " + token)
                .post("me/deletion", "{}")
                .ok();
    }

    @Test
    void aResetPasswordIsTheOnlyWayInAfterwards() {
        passkey.addTo(player, "{}").ok();
        server.admin()
                .post("admin/players/" + player.id() + "/password-reset", "{}")
                .ok();

        passkey.signIn(server.stranger()).problem(401, "unknown_passkey");
    }

    @Test
    void changingAResetPasswordRemovesAPasskeyThatSupportHasAdded() {
        String name = player.register().at("/player/name").asString();
        String password = server.admin()
                .post("admin/players/" + player.id() + "/password-reset", "{}")
                .ok()
                .get("password")
                .asString();
        passkey.addTo(server.stranger().signedIn(name, password), "{password: '" + password + "'}")
                .ok();

        server.stranger()
                .signedIn(name, password)
                .put("me/password", Map.of("password", password, "newPassword", Client.PASSWORD))
                .ok();

        passkey.signIn(server.stranger()).problem(401, "unknown_passkey");
    }

    @Test
    void removingAWaySignsOutTheOtherDevices() {
        player.register();
        passkey.addTo(player, WITH_PASSWORD).ok();
        Client other = player.bearing(passkey.signIn(server.stranger()));

        remove(player.get("me/sign-in-methods").ok().at("/items/1/id").asString())
                .ok();

        other.get("me").problem(401, "not_signed_in");
    }

    @Test
    void aNewPasswordEndsTheProofAndThePasskeyInTheMaking() {
        passkey.addTo(player, "{}").ok();
        JsonNode options = player.post("me/passkeys/options", "{}").ok();

        player.put("me/password", Map.of("newPassword", Client.PASSWORD)).ok();

        player.post("me/recovery-code", "{}").problem(403, "wrong_password");
        player.post("me/passkeys", new Authenticator(server.address()).make(options))
                .problem(401, "sign_in_failed");
    }

    @Test
    void aPasskeyThatAGuestBeganIsNotAddedOnceTheyHaveRegistered() {
        Client browser = player.at(URI.create(passkey.origin));
        JsonNode options = browser.post("me/passkeys/options", "{}").ok();
        player.register();

        browser.post("me/passkeys", passkey.make(options)).problem(401, "sign_in_failed");
    }

    @Test
    void aGuestInTheMiddleOfAGameIsAskedAndAnAccountThatHasPaidIsNotDeleted(Client guest) {
        passkey.addTo(player, "{}").ok();
        server.admin()
                .post("admin/orders", Map.of("player", player.id(), "item", "dice", "transaction", UUID.randomUUID()))
                .ok();
        RemoteGame.start(guest, RemoteGame.FIRST_LEVEL).playHint();

        JsonNode choice = passkey.signIn(guest).problem(409, "other_account").get("choice");

        assertThat(choice.get("mayKeepCurrent").asBoolean()).isFalse();
        assertThat(choice.get("whyNotCurrent").asString()).isEqualTo("other_has_paid");
    }

    @Test
    void aBannedGuestIsNotReplacedByAnotherAccount(Client guest) {
        server.admin()
                .put("admin/players/" + guest.id() + "/ban", "{reason: 'Rude', days: 1}")
                .ok();

        guest.at(URI.create(passkey.origin)).post("auth/passkey/options", "{}").problem(403, "banned");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://dropped.example", "passkey:earlier.example"})
    void aWayThatNoLongerWorksIsNoWayIn(String provider) {
        player.register();
        String dead = addStoredWay(provider);
        assertThat(player.get("me/sign-in-methods").ok().findValuesAsString("usable"))
                .containsExactly("true", "false");

        remove("password").problem(409, "last_method");

        remove(dead).ok();
        assertThat(player.get("me/sign-in-methods").ok().findValuesAsString("kind"))
                .containsExactly("password");
    }

    @Test
    void aPasskeyIsAWayInOnlyOnItsOwnHost() {
        player.register();
        passkey.addTo(player, WITH_PASSWORD).ok();

        player.at(server.address())
                .post("me/sign-in-methods/password/removal", WITH_PASSWORD)
                .problem(409, "last_method");
        remove("password").ok();
    }

    @Test
    void aChoiceDoesNotPromiseThatAWayWhichNoLongerWorksKeepsAnAccount(Client guest) {
        addStoredWay("https://dropped.example");

        assertThat(conflictOf(guest).get("keepingDeletesOther").asBoolean()).isTrue();
    }

    /** As one that was added under other settings. */
    private String addStoredWay(String provider) {
        return server.sql()
                .sql("""
                        INSERT INTO sign_in_method (player_id, provider, subject, label, created_at, used_at)
                        VALUES (?, ?, gen_random_uuid(), 'Earlier', now(), now()) RETURNING id""")
                .params(player.id(), provider)
                .query(String.class)
                .single();
    }

    private JsonNode conflictOf(Client guest) {
        server.bringTo(player, 4);
        passkey.addTo(player, "{}").ok();
        server.give(guest, "coins", 9);
        return passkey.signIn(guest).problem(409, "other_account").get("choice");
    }

    private Answer choose(Client chooser, JsonNode choice, String keep) {
        return chooser.at(URI.create(passkey.origin))
                .post("auth/choice", Map.of("ticket", choice.get("ticket"), "keep", keep));
    }

    private Answer remove(String id) {
        return player.post("me/sign-in-methods/" + id + "/removal", WITH_PASSWORD);
    }
}
