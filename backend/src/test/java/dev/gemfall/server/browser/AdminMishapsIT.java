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
            admin.page.route("**/grants", Route::abort, new Page.RouteOptions().setTimes(1));
            admin.page.click("dialog .submit");
            admin.sees(".dialog-problems").containsText("nothing was changed");

            admin.losesAnswers("admin/players/*/grants", 1);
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
            admin.losesAnswers("admin/levels/*/draft", 1);
            admin.page.keyboard().press("Control+s");
            admin.sees(".notice.good").containsText("The draft is saved");
            assertThat(level.current().at("/draft/tiles/0").asString()).startsWith("box");

            admin.page.fill("[data-key=moves]", "3");
            admin.page.keyboard().type("e");
            admin.page.click("[role=tab]:text('JSON')");
            admin.page.keyboard().press("Control+s");
            admin.sees(".notice.bad").containsText("Nothing was saved");
            admin.sees("[data-key=moves]").isFocused();
            admin.page.keyboard().press("Backspace");
            admin.sees("[data-key=moves]").hasValue("3");
            admin.page.click(".notice.bad button");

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

            admin.page.fill(".level-name", "Doomed");
            admin.page.click(".discard");
            admin.page.click("dialog .danger");
            admin.sees("button:text('New level')").isVisible();
            server.admin().get(level.path()).problem(404, "no_such_level");
        } finally {
            server.admin().overwriting().delete(level.path() + "/draft");
        }
    }

    @Test
    void aRevisionReplacesEditsOnlyWhenTheAdminSaysSo() {
        try (Visitor admin = open(server.address(), "levels/" + RemoteGame.POOL_TUTORIAL)) {
            admin.page.fill("[data-key=maxProducedObjectCount] input", "77");
            admin.page.fill("[data-key=duration] input", "9");
            admin.page.keyboard().type("e");
            admin.page.fill(".level-name", "Renamed");
            admin.page.click(".save");
            admin.sees(".notice.bad").containsText("Nothing was saved");
            admin.sees("[data-key=duration] input").isFocused();

            admin.page.click("[role=tab]:text('Revisions')");
            admin.page.click("#level-revisions .edit");
            admin.sees("[data-key=maxProducedObjectCount] input").hasValue("77");

            admin.page.click("text=Replace them");

            admin.sees(".level .status").hasText("Published");

            admin.page.navigate("/admin#/levels/" + RemoteGame.FIRST_LEVEL);
            admin.page.click("[role=tab]:text('JSON')");
            String published = admin.page.inputValue("textarea");
            admin.page.fill("textarea", "{");
            admin.page.click("[role=tab]:text('Revisions')");
            admin.page.click("#level-revisions .edit");
            admin.page.click("text=Replace them");

            admin.sees("textarea").hasValue(published);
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
    void leavingAsksFirstAndASecondSaveWaitsWhileASaveIsUnanswered() {
        RemoteLevel level = RemoteLevel.draft(server.admin(), RemoteLevel.EASY);
        try (Visitor admin = open(server.address(), "levels/" + level.id())) {
            admin.page.fill(".level-name", "First");
            Route first = hold(admin, "**/draft", () -> admin.page.click(".save"));
            admin.page.click(".back");
            admin.sees("dialog h2").hasText("Leave before the server has answered?");
            admin.page.click("dialog button:text('Stay')");
            admin.page.fill(".level-name", "Second");
            admin.page.click(".publish");
            first.resume();
            admin.sees("dialog h2").hasText("Publish Second?");
            assertThat(admin.page.url()).endsWith(level.id());
            admin.page.click("dialog .cancel");

            admin.page.fill(".level-name", "Third");
            Route third = hold(admin, "**/draft", () -> admin.page.click(".publish"));
            admin.page.click("nav >> text=Shop");
            admin.page.click("dialog button:text-is('Leave')");
            answer(admin, third);
            admin.page.click("[data-item=hammer] .edit");

            admin.sees("dialog h2").hasText(new String[] {"Change Hammer"});
            assertThat(level.current().at("/draft/name").asString()).isEqualTo("Third");
        } finally {
            server.admin().overwriting().delete(level.path() + "/draft");
        }
    }

    @Test
    void theShopKeepsUpWithAnAdminWhoIsQuickerThanTheServer() {
        server.withSettingsRestored(() -> {
            try (Visitor admin = open(server.address(), "shop")) {
                admin.sees("[data-kind=booster] code >> nth=0").hasText("hammer");
                Runnable moveDown = () -> admin.page.click("[data-item=hammer] .down");
                Route move = hold(admin, "**/settings/shop", moveDown);
                moveDown.run();
                move.resume();
                admin.sees("[data-kind=booster] code >> nth=1").hasText("hammer");
                admin.page.keyboard().press("Enter");
                admin.sees("[data-kind=booster] code >> nth=2").hasText("hammer");
                admin.sees(".notice.bad").hasCount(0);

                Runnable edit = () -> admin.page.click("[data-item=hammer] .edit");
                List.of(hold(admin, "**/shop/hammer", edit), hold(admin, "**/shop/hammer", edit))
                        .forEach(click -> answer(admin, click));
                FilePayload picture = new FilePayload("mallet.png", "image/png", Uploads.png(8, 8, 0));
                Route upload =
                        hold(admin, "**/uploads/mallet", () -> admin.page.setInputFiles("dialog .drop input", picture));
                admin.sees("dialog").hasCount(1);

                admin.page.click("dialog .submit");
                admin.sees("dialog").containsText("still uploading");
                upload.resume();
                admin.sees("dialog .slot-name").hasText("uploads/mallet");
                admin.sees("dialog").not().containsText("still uploading");
                admin.page.click("dialog .submit");

                admin.sees(".notice.good").containsText("Saved");
                assertThat(server.admin()
                                .get("admin/settings/shop")
                                .ok()
                                .at("/items/3/sprite")
                                .asString())
                        .isEqualTo("uploads/mallet");
            } finally {
                server.admin().overwriting().delete("admin/assets/uploads/mallet");
            }
        });
    }

    @Test
    void aPictureReachesItsTierThoughTheTiersChangeWhileItUploads() {
        try (Visitor admin = open(server.address(), "sets/edit/fruits")) {
            admin.sees(".tiers .slot-name >> nth=3").isVisible();
            List<String> tiers =
                    new ArrayList<>(admin.page.locator(".tiers .slot-name").allTextContents());
            Route moved = holdUpload(admin, 2, "moved");
            Route removed = holdUpload(admin, 0, "removed");

            admin.page.click(".tiers .later >> nth=2");
            admin.page.click(".tiers .remove >> nth=0");
            admin.page.click(".save");
            admin.sees(".form-problems").containsText("still uploading");
            answer(admin, removed);
            moved.resume();

            tiers.set(2, tiers.get(3));
            tiers.set(3, "uploads/moved");
            tiers.remove(0);
            admin.sees(".tiers .slot-name").hasText(tiers.toArray(String[]::new));
        } finally {
            server.admin().overwriting().delete("admin/assets/uploads/moved");
            server.admin().overwriting().delete("admin/assets/uploads/removed");
        }
    }

    private static Route holdUpload(Visitor admin, int tier, String name) {
        FilePayload picture = new FilePayload(name + ".png", "image/png", Uploads.png(8, 8, tier));
        return hold(
                admin, "**/uploads/" + name, () -> admin.page.setInputFiles(".tiers input >> nth=" + tier, picture));
    }

    private Visitor open(URI address, String page) {
        Visitor admin = Visitor.atDesktop(browser, address).signedInAs(server.admin());
        admin.page.navigate("/admin#/" + page);
        return admin;
    }

    /** Keeps the request that an action makes from the server, until it is resumed. */
    private static Route hold(Visitor admin, String url, Runnable action) {
        List<Route> held = new ArrayList<>();
        // A route with a count would let the request go as it expires.
        admin.page.route(url, route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.fallback();
            }
        });
        action.run();
        admin.await(() -> !held.isEmpty());
        return held.get(0);
    }

    private static void answer(Visitor admin, Route held) {
        admin.page.waitForRequestFinished(
                new Page.WaitForRequestFinishedOptions().setPredicate(held.request()::equals), held::resume);
    }
}
