package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.Switchboard;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The installed app, behind a connection that really breaks. */
@BrowserTest
class OfflineIT {
    private static final String QUICK =
            "{moves: 9, targetScore: 99999, swapTime: 0.02, clearTime: 0.02, fallTime: 0.01}";

    private final Browser browser;
    private final TestServer server;
    private final Client player;
    private final Switchboard line;

    OfflineIT(Browser browser, TestServer server, Client player) throws IOException {
        this.browser = browser;
        this.server = server;
        this.player = player;
        line = new Switchboard(server.address().getPort());
    }

    @AfterEach
    void hangUp() throws IOException {
        line.close();
    }

    @Test
    void aGameOnTheBoardIsWonAcrossARelaunchAndAReloadInATunnelAndPaysOnce() throws IOException {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, """
                {moves: 9, collect: '0:24', gems: '0-3', swapTime: 0.02, clearTime: 0.02, fallTime: 0.01}"""));
        List<Map<String, Object>> swaps = game.botInputs();
        assertThat(swaps).hasSizeGreaterThan(2);
        try (Visitor before = Visitor.withWorker(browser, line.address()).open(game)) {
            before.play(swaps.subList(0, 1));
            before.awaitWorker();
            before.awaitServer(game, 1);
            line.cut();
            before.play(swaps.subList(1, 2));
            List<?> board = before.board();
            before.page.close();

            Visitor after = before.newTab();
            after.page.navigate("/");
            after.sees(".trouble .to-free").isVisible();
            after.inspect("phone-offline");
            after.page.setViewportSize(640, 360);
            after.inspect("phone-offline-sideways");
            after.page.tap(".trouble .resume");
            after.awaitStillBoard();
            assertThat(after.board()).isEqualTo(board);
            after.play(swaps.subList(2, swaps.size()));
            after.page.reload();
            after.sees(".won .prize").containsText("as soon as the server is in reach");
            assertThat(player.earned()).isZero();

            line.mend();
            after.sees(".won .prize.paid").hasText("+" + awaitPay(after, game) + " coins");
        }
    }

    @Test
    void aGameInThePoolIsWonAcrossAReloadInATunnelAndPaysOnce() throws IOException {
        RemoteGame game = RemoteGame.start(
                player, server.addLevel(player, "{duration: 600, maxObjectLevel: 0, maxProducedObjectCount: 2}"));
        try (Visitor visitor = Visitor.withWorker(browser, line.address()).signedInAs(player)) {
            visitor.page.navigate("/#/play/" + game.id());
            visitor.sees(".floor").isFocused();
            IntStream.range(0, 10).forEach(tap -> visitor.page.keyboard().press("KeyT"));
            visitor.awaitWorker();
            line.cut();
            visitor.sees(".to-drop b").hasText("0");
            visitor.page.keyboard().press("KeyP");
            visitor.sees(".pause-panel").isVisible();
            String time = visitor.page.textContent(".moves b");

            visitor.page.reload();
            visitor.sees(".moves b").hasText(time);
            visitor.page.tap(".pause-panel .resume");
            visitor.sees(".floor").isFocused();
            visitor.page.keyboard().press("Space");
            visitor.page.keyboard().press("Space");
            visitor.sees(".won").isVisible();
            assertThat(player.earned()).isZero();

            line.mend();
            visitor.sees(".won .prize.paid")
                    .containsText(String.format(Locale.ENGLISH, "+%,d", awaitPay(visitor, game)));
        }
    }

    @Test
    void theNextPersonOnTheDeviceFindsFreePlayOfflineAndNothingOfTheLastAccount() throws IOException {
        player.register();
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, QUICK));
        try (Visitor visitor = Visitor.withWorker(browser, line.address()).open(game)) {
            visitor.play(game.botInputs().subList(0, 1));
            visitor.awaitWorker();
            visitor.page.navigate("/#/account");
            visitor.page.tap(".sign-out");
            visitor.sees(".title").isVisible();
            line.cut();
            visitor.page.close();

            Visitor next = visitor.newTab();
            next.page.navigate("/#/play/" + game.id());
            next.sees(".trouble button:visible").hasText(new String[] {"Try again", "Free play"});
            assertThat(next.page.evaluate("JSON.stringify(localStorage)").toString())
                    .doesNotContain(game.id(), game.started().get("levelId").asString());
            next.page.tap(".to-free");
            next.page.tap("dialog .restart");
            next.sees("dialog").hasCount(0);
            next.awaitStillBoard();
            next.page.tap(".shuffle");
            next.sees(".rewind").isEnabled();
            next.inspect("phone-offline-free");
        }
    }

    @Test
    void overPlainHttpThereIsNoWorkerAndAGameStillSurvivesATunnel() throws IOException {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, QUICK));
        URI lan = URI.create("http://" + Chromium.LAN_HOST + ":" + line.port());
        try (Visitor visitor = Visitor.withWorker(browser, lan).open(game)) {
            assertThat(visitor.page.evaluate("'serviceWorker' in navigator")).isEqualTo(false);
            line.cut();
            visitor.play(game.botInputs().subList(0, 2));
            visitor.sees(".notice").containsText("offline");

            line.mend();
            visitor.awaitServer(game, 2);
            visitor.page.navigate("/#/map");
            visitor.sees("main:not([inert]) .to-account").isVisible();
        }
    }

    @Test
    void chromiumFindsTheAppInstallable() {
        try (Visitor visitor = Visitor.withWorker(browser, server.address())) {
            visitor.page.navigate("/");
            CDPSession chromium = visitor.page.context().newCDPSession(visitor.page);
            JsonObject parsed = chromium.send("Page.getAppManifest");

            assertThat(parsed.getAsJsonArray("errors")).isEmpty();
            assertThat(parsed.get("manifest").toString()).contains("Gemfall", "kStandalone", "192x192", "512x512");
            // A test's profile is a private one. The headless shell, which installs nothing, never objects.
            assertThat(chromium.send("Page.getInstallabilityErrors").getAsJsonArray("installabilityErrors"))
                    .allMatch(error -> error.toString().contains("in-incognito"));
        }
    }

    /** Gives the coins of the game's one payment. */
    private int awaitPay(Visitor visitor, RemoteGame game) {
        visitor.await(() -> player.earned() > 0);
        int coins = game.current().at("/reward/coins").asInt();
        visitor.sees(".notice").containsText("Back online");
        assertThat(player.earned()).isEqualTo(coins);
        return coins;
    }
}
