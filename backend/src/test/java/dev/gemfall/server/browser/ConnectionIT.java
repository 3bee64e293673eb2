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
    void aSwapIsDrawnWithoutTheNetworkAndMovesMadeOfflineSurviveAReload() {
        visitor.page.routeWebSocket("**/ws", WebSocketRoute::close);
        visitor.page.route("**/inputs", Route::abort);
        visitor.open(game).play(swaps.subList(0, 1));
        visitor.page.evaluate("""
                () => {
                    const canvas = document.querySelector('.pieces');
                    const context = canvas.getContext('2d');
                    const paint = context.clearRect;
                    let paints = 0;
                    context.clearRect = (...box) => { paints++; paint.apply(context, box); };
                    window.firstFrame = new Promise(report => addEventListener('pointermove', event => {
                        const before = paints;
                        if (event.buttons) requestAnimationFrame(() => report({
                            painted: paints > before,
                            busy: document.querySelector('.cells').ariaBusy
                        }));
                    }));
                }""");

        visitor.play(swaps.subList(1, 2));
        assertThat(visitor.page.evaluate("firstFrame")).isEqualTo(Map.of("painted", true, "busy", "true"));
        visitor.sees(".notice").containsText("offline");
        assertThat(game.current().get("sequence").asInt()).isZero();

        visitor.page.reload();
        visitor.sees(".notice").containsText("offline");
        visitor.page.unroute("**/inputs");
        visitor.sees(".moves b").hasText("23");
        assertThat(game.current().at("/state/hash").asString()).isEqualTo(game.hashAfter(swaps.subList(0, 2)));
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
}
