package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

@BrowserTest
class ControlsIT {
    private static final String QUICK = "swapTime: 0.02, clearTime: 0.02, fallTime: 0.01, gems: '0-4', collect: '0:9'";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    ControlsIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void aFingerWinsByTappingAndSwiping() {
        RemoteGame game = start(QUICK);
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            CDPSession touch = visitor.page.context().newCDPSession(visitor.page);
            List<Map<String, Object>> swaps = game.botInputs();
            assertThat(swaps).hasSizeGreaterThan(1);
            for (int i = 0; i < swaps.size(); i++) {
                double[] from = visitor.centre(swaps.get(i).get("from"));
                double[] to = visitor.centre(swaps.get(i).get("to"));
                if (i % 2 == 0) {
                    visitor.page.touchscreen().tap(from[0], from[1]);
                    visitor.page.touchscreen().tap(to[0], to[1]);
                } else {
                    touch(touch, "touchStart", from);
                    touch(touch, "touchMove", to);
                    touch(touch, "touchEnd", to);
                }
                visitor.awaitServer(game, i + 1);
                visitor.awaitStillBoard();
            }
            visitor.sees(".won .prize").hasText("+30 coins");
        }
    }

    @Test
    void theKeyboardAloneWins() {
        RemoteGame game = start(QUICK);
        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).open(game)) {
            visitor.page.mouse().click(5, 5);
            visitor.page.keyboard().press("Escape");
            visitor.sees("dialog h2").hasText("Paused");
            visitor.page.keyboard().press("Enter");
            visitor.sees(".cells").isFocused();

            steer(visitor, game, key -> visitor.page.keyboard().press(key));
            visitor.sees(".won .prize").hasText("+30 coins");
            visitor.sees(".announcer").containsText("Cleared");
        }
    }

    @Test
    void aGamepadAloneWinsAndWorksTheMenus() {
        RemoteGame game = start(QUICK);

        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).open(game)) {
            Consumer<String> press = Gamepad.connectTo(visitor.page)::press;
            press.accept("Start");
            visitor.sees(".resume").isFocused();
            press.accept("ArrowDown");
            visitor.sees(".restart").isFocused();
            press.accept("ArrowUp");
            press.accept("Space");
            visitor.sees(".cells").isFocused();

            steer(visitor, game, press);
            visitor.sees(".won .prize").hasText("+30 coins");
            visitor.sees(".won .build").isFocused();
            visitor.sees(".won .build").isEnabled();
            press.accept("Space");
            visitor.sees(".task-marker.taught").isFocused();
            press.accept("Escape");
            visitor.sees(".map").isVisible();
        }
    }

    @Test
    void aLevelCanStartPausedAndSendsItsMessagesAsEvents() {
        RemoteGame game = start(QUICK + ", paused: true, winMessage: 'Hooray'");
        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).signedInAs(player)) {
            visitor.page.navigate("/#/play/" + game.id());
            visitor.page.evaluate("""
                    () => {
                        window.heard = {score: 0};
                        addEventListener('Score', event => heard.score += event.detail);
                        addEventListener('Hooray', event => heard.winner = event.detail.className);
                    }""");
            visitor.page.click(".resume");
            visitor.sees(".cells").isFocused();
            visitor.play(game.botInputs());

            visitor.sees(".won .prize").containsText("+");
            assertThat(visitor.page.evaluate("heard"))
                    .isEqualTo(Map.of("score", game.current().at("/state/score").asInt(), "winner", "board"));
        }
    }

    @Test
    void aBoardThatIsNotControllableIgnoresThePlayer() {
        RemoteGame game = start(QUICK + ", controllable: false");
        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).open(game)) {
            List<?> before = visitor.board();
            visitor.drag(game.botInputs().get(0));
            visitor.page.keyboard().press("ArrowUp");

            assertThat(visitor.board()).isEqualTo(before);
            assertThat(visitor.cursor()).isNull();
        }
    }

    private RemoteGame start(String keys) {
        return RemoteGame.start(player, server.addLevel(player, "{" + keys + "}"));
    }

    private static void steer(Visitor visitor, RemoteGame game, Consumer<String> press) {
        press.accept("ArrowUp");
        for (Map<String, Object> swap : game.botInputs()) {
            Position from = Position.read(swap.get("from"));
            for (int step = 0; step < 32 && !visitor.cursor().equals(from); step++) {
                press.accept(arrow(visitor.cursor(), from));
            }
            press.accept("Space");
            press.accept(arrow(from, Position.read(swap.get("to"))));
            visitor.awaitStillBoard();
        }
    }

    private static String arrow(Position from, Position to) {
        if (from.column() != to.column()) {
            return to.column() > from.column() ? "ArrowRight" : "ArrowLeft";
        }
        return to.row() > from.row() ? "ArrowDown" : "ArrowUp";
    }

    private static void touch(CDPSession session, String type, double[] at) {
        String event = "{type: " + type + ", touchPoints: [{x: " + at[0] + ", y: " + at[1] + "}]}";
        session.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
    }
}
