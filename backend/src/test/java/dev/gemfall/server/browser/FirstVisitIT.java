package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@BrowserTest
class FirstVisitIT {
    @Test
    void aVisitorWinsTheFirstLevelWithTheMouseAndIsPaid(Browser browser, TestServer server) {
        try (Visitor visitor = Visitor.atDesktop(browser, server.address())) {
            List<String> frames = new ArrayList<>();
            visitor.page.onWebSocket(socket -> socket.onFrameReceived(frame -> frames.add(frame.text())));
            visitor.page.navigate("/");
            visitor.page.click(".title .play");
            RemoteGame game = visitor.game();
            visitor.inspect("desktop-play");

            visitor.play(game.botInputs());

            visitor.sees(".won .prize").containsText("+");
            int coins = game.player().earned();
            assertThat(game.current().at("/reward/coins").asInt())
                    .isEqualTo(coins)
                    .isPositive();
            visitor.sees(".won .prize").hasText("+" + coins + " coins");
            visitor.sees(".won .coins").hasText(String.valueOf(Client.PURSE + coins));
            assertThat(frames).anyMatch(frame -> frame.contains("\"status\":\"won\""));
            visitor.inspect("desktop-won");

            visitor.page.click(".won .next");
            visitor.sees("dialog h2").hasText("Level 2");
            visitor.page.click("dialog .play");
            visitor.sees(".hud h1").containsText("Morning Dew");
        }
    }

    @Test
    void aGuestIsBackAfterTheirCookieHasExpired(Browser browser, TestServer server) {
        try (Visitor visitor = Visitor.atDesktop(browser, server.address())) {
            visitor.page.navigate("/");
            visitor.page.click(".title .play");
            UUID guest = visitor.game().player().id();
            visitor.page.navigate("/embed/");
            visitor.page.context().clearCookies();
            server.sql()
                    .sql("UPDATE token SET used_at = used_at - interval '401 days' WHERE player_id = ?")
                    .param(guest)
                    .update();

            visitor.page.navigate("/");

            visitor.sees(".stop.next").isVisible();
            assertThat(visitor.player().id()).isEqualTo(guest);
        }
    }

    @Test
    void everyScreenFitsAPhoneAndBackWorks(Browser browser, TestServer server) {
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).withMotion()) {
            visitor.page.navigate("/");
            visitor.sees(".title .play").isVisible();
            visitor.inspect("phone-title");
            visitor.page.tap(".title .play");
            RemoteGame game = visitor.game();
            visitor.inspect("phone-play");

            visitor.page.tap(".pause");
            visitor.sees(".pieces").isHidden();
            visitor.inspect("phone-pause");
            visitor.page.goBack();
            visitor.sees(".pieces").isVisible();

            visitor.page.setViewportSize(640, 360);
            visitor.inspect("phone-play-sideways");
            visitor.play(game.botInputs().subList(0, 1));
            visitor.sees(".moves b").hasText("24");
            visitor.page.setViewportSize(360, 640);

            visitor.page.tap(".pause");
            visitor.page.tap(".to-map");
            visitor.sees(".stop.next").isVisible();
            visitor.inspect("phone-map");
            visitor.page.tap(".settings");
            visitor.sees("dialog h2").hasText("Settings");
            visitor.inspect("phone-settings");
            visitor.page.goBack();
            visitor.page.tap(".stop.next button");
            visitor.sees("dialog .play").hasText("Continue");
            visitor.inspect("phone-start");
            visitor.page.tap("dialog .play");
            assertThat(visitor.game().id()).isEqualTo(game.id());

            visitor.page.navigate("/#/play/" + UUID.randomUUID());
            visitor.sees(".trouble p").hasText("This game is not one of yours.");
            visitor.inspect("phone-trouble");
        }
    }

    @Test
    void losingOffersAnotherTry(Browser browser, TestServer server, Client player) {
        RemoteGame game =
                RemoteGame.start(player, server.addLevel(player, "{name: '<b>Steep</b>', moves: 1, collect: '0:99'}"));
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.sees(".hud h1").containsText("<b>Steep</b>");
            visitor.play(game.botInputs());

            visitor.sees(".lost h2").hasText("Out of moves");
            visitor.inspect("phone-lost");
            visitor.page.tap(".lost .restart");
            visitor.sees(".moves b").hasText("1");
            assertThat(visitor.game().id()).isNotEqualTo(game.id());
        }
    }

    @Test
    void under400KbComeBeforeTheFirstMoveAndTheOfflineCopyOnlyAfterIt(Browser browser, TestServer server) {
        try (Visitor visitor = Visitor.withWorker(browser, server.address())) {
            Traffic traffic = Traffic.ofFirstVisit(visitor);

            assertThat(List.of("/gemfall.js", "/gem-0.svg", "/api/")).allMatch(part -> traffic.bytesOf(part) > 0);
            assertThat(traffic.total()).as("%s", traffic).isLessThan(400_000);
            assertThat(List.of("/parts/", "/events", "/inbox", "/v1/shop"))
                    .allMatch(part -> traffic.bytesOf(part) == 0);
            assertThat(visitor.page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)"))
                    .isEqualTo(0);

            visitor.drag(visitor.game().botInputs().get(0));
            visitor.awaitWorker();
        }
    }
}
