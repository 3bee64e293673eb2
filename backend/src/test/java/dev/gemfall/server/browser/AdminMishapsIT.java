package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** The admin's site says what is true, and loses no work, when something goes wrong. */
@BrowserTest
class AdminMishapsIT {
    private final Browser browser;
    private final TestServer server;

    AdminMishapsIT(Browser browser, TestServer server) {
        this.browser = browser;
        this.server = server;
    }

    @Test
    void aGrantIsReportedAsItEndedWhetherTheRequestOrItsAnswerIsLost(Client player) {
        try (Visitor admin = open(server.address(), "players/" + player.id())) {
            admin.page.click(".grant");
            admin.page.fill("[name=coins]", "50");
            admin.page.fill("[name=reason]", "Sorry");
            admin.page.route("**/grants", Route::abort, once());
            admin.page.click("dialog .submit");
            admin.sees(".dialog-problems").containsText("nothing was changed");

            loseAnswer(admin, "**/grants");
            admin.page.click("dialog .submit");

            admin.sees(".notice.good").containsText("Gave 50 coins");
            assertThat(player.earned()).isEqualTo(50);
        }
    }

    @Test
    void theEditorSavesWhatIsTypedOrSaysWhyNotAndKeepsADeletedDraft() {
        RemoteLevel level = RemoteLevel.draft(server.admin(), RemoteLevel.EASY);
        try (Visitor admin = open(server.address(), "levels/" + level.id())) {
            admin.page.fill(".cell-words", "box");
            loseAnswer(admin, "**/draft");
            admin.page.keyboard().press("Control+s");
            admin.sees(".notice.good").containsText("The draft is saved");
            assertThat(level.current().at("/draft/tiles/0").asString()).startsWith("box");

            admin.page.click("[role=tab]:text('JSON')");
            admin.page.fill("textarea", "{\"moves\": 7");
            admin.page.click(".undo");
            admin.sees("textarea").hasValue("{\"moves\": 7");
            admin.page.keyboard().press("Control+s");
            admin.sees(".notice.bad").containsText("Nothing was saved");
            admin.page.click(".back");
            admin.page.click("dialog button:text('Stay')");

            server.admin().overwriting().delete(level.path() + "/draft").ok();
            admin.page.fill("textarea", "{\"moves\": 7}");
            admin.page.keyboard().press("Control+s");
            admin.page.click("text=Save it again");
            admin.sees(".notice.good").containsText("The draft is saved");
            assertThat(level.current().at("/draft/moves").asInt()).isEqualTo(7);
        } finally {
            server.admin().overwriting().delete(level.path() + "/draft");
        }
    }

    @Test
    void aRevisionReplacesEditsOnlyWhenTheAdminSaysSo() {
        try (Visitor admin = open(server.address(), "levels/" + RemoteGame.POOL_TUTORIAL)) {
            admin.page.fill("[data-key=maxProducedObjectCount] input", "77");
            admin.page.click("[role=tab]:text('Revisions')");
            admin.page.click("#level-revisions .edit");
            admin.sees("[data-key=maxProducedObjectCount] input").hasValue("77");

            admin.page.click("text=Replace them");

            admin.sees(".level .status").hasText("Published");
        }
    }

    @Test
    void aPictureIsNotGivenTheNameOfAPieceOfTheSkin() {
        try (Visitor admin = open(server.address(), "assets")) {
            admin.page.setInputFiles(".upload input", new FilePayload("coin.png", "image/png", Uploads.png(8, 8, 0)));
            admin.sees("dialog input").hasValue("uploads/coin");
            admin.page.fill("dialog input", "coin");
            admin.sees("dialog .replaces").containsText("coin everywhere");
        }
    }

    @Test
    void overPlainHttpAPasswordIsCopied(Client player) {
        player.register();
        String name = player.get("me").ok().get("name").asString();
        URI lan = URI.create(
                "http://" + Chromium.LAN_HOST + ":" + server.address().getPort());
        try (Visitor admin = open(lan, "players/" + player.id())) {
            admin.page.click(".reset");
            admin.page.click("dialog .submit");
            admin.page.click(".secret button");
            admin.sees("dialog [role=status]").hasText("Copied.");
            admin.page.click("dialog .cancel");
            admin.page.click(".grant");
            admin.page.press("[name=reason]", "Control+v");

            assertThat(server.stranger()
                            .signedIn(name, admin.page.inputValue("[name=reason]"))
                            .coins())
                    .isEqualTo(Client.PURSE);
        }
    }

    @Test
    void theExportIsDownloadedAfterSigningInAgain() {
        try (Visitor admin = open(server.address(), "import")) {
            admin.sees(".export").isVisible();
            admin.page.context().clearCookies();
            admin.page.click(".export");
            admin.page.fill("[name=username]", "admin");
            admin.page.fill("[name=password]", TestServer.ADMIN_PASSWORD);

            Download export = admin.page.waitForDownload(() -> admin.page.click(".gate .submit"));

            assertThat(export.suggestedFilename()).isEqualTo("gemfall-content.json");
            assertThat(JsonMapper.shared().readTree(export.path()).get("levels"))
                    .isNotEmpty();
        }
    }

    @Test
    void aSecondSaveWaitsForTheVersionOfTheFirst() {
        RemoteLevel level = RemoteLevel.draft(server.admin(), RemoteLevel.EASY);
        try (Visitor admin = open(server.address(), "levels/" + level.id())) {
            List<Route> held = new ArrayList<>();
            admin.page.route("**/draft", held::add, once());
            admin.page.fill(".level-name", "First");
            admin.page.click(".save");
            admin.page.fill(".level-name", "Second");
            admin.page.click(".publish");
            admin.await(() -> !held.isEmpty());
            held.get(0).resume();

            admin.sees("dialog h2").hasText("Publish Second?");
        } finally {
            server.admin().overwriting().delete(level.path() + "/draft");
        }
    }

    private Visitor open(URI address, String page) {
        Visitor admin = Visitor.atDesktop(browser, address).signedInAs(server.admin());
        admin.page.navigate("/admin#/" + page);
        return admin;
    }

    private static void loseAnswer(Visitor admin, String url) {
        admin.page.route(
                url,
                route -> {
                    route.fetch();
                    route.abort();
                },
                once());
    }

    private static Page.RouteOptions once() {
        return new Page.RouteOptions().setTimes(1);
    }
}
