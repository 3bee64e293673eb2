package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitUntilState;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** A visitor fails the test by asking for anything outside the sub-path. */
@BrowserTest
class SubPathIT {
    @Test
    void theGameIsPlayedAndKeptForOfflineUse(Browser browser, TestServer server, Client player) throws IOException {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        try (Deployment proxy = new Deployment(server, "/play");
                Visitor visitor = Visitor.withWorker(browser, proxy.address()).signedInAs(player)) {
            visitor.page.navigate("./#/play/" + game.id());
            visitor.awaitStillBoard();
            visitor.play(game.botInputs(1));
            visitor.awaitServer(game, 1);
            visitor.awaitWorker();

            assertThat(visitor.page.reload().fromServiceWorker()).isTrue();
            visitor.sees(".moves b").hasText("24");
            assertThat(visitor.page.evaluate("Object.keys(localStorage)"))
                    .asInstanceOf(InstanceOfAssertFactories.list(String.class))
                    .isNotEmpty()
                    .allMatch(key -> key.startsWith("/play"));
        }
    }

    @Test
    void theOtherPagesFindTheirFiles(Browser browser, TestServer server) throws IOException {
        Uploads.put(server.admin().overwriting(), "admin/assets/Sub-path/0", Uploads.png(8, 8, 0xFFEEDD))
                .ok();
        try (Deployment proxy = new Deployment(server, "/play");
                Visitor visitor = Visitor.atDesktop(browser, proxy.address()).signedInAs(server.admin())) {
            for (String page : List.of("admin#/assets", "admin#/sets", "skin/pieces.html", "embed/")) {
                visitor.page.navigate(page, new Page.NavigateOptions().setWaitUntil(WaitUntilState.NETWORKIDLE));
                visitor.sees("h1 >> nth=0").isVisible();
            }
        } finally {
            server.admin().overwriting().delete("admin/assets/Sub-path/0").ok();
        }
    }
}
