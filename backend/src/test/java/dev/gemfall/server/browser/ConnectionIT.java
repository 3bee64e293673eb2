package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocketRoute;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@BrowserTest
class ConnectionIT {
    private final Visitor visitor;
    private final RemoteGame game;
    private final List<Map<String, Object>> swaps;

    ConnectionIT(Browser browser, TestServer server, Client player) {
        visitor = Visitor.onPhone(browser, server.address());
        game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        swaps = game.botInputs();
    }

    @AfterEach
    void leave() {
        visitor.close();
    }

    @Test
    void aReloadInMidGameResumesIt() {
        visitor.open(game).play(swaps.subList(0, 2));
        List<?> board = visitor.board();
        String score = visitor.page.textContent(".hud .score");

        visitor.page.reload();
        visitor.awaitStillBoard();

        assertThat(visitor.board()).isEqualTo(board);
        visitor.sees(".hud .score").hasText(score);
        visitor.sees(".moves b").hasText("23");
        visitor.play(swaps.subList(2, 3));
        visitor.awaitServer(game, 3);
    }

    @Test
    void aSwapIsDrawnWithoutTheNetworkAndMovesMadeOfflineSurviveAReload(TestServer server) {
        // With no lesson's hand moving, the board is at rest, and its first frame is as long on any machine.
        RemoteGame plain =
                RemoteGame.start(game.player(), server.addLevel(game.player(), "{moves: 25, targetScore: 99999}"));
        List<Map<String, Object>> twoSwaps = plain.botInputs().subList(0, 2);
        visitor.page.addInitScript("localStorage.setItem('gemfall.hints', 'off')");
        visitor.page.routeWebSocket("**/ws", WebSocketRoute::close);
        visitor.page.route("**/inputs", Route::abort);
        visitor.open(plain);
        visitor.page.evaluate("""
                () => {
                    const context = document.querySelector('.pieces').getContext('2d');
                    const {clearRect, drawImage} = context;
                    let places = [];
                    context.clearRect = (...box) => { places = []; clearRect.apply(context, box); };
                    context.drawImage = (...what) => {
                        const {e, f} = context.getTransform();
                        places.push([e / devicePixelRatio, f / devicePixelRatio].join());
                        drawImage.apply(context, what);
                    };
                    window.movedInFirstFrame = new Promise(report => addEventListener('pointermove', event => {
                        const cell = document.querySelector('[role=gridcell]').offsetWidth;
                        const grid = document.querySelector('.cells');
                        const isCentred = (at, edge) => Math.abs((at - edge) / cell % 1 - 0.5) < 0.001;
                        if (event.buttons) requestAnimationFrame(() => report(places.filter(place => {
                            const [x, y] = place.split(',');
                            return !isCentred(x, grid.offsetLeft) || !isCentred(y, grid.offsetTop);
                        }).length));
                    }));
                }""");

        visitor.play(twoSwaps);
        assertThat(visitor.page.evaluate("movedInFirstFrame"))
                .as("gems off their cells")
                .isEqualTo(2);
        visitor.sees(".notice").containsText("offline");
        assertThat(plain.current().get("sequence").asInt()).isZero();

        visitor.page.click(".pause");
        visitor.page.click(".restart");
        visitor.sees(".notice").containsText("needs the server");
        visitor.page.click(".resume");
        visitor.sees(".cells").isFocused();

        visitor.page.reload();
        visitor.sees(".moves b").hasText("23");
        visitor.page.click(".pause");
        visitor.page.click(".to-map");
        visitor.sees(".trouble p").containsText("Your moves are kept");
        visitor.sees(".trouble .resume").isVisible();
        visitor.page.unroute("**/inputs");
        visitor.sees("main:not([inert]) .to-account").isVisible();
        assertThat(plain.current().at("/state/hash").asString()).isEqualTo(plain.hashAfter(twoSwaps));
    }

    @Test
    void aPictureThatFailsToLoadIsAskedForAgain() {
        visitor.page.route("**/gem-0.svg", Route::abort);
        visitor.signedInAs(game.player()).page.navigate("/#/play/" + game.id());
        visitor.sees(".trouble p").containsText("out of reach");

        visitor.page.unroute("**/gem-0.svg");
        visitor.page.click(".trouble button:visible");
        visitor.awaitStillBoard();
    }

    @Test
    void aTitleScreenLeftOpenDoesNotReplaceThePlayerWhoSignedInSince() {
        game.playHint();
        visitor.page.navigate("/");
        visitor.sees(".title").isVisible();

        visitor.signedInAs(game.player()).page.click(".title .play");
        visitor.page.click(".stop .unfinished");
        visitor.page.click("dialog .play");
        assertThat(visitor.game().id()).isEqualTo(game.id());
    }

    @Test
    void whenTheGameMovedOnElsewhereTheServersBoardStands() {
        visitor.open(game);
        game.send(0, List.of(Map.of("type", "wait"))).ok();
        game.send(1, swaps.subList(0, 3)).ok();

        visitor.drag(swaps.get(0));

        visitor.sees(".notice").containsText("another window");
        visitor.sees(".moves b").hasText("22");
    }

    @Test
    void aGameOpensAgainAfterItsLevelIsRetired(Browser browser, TestServer server, Client player) {
        String level = server.addLevel(player, "{name: 'Old Orchard', moves: 9, targetScore: 99999}");
        RemoteGame game = RemoteGame.start(player, level);
        server.admin()
                .overwriting()
                .post("admin/levels/" + level + "/retire", Map.of())
                .ok();

        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.sees("h1").hasText("Old Orchard");
            visitor.drag(game.botInputs().get(0));
            visitor.awaitServer(game, 1);
        }
    }
}
