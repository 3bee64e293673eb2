package dev.gemfall.server.economy.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class ShopTest {
    private final TestServer server;
    private final Client player;

    ShopTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void everyItemCostsItsPriceAndGivesItsContents() {
        JsonNode items = player.get("shop").ok().get("items");
        assertThat(items.findValuesAsString("kind")).containsOnly("booster", "bundle", "lives", "set");
        server.give(player, "lives", -3);
        server.give(
                player,
                "coins",
                items.valueStream().mapToInt(item -> item.get("price").asInt()).sum());
        items.valueStream()
                .filter(item -> !item.at("/set/owned").asBoolean(false))
                .forEach(item -> player.buy(
                                item.get("id").asString(), item.get("price").asInt())
                        .ok());
        assertThat(player.earned()).isZero();
        assertThat(player.lives()).isEqualTo(5);
        assertThat(player.get("me").ok().get("boosters"))
                .isEqualTo(Client.json(
                        "{hammer: 8, vacuum: 8, roller: 8, dice: 8, extra: 7, rocket: 1, bomb: 1, multicolor: 1}"));
        assertThat(player.get("shop").ok().findValuesAsString("owned"))
                .hasSize(5)
                .containsOnly("true");
    }

    @Test
    void anExtraThatCostsMoreInTheShopThanAfterALossIsWarnedOf() {
        server.withSettingsRestored(() -> {
            Client admin = server.admin().overwriting();
            String item = "{kind: 'booster', contents: {extra: 1}, price: %d}";
            assertThat(admin.put("admin/settings/shop/extra", item.formatted(300))
                            .ok()
                            .get("warnings"))
                    .isEmpty();
            assertThat(admin.put("admin/settings/shop/extra", item.formatted(301))
                            .ok()
                            .at("/warnings/0/message")
                            .asString())
                    .isEqualTo("An extra costs 301 in the shop, but only 300 after a loss.");
        });
    }

    @Test
    void fiftyPurchasesAtOnceWithCoinsForOneBuyOne() {
        List<Answer> answers = AtOnce.times(50, i -> player.buy("hammer", 150));
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 201)
                .hasSize(49)
                .allSatisfy(answer -> assertThat(answer.problem(422, "not_enough_coins")
                                .get("missing")
                                .asInt())
                        .isEqualTo(100));
        assertThat(List.of(player.coins(), player.stock("hammer"))).containsExactly(50, 4);
    }

    @Test
    void oneKeySentTwentyTimesAtOnceChargesOnceAndAnswersAlike() {
        server.give(player, "coins", 5000);
        Client keyed = player.with("Idempotency-Key", "once");
        List<JsonNode> receipts = AtOnce.times(
                20,
                i -> keyed.post("purchases", "{item: 'dice', expectedPrice: 100, quantity: 3}")
                        .ok());
        assertThat(receipts).containsOnly(receipts.get(0));
        assertThat(List.of(player.earned(), player.stock("dice"))).containsExactly(4700, 6);
        keyed.post("purchases", "{item: 'dice', expectedPrice: 100, quantity: 2}")
                .problem(422, "idempotency_key_reused");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {item: 'dice', expectedPrice: 100, quantity: 0}            | 400 | invalid_request
            {item: 'dice', expectedPrice: 100, quantity: -1}           | 400 | invalid_request
            {item: 'dice', expectedPrice: 100, quantity: 1.5}          | 400 | invalid_request
            {item: 'dice', expectedPrice: 100, quantity: 2147483647}   | 400 | invalid_request
            {item: 'set-sweets', expectedPrice: 5000, quantity: 2}     | 400 | invalid_request
            {item: 'dice'}                                             | 400 | invalid_request
            {item: 'dice', expectedPrice: 99}                          | 409 | price_changed
            {item: 'dice', expectedPrice: 101}                         | 409 | price_changed
            {item: 'set-fruits', expectedPrice: 0}                     | 409 | already_owned
            {item: 'refill', expectedPrice: 400}                       | 409 | lives_full
            {item: 'pony', expectedPrice: 1}                           | 404 | no_such_item""")
    void aRefusedPurchaseChangesNothing(String purchase, int status, String code) {
        server.give(player, "coins", 1_000_000);
        JsonNode before = player.get("me/ledger").ok();
        player.with("Idempotency-Key", "key").post("purchases", purchase).problem(status, code);
        assertThat(player.get("me/ledger").ok()).isEqualTo(before);
    }

    @Test
    void aSetIsBoughtOnceAndEveryPurchaseNeedsAKey() {
        server.give(player, "coins", 9000);
        assertThat(AtOnce.times(4, i -> player.buy("set-vegetables", 2000).status()))
                .containsExactlyInAnyOrder(201, 409, 409, 409);
        assertThat(player.post("purchases", "{item: 'dice', expectedPrice: 100}")
                        .problem(400, "invalid_request")
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo("Idempotency-Key");
    }

    @Test
    void anAdminsNewPriceHoldsAtOnceAndTheOldOneIsRefused() {
        server.withSetting("shop", "{items: [{id: 'dice', price: 120, contents: {dice: 2}}]}", () -> {
            assertThat(player.buy("dice", 100)
                            .problem(409, "price_changed")
                            .get("price")
                            .asInt())
                    .isEqualTo(120);
            assertThat(player.buy("dice", 120).ok().get("received")).isEqualTo(Client.json("{dice: 2}"));
        });
    }

    @Test
    void anAdminsGrantIsBookedOnceWithItsReason() {
        Client admin = server.admin().with("Idempotency-Key", UUID.randomUUID().toString());
        String route = "admin/players/" + player.id() + "/grants";
        admin.post("admin/players/" + UUID.randomUUID() + "/grants", "{coins: 7, reason: 'sorry'}")
                .problem(404, "no_such_player");
        AtOnce.times(5, i -> admin.post(route, "{coins: 7, reason: 'sorry'}").ok());
        assertThat(player.earned()).isEqualTo(7);
        assertThat(player.get("me/ledger").ok().at("/items/0/reason").asString())
                .isEqualTo("grant: sorry");
    }
}
