package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.LessonNames;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;

@BrowserTest
class TeachingIT {
    /** The names of the lessons with a cell of which the sprites cover less than a quarter. */
    private static final String NEARLY_EMPTY_PICTURES = """
            Promise.all([...document.querySelectorAll('.pictures > span')].map(async cell => {
              const pen = new OffscreenCanvas(32, 32).getContext('2d');
              for (const sprite of cell.children) await sprite.decode().then(() => pen.drawImage(sprite, 0, 0, 32, 32));
              const covered = pen.getImageData(0, 0, 32, 32).data.filter((value, at) => at % 4 === 3 && value > 127);
              return covered.length < 32 * 32 / 4 ? [cell.closest('li').querySelector('b').textContent] : [];
            })).then(names => names.length ? names.flat() : ['There are no pictures'])""";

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
            visitor.sees("[data-item=rocket] .later").hasText("Level 5");
            visitor.sees("[data-item=hammer] .later").hasText("Level 8");
            visitor.sees("[data-item=hammer] .buy").isHidden();
            visitor.sees("[data-item=tool-basket] .later").hasText("Level 18");
            visitor.sees("[data-item=refill] .buy").isVisible();
        }
    }

    @Test
    void aGermanBrowserGetsGermanHelpOnEveryPieceAndItsSettingsAreKept(
            Browser browser, TestServer server, Client player) {
        try (Visitor visitor =
                Visitor.speaking("de-AT", browser, server.address()).signedInAs(player)) {
            visitor.page.navigate("/#/settings");
            visitor.sees("html").hasAttribute("lang", "de");
            visitor.page.tap(".switch.motion");
            visitor.inspect("settings-german");

            visitor.page.tap(".to-help");
            visitor.sees(
                            ".help :is([data-section=board], [data-section=bonuses], [data-section=combinations], [data-section=obstacles], [data-section=boosters]) b")
                    .hasCount(LessonNames.all().size());
            visitor.sees(".help").containsText("Sparschwein");
            visitor.inspect("help-german");
            assertThat((List<?>) visitor.page.evaluate(NEARLY_EMPTY_PICTURES)).isEmpty();

            visitor.page.goBack();
            visitor.page.tap(".languages [lang=en]");
            visitor.sees(".ribbon").hasText("Settings");
            visitor.sees(".switch.motion").hasAttribute("aria-checked", "false");
            visitor.sees("body").hasAttribute("data-motion", "off");
        }
    }
}
