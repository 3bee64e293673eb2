package dev.gemfall.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.FilePayload;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@BrowserTest
class AdminPagesIT {
    private static final List<String> PICTURES = List.of("uploads/bead-2", "uploads/bead-10");
    private static final String REASON = "<b>Rude</b> name";

    @Test
    void anAdminAddsASetChangesAPriceAndBansAPlayer(Browser browser, TestServer server, Client player) {
        server.withSettingsRestored(() -> {
            try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
                admin.page.setViewportSize(1280, 1200);
                admin.page.navigate("/admin#/sets/new");

                addSet(admin);
                JsonNode set = onSale(player, "set-glass-beads");
                assertThat(set.get("price").asInt()).isEqualTo(750);
                assertThat(set.get("sprite").asString()).isEqualTo("uploads/bead-10");

                changePrice(admin, server.admin());
                assertThat(onSale(player, "hammer").get("price").asInt()).isEqualTo(175);

                String id = player.id().toString();
                ban(admin, id);
                assertThat(player.get("me").status()).isEqualTo(403);

                admin.page.click("nav >> text=Audit log");
                admin.sees("tbody tr >> nth=0").containsText(REASON);
                admin.sees("tbody tr >> nth=1").containsText("160 → 175");
                admin.sees("tbody tr >> nth=3").containsText("object-sets/glass-beads");
                admin.page.fill("[name=subject]", id);
                admin.page.press("[name=subject]", "Enter");
                admin.sees("tbody .what").hasText(new String[] {"Banned a player"});

                admin.page.setViewportSize(360, 640);
                admin.page.reload();
                admin.sees("nav [aria-current]").isInViewport();
            } finally {
                PICTURES.forEach(name -> server.admin().overwriting().delete("admin/assets/" + name));
            }
        });
    }

    private static void addSet(Visitor admin) {
        admin.page.fill("[data-key='shop.name'] input", "Glass Beads");
        admin.page.fill("[data-key='shop.price'] input", "750");
        admin.page.setInputFiles(
                ".add-tiers input", new FilePayload[] {bead("Bead 10.svg", "teal"), bead("Bead 2.svg", "gold")});
        admin.sees(".tiers .slot-name").hasText(PICTURES.toArray(String[]::new));
        admin.inspect("admin-set");
        admin.page.click(".save");
        admin.sees("[data-set=glass-beads] .cover").hasAttribute("src", Pattern.compile("^skin/files/.+\\.svg"));
    }

    /** While another admin changes it too. */
    private static void changePrice(Visitor admin, Client other) {
        admin.page.click("nav >> text=Shop");
        admin.page.click("[data-item=hammer] .edit");
        admin.page.fill("[data-key=price] input", "175");
        other.overwriting()
                .put("admin/settings/shop/hammer", Client.json("{\"price\": 160, \"contents\": {\"hammer\": 1}}"))
                .ok();
        admin.page.click("dialog .submit");
        admin.page.click("text=Overwrite theirs");
        admin.sees("[data-item=hammer] .number").hasText("175");
    }

    private static void ban(Visitor admin, String player) {
        admin.page.click("nav >> text=Players");
        admin.page.fill("[role=search] input", player);
        admin.page.click("a[href$='" + player + "']");
        admin.page.click(".ban");
        admin.page.fill("[name=reason]", REASON);
        admin.page.click("dialog .submit");
        admin.sees(".ban-note bdi").hasText(REASON);
    }

    private static JsonNode onSale(Client player, String item) {
        return player.get("shop")
                .ok()
                .get("items")
                .valueStream()
                .filter(ware -> ware.get("id").asString().equals(item))
                .findAny()
                .orElseThrow();
    }

    private static FilePayload bead(String file, String colour) {
        String svg =
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'><circle cx='32' cy='32' r='30' fill='%s'/></svg>";
        return new FilePayload(file, "image/svg+xml", svg.formatted(colour).getBytes(UTF_8));
    }
}
