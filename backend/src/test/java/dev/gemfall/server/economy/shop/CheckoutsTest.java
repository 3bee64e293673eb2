package dev.gemfall.server.economy.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.process.schedule.CleanUpScheduler;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Authenticator;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class CheckoutsTest {
    private static final String SHOP = """
            {items: [{id: 'purse', kind: 'bundle', contents: {coins: 5000}, MONEY},
                     {id: 'once', kind: 'bundle', contents: {coins: 9000}, limit: 1, MONEY},
                     {id: 'sweets', kind: 'bundle', contents: {'set:sweets': 1}, MONEY},
                     {id: 'party', kind: 'bundle', contents: {'set:sweets': 1, coins: 5}, MONEY},
                     {id: 'dice', kind: 'booster', contents: {dice: 1}, price: 5}]}""".replace(
                    "MONEY", "money: {amount: '4.99', currency: 'EUR', checkout: 'https://pay.example/?p={player}'}");

    private final TestServer server;
    private final Client guest;

    CheckoutsTest(TestServer server, Client guest) {
        this.server = server;
        this.guest = guest;
    }

    @Test
    void anItemThatCanRunOutHasOneCheckoutAtATimeUnlessThePlayerSaysThatTheyHaveNotPaid() {
        server.withSetting("shop", SHOP, () -> {
            assertThat(AtOnce.times(4, any -> begin("{item: 'once'}").status()))
                    .containsExactlyInAnyOrder(201, 409, 409, 409);
            begin("{item: 'once'}").problem(409, "payment_awaited");
            begin("{item: 'once', again: true}").ok();
            begin("{item: 'sweets'}").ok();
            begin("{item: 'sweets'}").problem(409, "payment_awaited");

            order("once");
            order("sweets");

            begin("{item: 'once', again: true}").problem(409, "limit_reached");
            begin("{item: 'sweets', again: true}").problem(404, "no_such_item");
            assertThat(awaitedFor().isNull()).isTrue();
        });
    }

    @Test
    void twoItemsThatHoldTheSameSetHaveOneCheckoutAtATime() {
        server.withSetting("shop", SHOP, () -> {
            begin("{item: 'sweets'}").ok();
            begin("{item: 'once'}").ok();
            begin("{item: 'party'}").problem(409, "payment_awaited");
            begin("{item: 'party', again: true}").ok();
        });
    }

    @Test
    void eachPaymentGetsWhatThePlayerSawEvenIfTheItemIsChangedOrGone() {
        server.withSetting("shop", SHOP, () -> {
            begin("{item: 'purse'}").ok();
            begin("{item: 'purse'}").ok();
        });

        server.withSetting("shop", SHOP.replace("5000", "10"), () -> order("purse"));
        assertThat(guest.earned()).isEqualTo(5000);
        order("purse");
        assertThat(guest.earned()).isEqualTo(10_000);
    }

    @Test
    void anyOtherItemForMoneyHasAsManyAsThePlayerLikes() {
        server.withSetting("shop", SHOP, () -> {
            begin("{item: 'purse'}").ok();
            assertThat(begin("{item: 'purse'}").ok().get("checkout").asString())
                    .isEqualTo("https://pay.example/?p=" + guest.id());
            begin("{item: 'dice'}").problem(400, "invalid_request");
            begin("{item: 'unknown'}").problem(404, "no_such_item");
        });
    }

    @Test
    void aRequestThatIsSentAgainIsNoSecondCheckout() {
        Client repeating = guest.with("Idempotency-Key", "same");
        server.withSetting(
                "shop",
                SHOP,
                () -> assertThat(
                                repeating.post("me/checkouts", "{item: 'once'}").ok())
                        .isEqualTo(
                                repeating.post("me/checkouts", "{item: 'once'}").ok()));
    }

    @Test
    void aGuestWhoseOrderIsAwaitedIsAskedBeforeTheyLeaveForAnotherAccount(Client other) {
        Authenticator passkey = new Authenticator(server.address());
        passkey.addTo(other, "{}").ok();
        server.withSetting("shop", SHOP, () -> {
            begin("{item: 'purse'}").ok();
            other.with("Idempotency-Key", "key")
                    .post("me/checkouts", "{item: 'purse'}")
                    .ok();
        });

        JsonNode choice = passkey.signIn(guest).problem(409, "other_account").get("choice");

        assertThat(choice.get("mayKeepCurrent").asBoolean())
                .as("which would delete the other")
                .isFalse();
    }

    @Test
    void aGuestOutlastsTheCleanUpUntilTheirCheckoutIsThirtyDaysOld() {
        server.withSetting("shop", SHOP, () -> begin("{item: 'purse'}").ok());
        UUID id = guest.id();
        server.sql()
                .sql("UPDATE checkout SET begun_at = begun_at - interval '29 days' WHERE player_id = ?")
                .param(id)
                .update();
        assertThat(Duration.ofSeconds(awaitedFor().asLong()).toDays()).isEqualTo(29);
        server.sql().sql("DELETE FROM token WHERE player_id = ?").param(id).update();
        server.sql()
                .sql("UPDATE player SET created_at = '2001-01-01' WHERE id = ?")
                .param(id)
                .update();
        server.sql()
                .sql(
                        "INSERT INTO served_hour SELECT generate_series(date_trunc('hour', :now) - interval '40 days', :now, interval '1 hour') ON CONFLICT DO NOTHING")
                .param("now", OffsetDateTime.now(server.bean(Clock.class)))
                .update();
        CleanUpScheduler cleanUp = server.bean(CleanUpScheduler.class);

        cleanUp.run();
        server.admin().get("admin/players/" + id).ok();

        server.sql()
                .sql("UPDATE checkout SET begun_at = begun_at - interval '2 days' WHERE player_id = ?")
                .param(id)
                .update();
        cleanUp.run();
        cleanUp.run();
        server.admin().get("admin/players/" + id).problem(404, "no_such_player");
    }

    private Answer begin(String checkout) {
        return guest.with("Idempotency-Key", UUID.randomUUID().toString()).post("me/checkouts", checkout);
    }

    private void order(String item) {
        server.admin()
                .post("admin/orders", Map.of("player", guest.id(), "item", item, "transaction", UUID.randomUUID()))
                .ok();
    }

    private JsonNode awaitedFor() {
        return guest.get("me").ok().get("orderAwaitedFor");
    }
}
