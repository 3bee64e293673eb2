package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.FilePayload;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.Switchboard;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@BrowserTest
class LanguagesIT {
    private static final String FRENCH = """
            {"start.moves": "en {0} coups", "start.moves.one": "en un seul coup", "name.Plum Lane": "Allée des pruniers"}""";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    LanguagesIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @AfterEach
    void removeUploads() {
        server.admin()
                .overwriting()
                .put("admin/settings/translations", Map.of())
                .ok();
    }

    @Test
    void anAdminAddsFrenchAndAPlayerKeepsTheLanguageOfTheirChoiceOffline() throws IOException {
        String oneMove = server.addLevel(player, "{name: 'Plum Lane', moves: 1, targetScore: 99999}");
        String manyMoves = server.addLevel(
                player, "{name: 'Long Walk', names: {fr: 'Longue marche'}, moves: 1000, targetScore: 99999}");
        addFrench();

        try (Switchboard line = new Switchboard(server.address().getPort());
                Visitor visitor =
                        Visitor.speaking("fr-FR", browser, line.address()).signedInAs(player)) {
            visitor.page.navigate("/#/level/" + oneMove);
            visitor.sees("dialog .name").hasText("Allée des pruniers");
            visitor.sees("dialog").containsText("en un seul coup");
            visitor.page.navigate("/#/level/" + manyMoves);
            visitor.sees("dialog .name").hasText("Longue marche");
            visitor.sees("dialog").containsText(Pattern.compile("en 1\\s000 coups"));
            visitor.page.navigate("/#/settings");
            visitor.sees("dialog h2").hasText("Réglages");
            visitor.sees("dialog").containsText("Hints");

            // The worker comes only with the first move, and so does not see this choice being made.
            choose(visitor, "Deutsch", "Optionen");
            RemoteGame game = RemoteGame.start(player, manyMoves);
            visitor.open(game).play(game.botInputs().subList(0, 1));
            visitor.awaitWorker();
            awaitKept(visitor, "de");
            line.cut();
            visitor.page.navigate("/");
            visitor.sees(".trouble .to-free").hasText("Freies Spiel");

            line.mend();
            visitor.page.navigate("/?again#/settings");
            choose(visitor, "English", "Settings");
            awaitKept(visitor, "en");
            line.cut();
            visitor.page.navigate("/?again#/account");
            visitor.sees("#ranked").hasText("Show me in the ranks");
        }
    }

    private void addFrench() {
        try (Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin())) {
            admin.page.navigate("/admin#/languages");
            admin.page.click(".add");
            admin.page.fill("dialog input", "français");
            admin.page.click("dialog .submit");

            upload(admin, FRENCH.replace("{0}", "des"));
            admin.sees(".upload .callout.bad code").hasText("start.moves");
            admin.sees(".publish").isHidden();
            upload(admin, FRENCH);
            admin.sees(".outcome").containsText("It changes 3 texts.");
            assertThat(server.admin().get("admin/languages").ok().findValuesAsString("code"))
                    .doesNotContain("fr");
            admin.page.click("text=Add French to the game");
            admin.sees(".offered").isVisible();

            admin.page.fill("[type=search]", "Settings");
            admin.page.fill("[data-text-key=settings] textarea", "Réglages");
            admin.page.click("[data-text-key=settings] button");
            admin.sees("[data-text-key=settings] .saved").hasText("Saved");
            assertThat(Axe.violations(admin.page)).isEmpty();
        }
    }

    private static void upload(Visitor admin, String file) {
        admin.page.setInputFiles(
                ".drop input", new FilePayload("fr.json", "application/json", file.getBytes(StandardCharsets.UTF_8)));
    }

    private static void choose(Visitor visitor, String language, String title) {
        visitor.page.tap(".languages >> text=" + language);
        visitor.sees("dialog h2").hasText(title);
    }

    /** The worker fetches the messages behind the page's back, also those of the parts. */
    private static void awaitKept(Visitor visitor, String language) {
        visitor.await(() -> (Boolean) visitor.page.evaluate("""
                async language => {
                  const files = ['game', 'account'].map(name => caches.match(`/messages/${name}.json`, {ignoreVary: true}));
                  const kept = await Promise.all(files.map(async file => (await file)?.json()));
                  return kept.every(messages => messages?.language === language);
                }""", language));
    }
}
