package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What reaches a browser that has a copy of the client, and when. */
@BrowserTest
class ReleaseIT {
    private final TestServer server;
    private final Deployment deployment;
    private final RemoteGame game;
    private final Visitor playing;

    ReleaseIT(Browser browser, TestServer server, Client player) throws IOException {
        this.server = server;
        deployment = new Deployment(server);
        game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        playing = Visitor.withWorker(browser, deployment.address()).open(game);
        playing.drag(game.botInputs().get(0));
        playing.awaitWorker();
    }

    @AfterEach
    void leave() {
        deployment.close();
        playing.close();
    }

    @Test
    void aReleaseReplacesTheClientInAllTabsOnceNoneIsInAGame() {
        deployment.upgrade(path -> true);
        Visitor resting = playing.newTab();
        resting.page.navigate("/#/map");
        resting.await(() -> is(resting, "navigator.serviceWorker.ready.then(worker => !!worker.waiting)"));

        Visitor admin = playing.newTab();
        // Swagger UI would have the whole API described and drawn.
        admin.page.route(Pattern.compile("/v3/api-docs"), Route::abort);
        for (String page : List.of("/admin", "/embed/", "/swagger-ui/index.html")) {
            assertThat(admin.page.navigate(page).fromServiceWorker()).as(page).isFalse();
            assertThat(hasNext(admin, "/style/base.css")).as(page).isTrue();
        }
        assertThat(resting.page
                        .waitForResponse("**/api/v1/me", resting.page::reload)
                        .fromServiceWorker())
                .isFalse();
        playing.page.reload();
        playing.awaitStillBoard();
        playing.drag(game.botInputs().get(1));
        playing.awaitServer(game, 2);
        assertThat(List.of(playing, resting)).noneMatch(tab -> hasNext(tab, "/gemfall.js"));

        // A notice goes by itself, so each is noted as it comes.
        playing.page.context().addInitScript("""
                window.notices = '';
                new MutationObserver(() => notices += document.querySelector('.notice')?.textContent ?? '')
                    .observe(document, {childList: true, subtree: true});""");
        playing.page.waitForRequest(
                "**/gemfall.js",
                () -> resting.page.waitForRequest(
                        "**/gemfall.js", () -> playing.page.evaluate("location.hash = '/map'")));
        for (Visitor tab : List.of(playing, resting)) {
            tab.sees("main:not([inert]) .to-account").isVisible();
            assertThat(List.of("/gemfall.js", "/style/game.css")).allMatch(file -> hasNext(tab, file));
        }
        assertThat(playing.page.evaluate("notices") + " " + resting.page.evaluate("notices"))
                .contains("has been updated");
        assertThat(playing.page.evaluate("caches.keys()")).isEqualTo(List.of("gemfall-next"));
    }

    @Test
    void aNewSkinShowsWithoutAReleaseAndAHalfDeployedReleaseNotAtAll() {
        try {
            Uploads.put(server.admin(), "admin/skins/night", Uploads.skin("{palette: {sky: '#001122'}}", Map.of()))
                    .ok();
            server.admin().post("admin/skins/night/activation", Map.of()).ok();
            playing.page.navigate("/#/map");
            playing.sees("html").hasCSS("--sky", "#001122");
        } finally {
            Uploads.removeAll(server.admin());
        }

        deployment.upgrade(path -> !path.equals("/gemfall.js"));
        assertThat(playing.page.evaluate("""
                async () => {
                    const registration = await navigator.serviceWorker.ready;
                    let found;
                    registration.onupdatefound = () => found = registration.installing;
                    // An update can join the browser's own check, which began before the upgrade.
                    for (let tries = 0; !found && tries < 10; tries++) await registration.update();
                    if (found.state === 'installing') await new Promise(changed => found.onstatechange = changed);
                    return found.state;
                }""")).isEqualTo("redundant");
        playing.page.reload();
        playing.sees("main:not([inert]) .to-account").isVisible();
        assertThat(List.of("/style/game.css", "/skin/palette.css")).noneMatch(file -> hasNext(playing, file));
    }

    private static boolean hasNext(Visitor tab, String file) {
        return tab.page
                .evaluate("file => fetch(file).then(answer => answer.text())", file)
                .toString()
                .endsWith(Deployment.MARK);
    }

    private static boolean is(Visitor tab, String condition) {
        return (Boolean) tab.page.evaluate(condition);
    }
}
