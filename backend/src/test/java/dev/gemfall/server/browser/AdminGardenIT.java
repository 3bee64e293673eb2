package dev.gemfall.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@BrowserTest
class AdminGardenIT {
    private static final String PICTURE = "task-bird-bath";

    @Test
    void anAdminPutsATaskOfTheirOwnInPlaceOfAnother(Browser browser, TestServer server, Client player) {
        server.withSettingsRestored(() -> {
            try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
                admin.page.setViewportSize(1280, 2200);
                admin.page.navigate("/admin#/garden");

                admin.page.click(".task-fields .remove");
                admin.page.click(".add-task");
                admin.page.fill(".task-fields [data-key$=name] input", "Bird bath");
                uploadPicture(admin);
                dragPastTheRightEdge(admin);
                admin.page.fill(".task-fields [data-key$=cost] input", "0");
                admin.page.click(".area-list >> text=Pond");
                save(admin);
                admin.sees(".task-fields [data-key$=cost] .field-fault").isVisible();
                admin.inspect("admin-garden");

                admin.page.fill(".task-fields [data-key$=cost] input", "5");
                save(admin);
                admin.sees(".save-bar .state").hasText("No unsaved changes.");
                JsonNode task = player.get("me/garden").ok().at("/tasks/6");
                assertThat(task.get("id").asString()).isEqualTo("bird-bath");
                assertThat(task.at("/place/x").asInt()).isEqualTo(500);
            } finally {
                server.admin().overwriting().delete("admin/assets/" + PICTURE);
            }
        });
    }

    private static void uploadPicture(Visitor admin) {
        byte[] svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>"
                .getBytes(UTF_8);
        admin.page.setInputFiles(
                "[aria-label='Upload " + PICTURE + "']", new FilePayload("bath.svg", "image/svg+xml", svg));
        admin.page.click("dialog .submit");
        admin.sees(".task-fields .missing b").hasText(new String[] {"Ruin", "Sound"});
    }

    private static void dragPastTheRightEdge(Visitor admin) {
        BoundingBox piece = admin.page.locator(".piece.selected").boundingBox();
        admin.page.mouse().move(piece.x + piece.width / 2, piece.y + piece.height / 2);
        admin.page.mouse().down();
        admin.page.mouse().move(piece.x + piece.width * 3, piece.y);
        admin.page.mouse().up();
    }

    private static void save(Visitor admin) {
        admin.page.click(".save");
        admin.sees("dialog[open]").containsText("Removed task: garden-flowerbed.");
        admin.page.click("dialog .danger");
    }
}
