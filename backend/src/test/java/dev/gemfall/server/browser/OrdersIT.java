package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@BrowserTest
class OrdersIT {
    private static final String SHOP = """
            {items: [
              {id: 'hammer', kind: 'booster', name: 'Hammer', price: 150, contents: {hammer: 1}},
              {id: 'in-apps', kind: 'bundle', contents: {coins: 1}, money: {amount: '1', currency: 'USD', products: {apple: 'one'}}},
              {id: 'purse', kind: 'bundle', name: 'Purse', contents: {coins: 5000},
               money: {amount: '4.99', currency: 'EUR', checkout: 'http://127.0.0.1:%d/browser-check.js?p={player}'}},
              {id: 'tools', kind: 'bundle', name: 'Tools', contents: {hammer: 5}, limit: 1,
               money: {amount: '0.99', currency: 'EUR', checkout: 'http://127.0.0.1:%<d/browser-check.js?p={player}'}}]}""";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    OrdersIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void aGuestPaysInAnotherTabAndEachOrderShowsOnceInTheShopAndInAGame() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, RemoteLevel.EASY));
        server.withSetting("shop", SHOP.formatted(server.address().getPort()), () -> {
            try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
                visitor.page.navigate("/#/shop");
                visitor.sees("[data-item=purse] .buy b").hasText("€4.99");
                visitor.sees("[data-item=in-apps]").hasCount(0);
                visitor.page.tap("[data-item=purse] .buy");
                visitor.inspect("shop-asks-a-guest");
                assertThat(Layout.faultsOnPhones(visitor.page)).isEmpty();
                try (Page checkout = visitor.page.waitForPopup(() -> visitor.page.tap(".checkout-question .pay"))) {
                    checkout.waitForURL("**?p=" + player.id());
                    assertThat(checkout.evaluate("opener")).isNull();
                }
                visitor.sees(".shop .status").containsText("If you have paid");

                String transaction = order("purse");
                visitor.sees(".shop .status").hasText("Your order is here: 5,000 coins");
                visitor.sees(".shop .coins").hasText(String.format(Locale.ROOT, "%,d", player.coins()));
                server.admin().delete("admin/orders/" + transaction).ok();
                visitor.sees(".shop .status")
                        .hasText("Your order was refunded, so what was left of it has been taken back.");
                visitor.inspect("shop-tells-of-a-refund");

                visitor.page.navigate("/#/play/" + game.id());
                visitor.sees(".booster.hammer b").hasText("3");
                order("hammer");
                visitor.sees(".notice").hasText("Your order is here: 1 × Hammer");
                visitor.sees(".booster.hammer b").hasText("4");
                visitor.inspect("order-in-a-game");
                visitor.await(() -> player.get("me").ok().get("unseenOrders").asInt() == 0);
            }
        });
    }

    @Test
    void aGuestWhoLeavesToKeepTheirProgressComesBackToTheItem() {
        server.withSetting("shop", SHOP.formatted(server.address().getPort()), () -> {
            try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
                visitor.page.navigate("/#/shop");
                visitor.page.tap("[data-item=purse] .buy");
                visitor.page.tap(".checkout-question .keep");
                visitor.page.fill(
                        "[name=username]", "Ivy " + player.id().toString().substring(0, 8));
                visitor.page.fill("[name=password]", Client.PASSWORD);
                visitor.page.keyboard().press("Enter");
                visitor.page.tap(".done");
                visitor.sees("[data-item=purse]").isFocused();
                visitor.sees("[data-item=purse]").isInViewport();
                visitor.inspect("shop-after-keeping-progress");
            }
        });
    }

    @Test
    void withoutASocketAnOfferIsNotPaidTwiceAGuestIsWarnedAndTheBoostersArrive() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, RemoteLevel.EASY));
        server.withSetting("shop", SHOP.formatted(server.address().getPort()), () -> {
            try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
                visitor.page.routeWebSocket(Pattern.compile(".*"), WebSocketRoute::close);
                visitor.page.navigate("/#/shop");
                visitor.page.tap("[data-item=tools] .buy");
                visitor.page
                        .waitForPopup(() -> visitor.page.tap(".checkout-question .pay"))
                        .close();
                visitor.page.tap("[data-item=tools] .buy");
                visitor.page.tap(".checkout-question .pay");
                visitor.sees(".checkout-question .pay").hasText("I did not pay");
                visitor.inspect("shop-asks-before-a-second-payment");

                visitor.page.navigate("/#/account/sign-in");
                visitor.sees("dialog .warning").containsText("even if it has yet to arrive");

                visitor.page.navigate("/#/play/" + game.id());
                visitor.sees(".booster.hammer b").hasText("3");
                order("tools");
                visitor.sees(".booster.hammer b").hasText("8");
                visitor.sees(".notice").hasText("Your order is here: 5 × Hammer");
            }
        });
    }

    @Test
    void anAdminSellsAnItemForMoneyAndFindsARefundsShortfall() {
        String transaction = order("hammer");
        server.give(player, "hammer", -player.stock("hammer"));
        server.admin().delete("admin/orders/" + transaction).ok();
        server.withSettingsRestored(() -> {
            try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
                admin.page.setViewportSize(360, 1600);
                admin.page.navigate("/admin/#/shop");
                admin.page.click("[data-item=hammer] .edit");
                admin.page.selectOption(".sold-for", "money");
                admin.page.fill("[data-key='money.amount'] input", "0.99");
                admin.page.fill("[data-key='money.currency'] input", "EUR");
                admin.page.fill(".store-name", "Steam");
                admin.page.click(".add-store");
                admin.page.keyboard().type("4711");
                admin.inspect("admin-item-for-money");
                admin.page.keyboard().press("Enter");
                admin.sees("[data-item=hammer] .number").hasText("0.99 EURsteam");
                admin.sees(".notice.warn").containsText("Players can buy this item only from level");
                admin.inspect("admin-locked-item");

                admin.page.navigate("/admin/#/players/" + player.id());
                admin.page.click("#player-orders-tab");
                admin.sees("#player-orders .loss").hasText("Shortfall: 1 × Hammer");
                admin.inspect("admin-orders");

                server.admin()
                        .post(
                                "admin/orders",
                                Map.of("player", player.id(), "item", "gone", "transaction", transaction + "-2"))
                        .problem(404, "no_such_item");
                admin.page.navigate("/admin/#/players");
                admin.sees(".owed-orders tbody tr >> nth=0").containsText(transaction + "-2The shop has no such item");
                // The other tests' players would make the page as long as they are many.
                admin.page.fill(".filters input[type=search]", player.id().toString());
                admin.sees(".found tbody tr").hasCount(1);
                admin.inspect("admin-owed-orders");
                server.admin().delete("admin/orders/" + transaction + "-2").ok();
            }
        });
    }

    private String order(String item) {
        String transaction = UUID.randomUUID().toString();
        server.admin()
                .post("admin/orders", Map.of("player", player.id(), "item", item, "transaction", transaction))
                .ok();
        return transaction;
    }
}
