package dev.gemfall.server.browser;

import com.microsoft.playwright.Browser;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.Lessons;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;

@BrowserTest
class TeachingIT {
    @Test
    void aLevelTeachesOneThingAfterAnother(Browser browser, TestServer server, Client player) {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, """
                {introduces: 'hammer, box', moves: 20, collect: 'box:all', gems: '0-3',
                 tiles: ['. . . . . .', '. . . . . .', '. . . . . .', '. . . . . .', '. box:3 . . box:3 .']}"""));
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.sees(".tip").containsText("The hammer hits");
            visitor.sees(".booster.hammer .pointing").isVisible();
            visitor.inspect("lesson-booster");

            visitor.page.tap(".booster.hammer");
            visitor.cell(new Position(1, 4)).tap();

            visitor.sees(".tip").containsText("Match beside a box");
            visitor.sees(".pointing").hasCount(0);
            visitor.sees(".announcer").containsText("Swap column");
            visitor.inspect("lesson-obstacle");
        }
    }

    @Test
    void theShopHoldsABoosterBackUntilTheLevelThatTeachesIt(Browser browser, TestServer server, Client player) {
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            visitor.page.navigate("/#/shop");
            visitor.sees("[data-item=hammer] .later").hasText("Level 8");
            visitor.sees("[data-item=hammer] .buy").isHidden();
            visitor.sees("[data-item=tool-basket] .later").hasText("Level 18");
            visitor.sees("[data-item=refill] .buy").isVisible();
        }
    }

    @Test
    void aGermanBrowserGetsGermanHelpOnEveryPieceAndItsSettingsAreKept(
            Browser browser, TestServer server, Client player) {
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            visitor.page.addInitScript("Object.defineProperty(navigator, 'languages', {value: ['fr', 'de-AT', 'en']})");
            visitor.page.navigate("/#/settings");
            visitor.sees("html").hasAttribute("lang", "de");
            visitor.page.tap(".switch.motion");
            visitor.inspect("settings-german");

            visitor.page.tap(".to-help");
            visitor.sees(
                            ".help :is([data-section=board], [data-section=bonuses], [data-section=combinations], [data-section=obstacles], [data-section=boosters]) b")
                    .hasCount(Lessons.all().size());
            visitor.sees(".help").containsText("Sparschwein");
            visitor.inspect("help-german");

            visitor.page.goBack();
            visitor.page.tap(".languages [lang=en]");
            visitor.sees(".ribbon").hasText("Settings");
            visitor.sees(".switch.motion").hasAttribute("aria-checked", "false");
            visitor.sees("body").hasAttribute("data-motion", "off");
        }
    }
}
