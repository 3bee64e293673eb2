package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@BrowserTest
class AccountIT {
    private static final int STARS_WORTH_KEEPING = 12;
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    AccountIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void aTabForgetsItsVisitToAProviderUnlessItComesBackWithTheAnswer() {
        String keepVisit = "sessionStorage['gemfall.provider.purpose'] = 'SIGN_IN'";
        try (Visitor phone = onMap(player, "/map")) {
            phone.page.evaluate(keepVisit);
            phone.page.navigate("/embed/");
            phone.page.goBack();
            phone.sees(".stop.next").isVisible();
            assertThat(phone.page.evaluate("sessionStorage.length")).isEqualTo(0);

            phone.page.navigate("/embed/");
            phone.page.evaluate(keepVisit + "; sessionStorage['gemfall.provider.id'] = 'club'");
            Request sent = phone.page.waitForRequest(
                    request -> request.url().contains("/auth/providers/"), () -> phone.page.navigate("/#/signed-in/x"));
            assertThat(sent.url()).contains("/club");
        }
    }

    @Test
    void aGuestWithProgressRegistersAndGoesOnInAnotherBrowserWhereMarkupIsText(Client otherGuest) {
        for (Client guest : List.of(player, otherGuest)) {
            RemoteGame game = RemoteGame.start(guest, RemoteGame.FIRST_LEVEL);
            game.sendAll(game.botInputs());
        }
        while (player.get("me").ok().get("stars").asInt() < STARS_WORTH_KEEPING) {
            RemoteGame game = RemoteGame.start(player, server.addLevel(player, "{moves: 1, targetScore: 1}"));
            game.sendAll(game.botInputs());
        }
        try (Visitor phone = onMap(player, "/reward")) {
            phone.sees(".claim").isVisible();
            phone.losesAnswers("me/daily-reward", 3);
            phone.page.tap(".claim");
            phone.sees(".days .claimed").hasCount(1);
            phone.inspect("daily-reward");
            phone.page.tap("dialog .close");
            phone.page.tap(".invite");
            submit(phone, MARKUP, "short");
            phone.sees("form .status").containsText("8 to 1,000 characters");
            phone.inspect("register");
            submit(phone, MARKUP, Client.PASSWORD);
            phone.sees("code").hasText(Pattern.compile("(\\w{5}-){3}\\w{5}"));
            phone.page.goBack();
            phone.sees("main:not([inert]) code").isVisible();
            phone.page.navigate("/#/map");
            phone.page.tap(".done");
            phone.sees("main:not([inert]) .invite").hasAttribute("hidden", "");
        }
        try (Visitor elsewhere = onMap(otherGuest, "/account/sign-in")) {
            elsewhere.sees(".warning").containsText("will be lost");
            submit(elsewhere, MARKUP, Client.PASSWORD);
            elsewhere.sees("main:not([inert]) .coins").hasText(String.valueOf(player.coins()));
            elsewhere.page.tap(".to-ranks");
            elsewhere.page.tap(".near");
            elsewhere.sees(".row[aria-current] .name").hasText(MARKUP);
            elsewhere.inspect("ranks");
            elsewhere.page.tap("dialog .close");

            elsewhere.page.tap(".to-account");
            elsewhere.sees(".who").hasText(MARKUP);
            elsewhere.inspect("account");
            assertThat(elsewhere
                            .page
                            .waitForDownload(() -> elsewhere.page.tap(".export"))
                            .path())
                    .content()
                    .contains("daily_reward");
            elsewhere.page.route("**/me/export", Route::abort);
            elsewhere.page.tap(".export");
            elsewhere.sees(".notice").containsText("out of reach");
            elsewhere.page.tap("[data-route='/account/devices']");
            elsewhere.losesAnswers("me/devices/*", 3);
            elsewhere.page.tap(".row .button:visible");
            elsewhere.sees(".list .row").hasCount(1);
            player.get("me").problem(401, "not_signed_in");
            elsewhere.page.tap("dialog .close");
            elsewhere.page.tap(".sign-out");
            elsewhere.page.tap(".title .sign-in");
            submit(elsewhere, MARKUP, Client.PASSWORD);
            elsewhere.page.tap(".to-account");
            elsewhere.page.tap(".danger");
            elsewhere.page.fill("[name=password]", Client.PASSWORD);
            elsewhere.page.tap(".submit");
            elsewhere.sees(".title .play").isVisible();
        }
    }

    @Test
    void anEmptyBoosterOpensTheShopAndALossOffersExtraForCoins() {
        server.give(player, "hammer", -3);
        server.give(player, "extra", -3);
        server.give(player, "coins", 300);
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, "{moves: 1, targetScore: 99999}"));
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.page.tap(".booster.hammer");
            visitor.page.tap("[data-item=hammer] .buy");
            visitor.sees(".shop .coins").hasText("350");
            visitor.page.tap("[data-item=tool-basket] .buy");
            visitor.sees(".shop .status").hasText("You need 250 more coins for that.");
            visitor.page.tap(".shop .close");
            visitor.page.tap(".booster.hammer");
            double[] cell = visitor.centre(List.of(2, 2));
            visitor.page.touchscreen().tap(cell[0], cell[1]);
            visitor.sees(".booster.hammer").hasAttribute("aria-label", "Hammer, 0 left");
            visitor.awaitStillBoard();

            visitor.drag(Trees.object(
                    player.get(game.path() + "/hint").ok().get("input").toString()));
            visitor.sees(".lost .extra .price").hasText("300");
            visitor.inspect("extra-for-coins");
            visitor.page.tap(".lost .extra");
            visitor.sees(".moves b").hasText("5");
            assertThat(player.coins()).isEqualTo(50);
        }
    }

    @Test
    void withoutLivesAPlayerIsLedToARefillAndTheChallengeNeedsNone() {
        server.give(player, "lives", -5);
        server.give(player, "coins", 200);
        try (Visitor visitor = onMap(player, "/level/daily")) {
            visitor.page.tap("dialog .play");
            visitor.sees(".hud h1").containsText("Daily challenge");
            visitor.sees(".boosters").isHidden();
            visitor.page.tap(".tools .pause");
            visitor.sees(".pause-panel .restart").hasAttribute("hidden", "");

            visitor.page.navigate("/#/level/" + RemoteGame.FIRST_LEVEL);
            visitor.sees("dialog .play").isVisible();
            visitor.sees("dialog .note").isHidden();
            visitor.page.tap("dialog .play");
            visitor.sees(".lives-panel h2").hasText("No more lives");
            visitor.sees(".lives-panel .life-wait").hasText(Pattern.compile("\\d\\d:\\d\\d"));
            visitor.page.tap(".refill");
            visitor.page.tap("[data-item=refill] .buy");
            visitor.sees(".lives").hasText("5Full");
            visitor.page.tap(".shop .close");
            visitor.sees("dialog h2").hasText("Level 1");
            visitor.page.navigate("/#/history");
            visitor.sees(".list .row:first-child .figure > *").hasText(new String[] {"+5", "Balance 5"});
            visitor.sees(".list .row:nth-child(2) .figure span").hasText("-400");
        }
    }

    private Visitor onMap(Client who, String route) {
        Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(who);
        visitor.page.navigate("/#" + route);
        return visitor;
    }

    private static void submit(Visitor visitor, String name, String password) {
        visitor.page.fill("[name=username]", name);
        visitor.page.fill("[name=password]", password);
        visitor.page.keyboard().press("Enter");
    }
}
