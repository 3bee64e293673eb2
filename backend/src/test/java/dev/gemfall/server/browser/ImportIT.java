package dev.gemfall.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.gemfall.server.content.fileformat.Zips;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@BrowserTest
class ImportIT {
    private static final String BOARD = "moves,30\ncollect,box:all\n-,.,.,.,-\n.,.,box:2,.,.\n.,grass,.,2,.\n.,.,.,.,.";
    private static final String IS_DRAWN = """
            [...document.querySelectorAll('.boards canvas.pieces')].every(canvas => canvas.width > 100
                && canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(value => value))""";

    private final String name = "test-" + UUID.randomUUID();

    @Test
    void theDryRunDrawsEachBoardAndSaysWhatGoesLive(Browser browser, TestServer server) {
        try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
            admin.page.setViewportSize(1280, 1200);
            admin.page.navigate("/admin#/import");
            choose(
                    admin,
                    "spring.xlsx",
                    Zips.workbook(name + "-a", BOARD, name + "-b", BOARD + "\n.,.,.,.,.", "Notes", "Ask Kim"));

            admin.sees(".boards > li > b").hasText(new String[] {name + "-a", name + "-b"});
            admin.sees(".boards > li >> nth=1").containsText("5×5 cells");
            admin.sees(".boards > li >> nth=1").containsText("collect: box:all");
            admin.page.waitForFunction(IS_DRAWN);
            admin.sees(".import-live").containsText("Nothing goes live");
            admin.sees(".problems").containsText("Sheet \"Notes\" has no rows of tile words");

            admin.page.check("[name=publish]");
            admin.sees(".import-live").hasText("Goes live at once: 2 levels published.");
            admin.inspect("admin-import");
            for (int width : List.of(390, 320)) {
                admin.page.setViewportSize(width, 2400);
                admin.inspect("admin-import-" + width);
            }

            admin.page.uncheck("[name=publish]");
            admin.sees(".import-live").containsText("Nothing goes live");
            admin.page.click("button.import");
            admin.sees(".import-live").hasText("Nothing has changed for players.");
            assertThat(server.admin()
                            .get("admin/levels/" + name + "-b")
                            .ok()
                            .get("status")
                            .asString())
                    .isEqualTo("draft");
        } finally {
            List.of("-a", "-b")
                    .forEach(end -> server.admin().overwriting().delete("admin/levels/" + name + end + "/draft"));
        }
    }

    @Test
    void anExportGoesLiveOnlyWithPublish(Browser browser, TestServer server) {
        String export = """
                {format: 'gemfall-content', levels: [{id: '%s', status: 'published', published: {moves: 9}}],
                 art: {skins: {dusk: {title: 'Dusk'}}, activeSkin: 'dusk'}}""".formatted(name);
        try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
            admin.page.navigate("/admin#/import");
            choose(admin, "gemfall-content.json", export.getBytes(UTF_8));
            admin.sees(".import-live").containsText("Nothing goes live");

            admin.page.check("[name=publish]");
            admin.sees(".import-live")
                    .hasText(
                            "Goes live at once: 1 level published, a new order of the levels, a switch to the skin dusk.");
            admin.sees("tbody tr >> nth=0 >> td")
                    .hasText(new String[] {"Art or sound", "dusk", "New", "The active skin"});
        }
    }

    @Test
    void anImportIsReportedAsItEndedWhetherTheRequestOrItsAnswerIsLost(Browser browser, TestServer server) {
        Pattern realImport = Pattern.compile("imports\\?dryRun=false");
        Page.RouteOptions once = new Page.RouteOptions().setTimes(1);
        try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
            admin.page.navigate("/admin#/import");
            choose(admin, name + ".csv", BOARD.getBytes(UTF_8));
            admin.page.route(realImport, Route::abort, once);
            admin.page.click("button.import");
            admin.sees(".import-outcome").containsText("did not reach the server, so nothing was changed");
            server.admin().get("admin/levels/" + name).problem(404, "no_such_level");

            admin.page.route(
                    realImport,
                    route -> {
                        route.fetch();
                        route.abort();
                    },
                    once);
            admin.page.click("button.import");

            admin.sees(".import-outcome").hasText("The import made 1 change.");
            server.admin().get("admin/levels/" + name).ok();
        } finally {
            server.admin().overwriting().delete("admin/levels/" + name + "/draft");
        }
    }

    private static void choose(Visitor admin, String file, byte[] content) {
        admin.page.setInputFiles(".drop input", new FilePayload(file, "application/octet-stream", content));
    }
}
