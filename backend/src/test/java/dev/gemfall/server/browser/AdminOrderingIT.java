package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gemfall.server.testing.OccupiedBots;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@BrowserTest
class AdminOrderingIT {
    private final Browser browser;
    private final TestServer server;

    AdminOrderingIT(Browser browser, TestServer server) {
        this.browser = browser;
        this.server = server;
    }

    @Test
    void aDesignerOrdersLevelsAndPublishesThoseTheyLikeAsAChapter() {
        try (Visitor admin = admin("order")) {
            Page page = admin.page;
            page.fill("[name=count]", "3");
            page.check(".thing [value=box]");
            page.check(".thing [value=cherry]");
            fixTheSeed(page);
            try (OccupiedBots occupied = new OccupiedBots(server)) {
                page.click(".ordering .submit");
                page.click(".order-state .stop");
                admin.sees(".order-state h2").hasText("Cancelled after 0 of 3 levels");
                page.click(".ordering .submit");
                admin.sees(".order-state h2").hasText("Waiting for the bots");
                page.reload();
                admin.sees(".chosen-things").hasText("Box, Cherry");
            }
            admin.sees(".order-state h2").hasText("3 levels");
            List<String> names = page.locator(".ordered-level b").allTextContents();
            page.check(".ordered-level:nth-child(1) input");
            page.check(".ordered-level:nth-child(3) input");
            admin.inspect("admin-order");
            page.setViewportSize(360, 1500);
            admin.inspect("admin-order-phone");

            page.click(".pick-bar .publish");
            page.fill("dialog [name=name]", "Cherry");
            page.check(".sceneries [value=orchard]");
            page.click(".picked-levels li:first-child [data-step='1']");
            admin.inspect("admin-order-chapter");
            page.click("dialog .submit");
            admin.sees(".ordered-level a:visible").hasCount(2);

            assertThat(lastTwoLevels())
                    .allSatisfy(level -> {
                        assertThat(level.get("chapter").asString()).isEqualTo("Cherry Orchard");
                        assertThat(level.toString()).contains("box", "cherry");
                    })
                    .extracting(level -> level.get("name").asString())
                    .containsExactly(names.get(2), names.get(0));
            page.click(".ordered-level:nth-child(2) .open");
            admin.sees(".level-name").hasValue(names.get(1));
        }
    }

    @Test
    void theEditorFinishesAndRetunesABoardAndEachCanBeUndone() {
        RemoteLevel draft = RemoteLevel.draft(server.admin(), "{name: 'Begun', columns: 7, rows: 7, bonuses: true}");
        try (Visitor admin = admin("levels/" + draft.id())) {
            Page page = admin.page;
            page.click("#cell-51");
            String begun = page.inputValue("#keys-json textarea");
            page.click("[role=tab]:text('Generate')");
            page.check(".thing [value=grass]");
            fixTheSeed(page);
            page.click("[value=REPLACE]");
            admin.sees("dialog h2").hasText("Replace your board?");
            page.click("dialog .cancel");

            page.click("[value=FINISH]");
            admin.sees(".outcome-words").containsText("wins");
            String finished = page.inputValue("#keys-json textarea");
            assertThat(finished).contains("Begun", "grass");
            admin.sees("#cell-51").hasAttribute("title", Pattern.compile("box"));
            admin.sees(".verdict .badge").hasText("No faults");
            page.click(".order-more summary");
            admin.inspect("admin-editor-generate");

            page.fill("[name=winRate]", "90");
            try (OccupiedBots occupied = new OccupiedBots(server)) {
                page.click("button:text('Retune to 90%')");
                page.fill(".level-name", "Edited meanwhile");
                page.keyboard().press("Tab");
            }
            page.click("dialog button:text('Use it')");
            admin.sees(".outcome-words").containsText(Pattern.compile("wins [89]\\d%"));
            admin.sees(".level-name").hasValue("Edited meanwhile");

            page.click(".undo");
            page.click(".undo");
            admin.sees("#keys-json textarea").hasValue(finished);
            page.click(".undo");
            admin.sees("#keys-json textarea").hasValue(begun);
        }
    }

    private List<JsonNode> lastTwoLevels() {
        JsonNode order = server.admin().get("admin/level-order/match").ok().get("levels");
        return Stream.of(order.size() - 2, order.size() - 1)
                .map(place -> new RemoteLevel(server.admin(), order.get(place).asString())
                        .current()
                        .get("published"))
                .toList();
    }

    private static void fixTheSeed(Page page) {
        page.click(".order-more summary");
        page.fill("[name=seed]", "7");
    }

    private Visitor admin(String route) {
        Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin());
        admin.page.setViewportSize(1280, 900);
        admin.page.navigate("/admin#/" + route);
        return admin;
    }
}
