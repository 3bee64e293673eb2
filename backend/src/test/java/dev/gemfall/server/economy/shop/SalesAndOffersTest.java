package dev.gemfall.server.economy.shop;

import static dev.gemfall.server.testing.RemoteCalendar.itemOf;
import static dev.gemfall.server.testing.RemoteCalendar.seenBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class SalesAndOffersTest {
    private final TestServer server;
    private final Client player;

    @AutoClose
    private final RemoteCalendar calendar;

    SalesAndOffersTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        calendar = new RemoteCalendar(server);
    }

    @Test
    void aSaleLowersThePriceInItsWindowAndABuyerWhoSawAnotherIsRefused() {
        String sale = calendar.event("kind: 'sale', prices: {hammer: 90, 'set-sweets': 999}, " + calendar.hours(1, 2));
        assertThat(listed("hammer").get("usualPrice").isNull()).isTrue();

        server.passTime(Duration.ofMinutes(61));
        assertThat(listed("hammer").get("usualPrice").asInt()).isEqualTo(150);
        assertThat(listed("hammer").get("endsIn").asInt()).isBetween(3500, 3540);
        assertThat(seenBy(player, sale).at("/sale/prices").findValues("price"))
                .extracting(JsonNode::asInt)
                .containsExactly(90, 999);
        assertThat(player.buy("hammer", 150)
                        .problem(409, "price_changed")
                        .get("price")
                        .asInt())
                .isEqualTo(90);
        player.buy("hammer", 90).ok();

        server.passTime(Duration.ofHours(1));
        assertThat(player.buy("hammer", 90)
                        .problem(409, "price_changed")
                        .get("price")
                        .asInt())
                .isEqualTo(150);
        assertThat(player.earned()).isEqualTo(-90);
    }

    @Test
    void aSaleAndAnOfferWaitForTheirLevel() {
        calendar.event("kind: 'sale', prices: {dice: 50}, fromLevel: 5, " + calendar.hours(-1, 1));
        String offer = offer("contents: {hammer: 2}, fromLevel: 5");
        server.bringTo(player, 4);
        player.buy("dice", 50).problem(409, "price_changed");
        player.buy(offer, 10).problem(404, "no_such_item");

        server.bringTo(player, 5);

        player.buy("dice", 50).ok();
        player.buy(offer, 10).ok();
    }

    @Test
    void aLimitHoldsInOneCallAndInManyAtOnce() {
        String offer = offer("contents: {hammer: 1}, limit: 2");

        Answer four = player.with("Idempotency-Key", "four")
                .post("purchases", Map.of("item", offer, "expectedPrice", 10, "quantity", 4));
        assertThat(four.problem(409, "limit_reached").get("left").asInt()).isEqualTo(2);
        assertThat(AtOnce.times(8, index -> player.buy(offer, 10).status()))
                .filteredOn(status -> status == 201)
                .hasSize(2);

        assertThat(player.earned()).isEqualTo(-20);
        assertThat(listed(offer).isMissingNode()).isTrue();
        player.buy(offer, 10).problem(409, "limit_reached");
    }

    @Test
    void anOfferThatRepeatsIsSoldOnlyInItsRoundsWithALimitForEach() {
        String offer = offer("contents: {hammer: 1}, limit: 1, repeat: 'daily', " + calendar.hours(-1, 1));
        player.buy(offer, 10).ok();

        server.passTime(Duration.ofHours(12));
        player.buy(offer, 10).problem(404, "no_such_item");
        server.passTime(Duration.ofHours(12));

        assertThat(listed(offer).get("left").asInt()).isOne();
        player.buy(offer, 10).ok();
        player.buy(offer, 10).problem(409, "limit_reached");
    }

    @Test
    void anOfferHoldsAnyContentsButCannotBePaidWithItsOwnCoins() {
        String offer =
                offer("contents: {coins: 500, lives: 3, unlimitedLives: 30, dice: 1, 'set:sweets': 1}, limit: 1");
        server.give(player, "coins", -195);
        player.buy(offer, 10).problem(422, "not_enough_coins");
        server.give(player, "coins", 5);

        assertThat(player.buy(offer, 10).ok().get("coins").asInt())
                .isEqualTo(500)
                .isEqualTo(player.coins());

        assertThat(player.lives()).isEqualTo(8);
        assertThat(player.get("me").ok().get("unlimitedLivesFor").asInt()).isBetween(1770, 1800);
        assertThat(listed("set-sweets").at("/set/owned").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            contents: {coins: 5}                                                        | limit
            contents: {hammer: 1}, limit: 0                                             | limit
            contents: {'set:nothing': 1}                                                | contents.set:nothing
            contents: {hammer: 1}, from: '2027-02-02T00:00Z', until: '2027-02-01T00:00Z' | until
            contents: {hammer: 1}, from: '2027-02-02T00:00Z', repeat: 'daily'            | until
            """)
    void aBadOfferIsRefusedWithItsPath(String keys, String path) {
        JsonNode problem = calendar.put("admin/settings/shop/bad", "{price: 10, " + keys + "}")
                .problem(422, "bad_setting");

        assertThat(problem.findValues("path")).extracting(JsonNode::asString).containsExactly(path);
    }

    @Test
    void anItemInASaleCannotGoOrFallBelowTheSalesPrice() {
        String offer = offer("contents: {hammer: 1}");
        String sale = calendar.event("kind: 'sale', prices: {'" + offer + "': 5}, " + calendar.hours(1, 2));
        String route = "admin/settings/shop/" + offer;

        assertThat(server.admin()
                        .overwriting()
                        .delete(route)
                        .problem(422, "bad_setting")
                        .get("detail")
                        .asString())
                .contains(sale);
        server.admin()
                .overwriting()
                .put(route, "{price: 5, contents: {hammer: 1}}")
                .problem(422, "bad_setting");

        server.passTime(Duration.ofHours(2));
        server.admin().overwriting().delete(route).ok();
    }

    /** For 10 coins. */
    private String offer(String keys) {
        String id = RemoteCalendar.newId();
        calendar.put("admin/settings/shop/" + id, "{kind: 'bundle', price: 10, " + keys + "}")
                .ok();
        return id;
    }

    private JsonNode listed(String item) {
        return itemOf(player.get("shop"), item);
    }
}
