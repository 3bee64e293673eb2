package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.BoundingBox;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@BrowserTest
class PoolIT {
    private static final String SHORT = "{duration: 600, maxObjectLevel: 0, maxProducedObjectCount: 2}";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    PoolIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void onAPhoneTheTutorialAndATimedLevelAreWonBySwipingAndPayTheGoldShown() {
        int purse = player.coins();
        try (Visitor visitor =
                Visitor.onPhone(browser, server.address()).withMotion().signedInAs(player)) {
            Fingers fingers = new Fingers(visitor);
            visitor.page.navigate("/#/map");
            visitor.page.tap(".to-pool");
            visitor.page.tap(".of-pool .stop.next button");
            visitor.page.tap("dialog .play");
            RemoteGame tutorial = visitor.game();
            visitor.sees(".tip").containsText("A twin is on its way");
            hurry(visitor);
            visitor.sees(".tip").containsText("Flick");
            visitor.inspect("pool-tutorial");
            fingers.flickToTheEnd(tutorial);
            visitor.sees(".won .prize").containsText("+50 coins");

            visitor.page.navigate("/#/level/" + server.addLevel(player, SHORT));
            visitor.page.tap("dialog .play");
            RemoteGame timed = visitor.game();
            hurry(visitor);
            JsonNode won = fingers.flickToTheEnd(timed);
            String gold = String.format(Locale.ENGLISH, "%,d", won.get("gold").asInt());
            visitor.sees(".won .prize").containsText("+" + gold + " coins");
            visitor.sees(".tally .total b").hasText(gold);
            visitor.sees(".hud .gold b").hasText("15");
            visitor.inspect("pool-won");
            assertThat(won.get("timeBonus").asInt()).isPositive();
            assertThat(player.coins()).isEqualTo(purse + 50 + won.get("gold").asInt());
        }
    }

    @Test
    void theKeyboardAloneWinsAndAHiddenTabPausesAndAReloadResumes() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, SHORT));
        try (Visitor visitor = open(Visitor.atDesktop(browser, server.address()), game)) {
            IntStream.range(0, 10).forEach(tap -> visitor.page.keyboard().press("KeyT"));
            visitor.sees(".to-drop b").hasText("0");
            visitor.page.evaluate(
                    "Object.defineProperty(document, 'visibilityState', {value: 'hidden'}); Object.defineProperty(document, 'hidden', {value: true}); document.dispatchEvent(new Event('visibilitychange'))");
            visitor.sees(".pause-panel").isVisible();
            String time = visitor.page.textContent(".moves b");

            visitor.page.navigate("about:blank");
            visitor.page.navigate("/#/play/" + game.id());
            visitor.sees(".pause-panel").isVisible();
            visitor.sees(".moves b").hasText(time);
            visitor.page.keyboard().press("Enter");
            visitor.sees(".floor").isFocused();
            visitor.page.setViewportSize(700, 900);
            visitor.page.keyboard().press("Space");
            visitor.sees(".announcer").hasText("Throw Blueberry at Blueberry");
            visitor.page.keyboard().press("Space");
            visitor.sees(".won .prize.paid").isVisible();
        }
    }

    @Test
    void aGamepadAloneWins() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, SHORT));
        try (Visitor visitor = open(Visitor.onPhone(browser, server.address()), game)) {
            Gamepad gamepad = Gamepad.connectTo(visitor.page);
            IntStream.range(0, 10).forEach(tap -> gamepad.press("KeyT"));
            visitor.sees(".to-drop b").hasText("0");
            visitor.await(() -> game.current()
                            .at("/state/objects")
                            .valueStream()
                            .filter(object -> object.at("/position/1").asInt()
                                    <= object.get("radius").asInt() + 20)
                            .count()
                    == 2);

            gamepad.press("Space");
            visitor.sees(".announcer").hasText("Throw Blueberry at Blueberry");
            gamepad.press("Space");

            visitor.sees(".won .prize.paid").isVisible();
        }
    }

    @Test
    void theLadderHasARowOfTheLevelsTiersForEachSetThatDrops() {
        server.give(player, "set:vegetables", 1);
        RemoteGame game = RemoteGame.start(
                player, server.addLevel(player, "{duration: 600, maxObjectLevel: 2, maxProducedObjectCount: 16}"));
        try (Visitor visitor = open(Visitor.onPhone(browser, server.address()), game)) {
            visitor.sees(".ladder ol").hasCount(2);
            visitor.sees(".ladder li:not(.gone)").hasCount(6);
            assertThat(visitor.page.locator(".ladder li:not(.gone) img").all())
                    .map(picture -> picture.getAttribute("src"))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aSecondFingerIsIgnored() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, SHORT));
        try (Visitor visitor = open(Visitor.onPhone(browser, server.address()), game)) {
            visitor.await(() -> game.current().at("/state/tick").asInt() >= 120);
            Fingers fingers = new Fingers(visitor);
            double[] object = fingers.at(game.current().at("/state/objects/0"));
            fingers.touch("touchStart", object);
            fingers.touch("touchStart", object, new double[] {180, 300});
            fingers.touch("touchMove", object, new double[] {60, 200});
            fingers.touch("touchEnd");
            visitor.await(() ->
                    game.current().get("inputs").findValuesAsString("type").contains("release"));
            assertThat(game.current().get("inputs").findValuesAsString("type")).containsOnly("wait", "grab", "release");
        }
    }

    @Test
    void timeRunsOutExtraPlaysOnAndTheShopOpensFromPause() {
        server.give(player, "coins", 2000);
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, SHORT.replace("600", "2")));
        try (Visitor visitor = open(Visitor.onPhone(browser, server.address()), game)) {
            visitor.sees(".lost .needed").containsText("2 objects were left");
            visitor.page.tap(".lost .extra");
            visitor.sees("dialog").hasCount(0);
            visitor.page.tap(".tools .pause");
            visitor.page.tap("dialog .to-shop");
            visitor.page.tap("[data-item=set-vegetables] .buy");
            visitor.sees("[data-item=set-vegetables] .switch").hasAttribute("aria-checked", "true");
            visitor.page.tap("[data-item=set-fruits] .switch");
            visitor.sees("[data-item=set-fruits] .switch").hasAttribute("aria-checked", "false");
            visitor.inspect("shop-sets");
            visitor.page.tap(".shop .close");
            assertThat(game.current().at("/state/deadline").asInt()).isEqualTo(32 * 60);
            visitor.page.tap(".pause-panel .restart");
            visitor.sees("dialog").hasCount(0);
            assertThat(visitor.game().started().at("/state/objects/0/set").asString())
                    .isEqualTo("vegetables");
        }
    }

    private Visitor open(Visitor visitor, RemoteGame game) {
        visitor.signedInAs(player).page.navigate("/#/play/" + game.id());
        visitor.sees(".floor").isFocused();
        return visitor;
    }

    /** Holds the timer down until all has dropped. */
    private void hurry(Visitor visitor) {
        server.passTime(Duration.ofMinutes(10));
        BoundingBox timer = visitor.page.locator(".timer").boundingBox();
        Fingers fingers = new Fingers(visitor);
        fingers.touch("touchStart", new double[] {timer.x + timer.width / 2, timer.y + timer.height / 2});
        visitor.hurryUntil("document.querySelector('.to-drop b').textContent === '0'");
        visitor.sees(".to-drop b").hasText("0");
        fingers.touch("touchEnd");
    }
}
