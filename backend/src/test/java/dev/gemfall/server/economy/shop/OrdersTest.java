package dev.gemfall.server.economy.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class OrdersTest {
    private static final String MONEY =
            "{amount: '4.99', currency: 'EUR', checkout: 'https://pay.example/?p={player}&i={item}', products: {apple: 'coins.5000'}}";
    private static final String SHOP =
            "{items: [{id: 'purse', kind: 'bundle', contents: {coins: 5000, dice: 2}, money: " + MONEY + "}]}";

    private static final Map<String, Object> BOMB = Map.of("type", "bonus", "bonus", "bomb");

    private final TestServer server;
    private final Client player;
    private final UUID id;
    private final Client payments;
    private final String transaction = "GPA." + UUID.randomUUID();

    OrdersTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        id = player.id();
        payments = Staff.key(server, "payments");
    }

    @Test
    void anItemForMoneyIsShownOnlyToThoseWhoAskAndIsNotSoldForCoins() {
        server.withSetting("shop", SHOP, () -> {
            assertThat(player.get("shop").ok().findValuesAsString("id")).doesNotContain("purse");
            assertThat(player.get("shop?money=true")
                            .ok()
                            .at("/items/0/money/checkout")
                            .asString())
                    .isEqualTo("https://pay.example/?p=" + id + "&i=purse");
            player.buy("purse", 0).problem(409, "sold_for_money");
        });
    }

    @Test
    void anOrderArrivesOnceHoweverOftenItIsSentAndTheOpenGameIsTold() throws InterruptedException {
        try (SocketClient socket = new SocketClient(player)) {
            socket.ask("{type: 'ping'}");
            server.withSetting(
                    "shop",
                    SHOP,
                    () -> assertThat(Set.copyOf(
                                    AtOnce.times(8, any -> order("purse").ok())))
                            .hasSize(1));
            assertThat(socket.next().get("type").asString()).isEqualTo("order");
        }

        assertThat(order("purse").ok().get("delivered")).isEqualTo(Client.json("{coins: 5000, dice: 2}"));
        assertThat(player.earned()).isEqualTo(5000);
        assertThat(player.get("me/orders").ok().findValuesAsString("transaction"))
                .containsExactly(transaction);
        order("hammer").problem(409, "transaction_reused");
    }

    @Test
    void anOrderIsUnseenUntilItsOwnPlayerHasSeenIt(Client other) {
        String seen = "me/orders/" + transaction + "/seen";
        payments.post("admin/orders", Map.of("player", id, "item", "dice", "transaction", transaction + "-2"))
                .ok();
        player.put("me/orders/" + transaction + "-2/seen", "{}").ok();
        order("hammer").ok();
        other.put(seen, "{}").problem(404, "no_such_order");
        assertThat(player.get("me").ok().get("unseenOrders").asInt()).isOne();
        assertThat(player.get("me/orders?unseen=true").ok().findValuesAsString("transaction"))
                .containsExactly(transaction);

        player.put(seen, "{}").ok();
        player.put(seen, "{}").ok();
        order("hammer").ok();

        assertThat(player.get("me").ok().get("unseenOrders").asInt()).isZero();
        assertThat(player.get("me/orders?unseen=true").ok().get("items")).isEmpty();
        assertThat(player.get("me/orders").ok().get("items")).hasSize(2);
    }

    @Test
    void aRefundTakesBackWhatIsLeftOnceAndRecordsTheShortfall() {
        int dice = player.stock("dice");
        server.withSetting("shop", SHOP, () -> order("purse").ok());
        server.give(player, "coins", -4000);

        assertThat(Set.copyOf(AtOnce.times(4, any -> refund().get("shortfall"))))
                .containsExactly(Client.json("{coins: 3800}"));

        server.give(player, "coins", 10);
        refund();
        assertThat(order("purse").ok().get("refundedAt").isNull()).isFalse();
        assertThat(List.of(player.coins(), player.stock("dice"))).containsExactly(10, dice);
    }

    @Test
    void aRefundThatComesBeforeOrWithItsOrderLeavesThePlayerAsTheyWere() {
        int hammers = player.stock("hammer");
        assertThat(refund().get("item").isNull()).isTrue();
        assertThat(order("hammer").ok().get("delivered")).isEmpty();
        assertThat(server.admin().get("admin/audit?subject=" + transaction).ok().findValuesAsString("action"))
                .containsExactly("order.cancel", "order.refund");

        for (int race = 0; race < 10; race++) {
            String raced = transaction + race;
            AtOnce.times(
                    2,
                    side -> side == 0
                            ? payments.post(
                                            "admin/orders",
                                            Map.of("player", id, "item", "hammer", "transaction", raced))
                                    .ok()
                            : payments.delete("admin/orders/" + raced).ok());
        }
        assertThat(player.stock("hammer")).isEqualTo(hammers);
    }

    @Test
    void aRefundTakesBackTheBonusOfAGameWithoutAMoveButNotOfOneThatHasBegun() {
        String shop = "{items: [{id: 'bomb', kind: 'booster', price: 9, contents: {bomb: 1}}]}";
        for (boolean begun : List.of(false, true)) {
            server.withSetting(
                    "shop", shop, () -> order("bomb", transaction + begun).ok());
            RemoteGame game = RemoteGame.start(
                    player, server.addLevel(player, "{gems: '0-3', moves: 30, collect: '0:60', bonuses: true}"));
            game.send(0, List.of(BOMB)).ok();
            if (begun) {
                game.send(1, List.of(Map.of("type", "wait"))).ok();
            }

            JsonNode refund =
                    payments.delete("admin/orders/" + transaction + begun).ok();

            assertThat(refund.get("shortfall")).isEqualTo(Client.json(begun ? "{bomb: 1}" : "{}"));
            assertThat(player.get("me").ok().get("openGames")).hasSize(begun ? 1 : 0);
            player.delete(game.path()).ok();
            assertThat(player.stock("bomb")).isZero();
        }
    }

    @Test
    void aRefundTakesBackTheLivesOfAGameAndARoomWithoutAMove() {
        order("refill").ok();
        RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        server.give(player, "lives", -5);

        assertThat(refund().get("shortfall")).isEmpty();

        assertThat(player.lives()).isZero();
        assertThat(player.get("me").ok().get("room").isNull()).isTrue();
    }

    @Test
    void aRefundThatTheStockCoversLeavesTheGameAlone() {
        order("refill").ok();
        RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        refund();

        assertThat(player.lives()).isEqualTo(4);
        assertThat(player.get("me").ok().get("openGames")).hasSize(1);
    }

    @Test
    void theDashboardCountsAnOrderUntilItIsRefundedAlsoIfItsPlayerIsGone() {
        long before = sold("hammer");
        order("hammer").ok();
        order("hammer", transaction + "-2").ok();
        assertThat(sold("hammer")).isEqualTo(before + 2);

        payments.delete("admin/orders/" + transaction + "-2").ok();
        assertThat(sold("hammer")).isEqualTo(before + 1);

        Client colleague = Staff.member(server, "viewer");
        payments.post(
                        "admin/orders",
                        Map.of("player", colleague.id(), "item", "hammer", "transaction", transaction + "-3"))
                .ok();
        assertThat(sold("hammer")).isEqualTo(before + 1);
        payments.delete("admin/orders/" + transaction + "-3").ok();
        player.post("me/deletion", "{}").ok();
        refund();
        assertThat(sold("hammer")).isEqualTo(before);
    }

    @Test
    void anOrderForADeletedPlayerIsOwedUntilItIsRefunded() {
        player.post("me/deletion", "{}").ok();

        order("hammer").problem(404, "no_such_player");
        order("hammer").problem(404, "no_such_player");

        assertThat(owed()).containsEntry(transaction, "no_such_player");
        assertThat(server.admin().get("admin/audit?subject=" + transaction).ok().findValuesAsString("action"))
                .containsExactly("order.fail");
        assertThat(refund().get("shortfall")).isEmpty();
        assertThat(owed()).doesNotContainKey(transaction);
        assertThat(order("hammer").ok().get("delivered")).isEmpty();
    }

    @Test
    void aPlayerIsToldOfAnOrderForAMissingItemAndAgainWhenItIsDelivered() {
        order("purse").problem(404, "no_such_item");
        assertThat(owed()).containsEntry(transaction, "no_such_item");
        assertThat(player.get("me/orders?unseen=true").ok().findValuesAsString("failure"))
                .containsExactly("no_such_item");
        player.put("me/orders/" + transaction + "/seen", "{failure: 'no_such_item'}")
                .ok();
        order("purse").problem(404, "no_such_item");
        assertThat(figuresOfOrders()).containsExactly(0, 0);

        server.withSetting("shop", SHOP, () -> order("purse").ok());

        assertThat(owed()).doesNotContainKey(transaction);
        assertThat(player.earned()).isEqualTo(5000);
        assertThat(figuresOfOrders()).containsExactly(1, 1);
        player.put("me/orders/" + transaction + "/seen", "{failure: 'no_such_item'}")
                .ok();
        assertThat(figuresOfOrders()).as("a late word of the failure").containsExactly(1, 1);
        player.put("me/orders/" + transaction + "/seen", "{}").ok();
        refund();
        assertThat(figuresOfOrders()).as("the refund is news too").containsExactly(1, 2);
    }

    @Test
    void aRefundStaysUnseenThoughWordThatTheDeliveryWasSeenComesAfterIt() {
        String seen = "me/orders/" + transaction + "/seen";
        order("hammer").ok();
        refund();

        player.put(seen, "{}").ok();

        JsonNode unseen = player.get("me/orders?unseen=true").ok().get("items");
        assertThat(unseen).hasSize(1);
        player.put(seen, Map.of("refundedAt", unseen.at("/0/refundedAt"))).ok();
        assertThat(figuresOfOrders()).containsExactly(0, 2);
    }

    @Test
    void aSetThatIsPaidForTwiceIsOwedOnceAndStaysAfterThatRefund() {
        order("set-sweets", transaction + "-first").ok();
        order("set-sweets").ok();

        assertThat(owed()).containsEntry(transaction, "of_no_use").doesNotContainKey(transaction + "-first");
        refund();
        player.put("me/sets/sweets", "{on: true}").ok();
    }

    @Test
    void onceTheFirstPaymentForASetIsRefundedTheSecondIsNoLongerOwedButTheThirdIs() {
        for (int payment = 1; payment <= 3; payment++) {
            JsonNode failure = order("set-sweets", transaction + payment).ok().get("failure");
            player.put("me/orders/" + transaction + payment + "/seen", Map.of("failure", failure))
                    .ok();
        }

        payments.delete("admin/orders/" + transaction + 1).ok();

        assertThat(owed()).containsEntry(transaction + 3, "of_no_use").doesNotContainKey(transaction + 2);
        JsonNode news = player.get("me/orders?unseen=true").ok();
        assertThat(news.findValuesAsString("transaction")).containsExactly(transaction + 2, transaction + 1);
        assertThat(news.at("/items/0/failure").isNull()).isTrue();
        payments.delete("admin/orders/" + transaction + 3).ok();
        player.put("me/sets/sweets", "{on: true}").ok();
    }

    @Test
    void aPaymentsKeyLooksUpAnOrderButListsNone() {
        order("hammer").ok();

        payments.get("admin/orders/" + transaction).ok();
        assertThat(payments.get("admin/orders").status()).isEqualTo(403);
    }

    @Test
    void aDeletedPlayersTransactionIsRefusedForAnotherPlayer(Client other) {
        order("hammer").ok();
        player.post("me/deletion", "{}").ok();

        payments.post("admin/orders", Map.of("player", other.id(), "item", "hammer", "transaction", transaction))
                .problem(409, "transaction_reused");
        order("hammer").ok();
    }

    @Test
    void savingAnItemForMoneyWarnsOfTheLevelFromWhichItsBoostersAreKnown() {
        int level = player.get("me").ok().at("/taughtLater/hammer").asInt();
        String item = "{kind: 'bundle', contents: {coins: 5, hammer: 1}, fromLevel: %d, money: " + MONEY + "}";
        server.withSettingsRestored(() -> {
            Client admin = server.admin().overwriting();
            assertThat(admin.put("admin/settings/shop/starter", item.formatted(1))
                            .ok()
                            .get("warnings")
                            .findValuesAsString("message"))
                    .contains("Players can buy this item only from level " + level
                            + ", which unlocks hammer. Until then they see a padlock and no price.");
            assertThat(admin.put("admin/settings/shop/starter", item.formatted(level))
                            .ok()
                            .get("warnings")
                            .findValuesAsString("path"))
                    .doesNotContain("starter.contents.hammer");
        });
    }

    @Test
    void anImportWarnsOfEachItemForMoneyThatItRemoves() {
        ObjectNode export = (ObjectNode) server.admin().get("admin/export").ok();
        export.putArray("levels");
        server.withSetting(
                "shop",
                SHOP,
                () -> assertThat(server.admin()
                                .post("admin/imports?dryRun=true", export)
                                .ok()
                                .get("warnings")
                                .findValuesAsString("message"))
                        .filteredOn(message -> message.contains("sold for money"))
                        .singleElement()
                        .asString()
                        .startsWith("The item purse "));
    }

    @Test
    void anOrderThatIsRefusedCanBeSentAgain() {
        payments.post("admin/orders", Map.of("player", id, "item", "hammer", "transaction", "a/b"))
                .problem(400, "invalid_request");
        payments.get("admin/orders/" + transaction).problem(404, "no_such_order");
        order("unknown").problem(404, "no_such_item");
        payments.post("admin/orders", Map.of("player", UUID.randomUUID(), "item", "hammer", "transaction", transaction))
                .problem(404, "no_such_player");

        order("refill").ok();
        assertThat(player.lives()).isEqualTo(10);
    }

    @Test
    void aDeletedPlayersOrderIsStillKnownButNoLongerTheirs() {
        order("set-sweets").ok();
        player.post("me/deletion", "{}").ok();

        assertThat(order("set-sweets").ok().get("player").isNull()).isTrue();
        assertThat(refund().get("shortfall")).isEqualTo(Client.json("{'set:sweets': 1}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            '4.99'              | '4,99'                  | amount
            '4.99'              | '0.00'                  | amount
            EUR                 | EURO                    | currency
            https://pay.example | javascript:alert(1)//   | checkout
            https://pay.example | http://pay.example      | checkout
            {player}            | nobody                  | checkout
            coins.5000          | two words               | products.apple""")
    void aBadPriceIsRefusedByItsKey(String right, String wrong, String key) {
        JsonNode refusal = server.admin()
                .put(
                        "admin/settings/shop/purse",
                        "{kind: 'bundle', contents: {coins: 5}, money: " + MONEY.replace(right, wrong) + "}")
                .problem(422, "bad_setting");
        assertThat(refusal.findValuesAsString("path")).containsExactly("money." + key);
    }

    private Answer order(String item) {
        return order(item, transaction);
    }

    private Answer order(String item, String payment) {
        return payments.post("admin/orders", Map.of("player", id, "item", item, "transaction", payment));
    }

    /** The failures by their transactions. */
    private Map<String, String> owed() {
        return server.admin()
                .get("admin/orders?owed=true")
                .ok()
                .get("items")
                .valueStream()
                .collect(Collectors.toMap(
                        order -> order.get("transaction").asString(),
                        order -> order.get("failure").asString()));
    }

    private List<Integer> figuresOfOrders() {
        JsonNode me = player.get("me").ok();
        return List.of(me.get("unseenOrders").asInt(), me.get("orderChanges").asInt());
    }

    private long sold(String item) {
        return server.admin()
                .get("admin/dashboard")
                .ok()
                .get("sales")
                .valueStream()
                .filter(row -> item.equals(row.get("item").asString()))
                .mapToLong(row -> row.get("sold").asLong())
                .sum();
    }

    private JsonNode refund() {
        return payments.delete("admin/orders/" + transaction).ok();
    }
}
