package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@BrowserTest
class AdminFairPlayIT {
    private static final String OUTLIERS = "**/admin/scores/outliers*";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    AdminFairPlayIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void anAdminStrikesAnOutlierAndHidesItsPlayerAndUndoesBoth(Client rival) {
        String level = server.addLevel(player, "{moves: 3, targetScore: 90}");
        String lower = "[data-game='" + server.enterScore(player, level, 9_000) + "'] ";
        String game = server.enterScore(player, level, 19_130);
        String best = "[data-game='" + game + "'] ";
        server.enterScore(rival, level, 100);
        server.sql().sql("""
                UPDATE game SET sequence = 20, started_at = played_at - interval '5 seconds', ranked = false
                WHERE id = CAST(? AS uuid)""").param(game).update();
        // Other tests' levels would take the bot minutes.
        server.sql().sql("""
                INSERT INTO bot_score SELECT id, 2000000000 FROM level_revision WHERE level_id <> ?
                ON CONFLICT DO NOTHING""").param(level).update();
        try (Visitor admin = admin("fair-play")) {
            admin.sees("#outliers " + best + ":is(.score b, .moves, .seconds, .pace)")
                    .hasText(new String[] {"19,130", "20", "5", "0.25"});
            admin.sees(best + ".times").containsText("×");
            admin.sees(best + ".origin").containsText("Before ranked games");

            confirm(admin, best + ".strike");
            admin.sees(best + ".strike").hasText("Undo");
            assertThat(scoresOn(level, rival)).containsExactly("9000", "100");

            confirm(admin, best + ".hide");
            admin.sees(lower + ".hide").hasText("Show player");
            assertThat(scoresOn(level, rival)).containsExactly("100");
            admin.inspect("admin-fair-play");
            inspectOnPhone(admin, "admin-fair-play-phone");

            admin.page.click("#struck-tab");
            admin.sees("#struck " + best).isVisible();
            admin.sees("#struck " + lower).hasCount(0);
            admin.page.click("#struck " + best + ".whose a");
            admin.sees(".badges").containsText("Hidden from ranks");
            admin.page.click("#player-scores-tab");
            admin.sees("#player-scores .strike").hasText(new String[] {"Undo", "Strike"});
            admin.inspect("admin-player-scores");

            confirm(admin, best + ".strike");
            confirm(admin, ".hide-player");
            admin.sees(".hide-player").hasText("Hide from ranks");
            assertThat(scoresOn(level, rival)).containsExactly("19130", "100");

            admin.page.click(".history");
            admin.sees("tbody .what").hasText(new String[] {
                "Showed a player in the ranks", "Restored a score", "Hid a player from the ranks", "Struck a score"
            });
            admin.inspect("admin-audit-fair-play");
        }
    }

    @Test
    void theOutliersWaitForTheBotAndCanBeAskedForAgainAfterAFailure() {
        try (Visitor admin = admin("audit")) {
            List<Route> asked = new ArrayList<>();
            admin.page.route(OUTLIERS, asked::add);
            admin.page.click("nav >> text=Fair play");

            next(admin, asked).fulfill(noOutliers(4));
            admin.sees(".bot-progress").containsText("4 levels left");
            admin.sees("#outliers .empty").isHidden();
            admin.inspect("admin-fair-play-waiting");

            next(admin, asked).abort();
            admin.sees("#outliers [role=alert]").containsText("not answering");
            admin.inspect("admin-fair-play-failed");

            admin.page.route(OUTLIERS, request -> request.fulfill(noOutliers(0)));
            admin.page.click(".retry");
            admin.sees("#outliers .empty").isVisible();
            admin.sees(".bot-progress").isHidden();
        }
    }

    @Test
    void anAdminWatchesTodaysChallengeLiveAndThenItsReplay() {
        server.startNextDay();
        server.makeChallenge(RemoteGame.FIRST_LEVEL);
        RemoteGame game = RemoteGame.startRanked(player, "daily");
        try (Visitor admin = Visitor.atDesktop(browser, server.address())) {
            admin.page.navigate("/admin#/players/" + player.id());
            admin.page.fill("[name=username]", "admin");
            admin.page.fill("[name=password]", TestServer.ADMIN_PASSWORD);
            admin.page.click(".gate .submit");
            admin.page.click("#player-games-tab");
            admin.sees("#player-games tbody").containsText("In progress");
            inspectOnPhone(admin, "admin-player-games-phone");
            admin.inspect("admin-player-games");

            Page tab = admin.page.context().waitForPage(() -> admin.page.click("#player-games .watch"));
            PlaywrightAssertions.assertThat(tab.locator(".tip")).hasText("You are watching live.");
            PlaywrightAssertions.assertThat(tab.locator(".share")).isHidden();
            JsonNode end = game.playRanked().get("state");
            Visitor.hurryToOutcome(tab, "Won with");
            PlaywrightAssertions.assertThat(tab.locator(".moves b"))
                    .hasText(end.get("movesLeft").asString());
            tab.close();

            admin.page.click("#player-scores-tab");
            admin.sees("#player-scores .origin").containsText("Daily 20");
            admin.page.navigate(admin.page.getAttribute("#player-scores .watch", "href"));
            admin.sees(".tip").hasText("Replay");
            admin.sees(".share").isHidden();
            admin.inspect("admin-replay");
        }
    }

    private Visitor admin(String route) {
        Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin());
        admin.page.setViewportSize(1280, 900);
        admin.page.navigate("/admin#/" + route);
        return admin;
    }

    private static void inspectOnPhone(Visitor admin, String name) {
        admin.page.setViewportSize(360, 1600);
        admin.inspect(name);
        admin.page.setViewportSize(1280, 900);
    }

    private static void confirm(Visitor admin, String button) {
        admin.page.click(button);
        admin.page.click("dialog .submit");
        admin.sees("dialog").hasCount(0);
    }

    private static List<String> scoresOn(String level, Client viewer) {
        return viewer.get("leaderboards/" + level).ok().get("items").findValuesAsString("score");
    }

    private static Route next(Visitor admin, List<Route> asked) {
        admin.await(() -> !asked.isEmpty());
        return asked.remove(0);
    }

    private static Route.FulfillOptions noOutliers(int levelsLeft) {
        return new Route.FulfillOptions()
                .setContentType("application/json")
                .setBody("{\"items\": [], \"next\": null, \"levelsLeft\": " + levelsLeft + "}");
    }
}
