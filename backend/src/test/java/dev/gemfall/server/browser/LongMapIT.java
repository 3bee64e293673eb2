package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A player at level 4,000 of 5,000, on a server of this test's own. */
@BrowserTest
class LongMapIT {
    private static final int MOST_NODES = 1500;
    private static final String MAP = "**/api/v1/map?*";

    @Test
    void theMapFetchesAndDrawsOnlyWhatIsNearAndLeadsEverywhere(Browser browser) throws IOException {
        try (TestServer server = new TestServer();
                Visitor visitor = Visitor.onPhone(browser, server.address())) {
            Client player = server.stranger().asGuest();
            addLevels(server, 81, 5000);
            server.sql().sql("""
                            INSERT INTO progress (player_id, level_id, stars, score, payout)
                            SELECT ?, id, 3, 0, 0 FROM level WHERE mode = 'match' ORDER BY position LIMIT 3999""").param(player.id()).update();
            List<String> asked = new ArrayList<>();
            visitor.page.onRequest(request -> asked.add(request.url()));

            visitor.signedInAs(player).page.setViewportSize(320, 568);
            visitor.page.navigate("/#/map");
            isAt(visitor, 4000);
            visitor.sees(".stop.next .you").isInViewport();
            visitor.inspect("phone-map-4000");
            assertThat(asked)
                    .filteredOn(url -> url.matches(".*/v1/(map|levels).*"))
                    .hasSize(1);

            asked.clear();
            scrollsBackTenChapters(visitor);
            assertThat(asked).filteredOn(url -> url.contains("/v1/map")).hasSizeBetween(4, 7);

            leapsToTheStartAndBack(visitor);
            waitsForAStretchAndGetsOverItsFailure(visitor);
            followsALinkToTheEndWhichThenMovesOn(visitor, server);
        }
    }

    private static void scrollsBackTenChapters(Visitor visitor) {
        for (int level = 3990; level >= 3900; level -= 10) {
            visitor.page.evaluate("document.querySelector('.scroller').scrollBy(0, 1308)");
            visitor.page.waitForSelector("#stop-" + (level - 5));
        }
        visitor.sees("#stop-3900").isInViewport();
        visitor.sees("#stop-4000").isFocused();
        assertThat(visitor.page.locator(".trail *").count()).isLessThan(MOST_NODES);
        assertThat(visitor.page.locator(".stop button").allTextContents())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    private static void leapsToTheStartAndBack(Visitor visitor) {
        visitor.page.tap(".to-find");
        visitor.sees("dialog .go").hasText("Level 1");
        visitor.inspect("phone-map-find");
        visitor.page.tap("dialog .go");
        isAt(visitor, 1);
        visitor.page.tap(".to-current");
        isAt(visitor, 4000);
        visitor.page.keyboard().press("Home");
        isAt(visitor, 1);
    }

    private static void waitsForAStretchAndGetsOverItsFailure(Visitor visitor) {
        List<Route> held = new ArrayList<>();
        visitor.page.route(MAP, held::add);
        visitor.page.keyboard().press("PageUp");
        visitor.page.keyboard().press("ArrowUp");
        isAt(visitor, 12);
        visitor.page.keyboard().press("PageUp");
        visitor.page.evaluate("document.querySelector('.scroller').scrollBy(0, -1100)");
        visitor.sees(".missing .loading").isVisible();
        visitor.inspect("phone-map-loading");

        visitor.await(() -> !held.isEmpty());
        held.get(0).abort();
        visitor.sees(".missing button").isVisible();
        visitor.inspect("phone-map-failed");

        visitor.await(() -> held.size() > 1);
        held.get(1).resume();
        visitor.page.unroute(MAP);
        isAt(visitor, 22);
        visitor.sees(".missing").isHidden();
    }

    private static void followsALinkToTheEndWhichThenMovesOn(Visitor visitor, TestServer server) {
        visitor.page.navigate("/#/level/copy-5000");
        visitor.sees("dialog h2").hasText("Level 5,000");
        visitor.inspect("phone-start-5000");
        visitor.page.tap("dialog .close");
        isAt(visitor, 5000);
        visitor.sees(".road-end p").hasText("More levels are on their way");
        visitor.sees(".road-end p").isInViewport();
        double before = visitor.page.locator("#stop-5000").boundingBox().y;

        addLevels(server, 5001, 5010);
        visitor.wakes();

        visitor.page.waitForSelector("#stop-5001");
        assertThat(visitor.page.locator("#stop-5000").boundingBox().y).isEqualTo(before);
        visitor.sees(".road-end p").not().isInViewport();
        Gamepad.connectTo(visitor.page).press("ArrowUp");
        isAt(visitor, 5001);

        visitor.page.navigate("/#/chapter/copy-3990");
        visitor.page.tap(".chapter-end .next");
        visitor.sees("dialog h2").hasText("Level 3,991");
    }

    private static void isAt(Visitor visitor, int level) {
        visitor.page.waitForSelector("#stop-" + level + ":focus");
        visitor.sees("#stop-" + level).isInViewport();
    }

    /** They share the revisions of the first 80, and so have their chapters in turn. */
    private static void addLevels(TestServer server, int first, int last) {
        server.sql().sql("""
                        INSERT INTO level (id, mode, position, revision_id)
                        SELECT 'copy-' || n, 'match', 1000 + n, revision_id
                        FROM generate_series(?, ?) n JOIN (
                            SELECT row_number() OVER (ORDER BY position) - 1 AS place, revision_id FROM level WHERE mode = 'match'
                        ) original ON place = (n - 1) % 80""").params(first, last).update();
    }
}
