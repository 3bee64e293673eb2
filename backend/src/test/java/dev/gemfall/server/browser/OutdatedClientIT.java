package dev.gemfall.server.browser;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A page that meets a game which needs newer rules than its own. */
@BrowserTest
class OutdatedClientIT {
    private static final String LEVEL = "{moves: 9, targetScore: 99999}";
    private static final String OUTDATED = "Load the new version";

    @Test
    void aGameARoomAndAReplaySayThatThePageIsOutdated(Browser browser, TestServer server, Client player) {
        String level = server.addLevel(player, LEVEL);
        String game = RemoteGame.start(player, level).id();
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            visitor.page.route("**/api/v1/{games,replays}/*", route -> {
                APIResponse real = route.fetch();
                String newer = real.text().replace("\"rulesVersion\":1", "\"rulesVersion\":99");
                route.fulfill(new Route.FulfillOptions().setResponse(real).setBody(newer));
            });
            visitor.page.navigate("/#/play/" + game);
            visitor.sees(".trouble").containsText(OUTDATED);

            visitor.page.navigate("/#/level/" + level);
            visitor.page.tap("dialog .together");
            visitor.sees(".trouble").containsText(OUTDATED);

            visitor.page.navigate("/#/map");
            visitor.sees(".trouble").hasCount(0);
            visitor.page.navigate("/#/replay/" + game);
            visitor.sees(".trouble").containsText(OUTDATED);
        }
    }

    @Test
    void soDoesAGameThatANewerReleaseHasKeptOnTheDevice(Browser browser, TestServer server, Client player) {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, LEVEL));
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.page.evaluate("""
                    key => localStorage[key] = localStorage[key].replace('"rulesVersion":1', '"rulesVersion":99')
                    """, "gemfall.kept.match");
            visitor.page.route("**/api/v1/**", Route::abort);

            visitor.page.reload();

            visitor.sees(".trouble").containsText(OUTDATED);
        }
    }
}
