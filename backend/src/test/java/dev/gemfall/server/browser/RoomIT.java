package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.WebSocketRoute;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One player at a browser, and their friends over the API. */
@BrowserTest
class RoomIT {
    private final Browser browser;
    private final TestServer server;
    private final Client player;
    private final Client friend;

    RoomIT(Browser browser, TestServer server, Client player, Client friend) {
        this.browser = browser;
        this.server = server;
        this.player = player;
        this.friend = friend;
    }

    @Test
    void aSwapThatWasOvertakenSlidesBackWithItsReason() {
        RemoteGame room = RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        RemoteGame friends = room.joinedBy(friend);
        List<Map<String, Object>> moves = room.botInputs();
        try (Visitor visitor = Visitor.onPhone(browser, server.address())) {
            // The friend's swap reaches the server while the player's first is on its way.
            visitor.page.routeWebSocket("**/ws", socket -> {
                WebSocketRoute upstream = socket.connectToServer();
                socket.onMessage(message -> {
                    if (message.text().contains("\"swap\"")) {
                        friends.send(0, moves.subList(0, 1)).ok();
                    }
                    upstream.send(message.text());
                });
            });
            visitor.open(room).drag(moves.get(0));

            visitor.sees(".tip").hasText("Somebody moved those pieces first.");
            visitor.sees(".moves b").hasText("24");
            visitor.awaitStillBoard();
            assertThat(room.current().get("sequence").asInt()).isEqualTo(1);

            visitor.drag(moves.get(1));
            visitor.awaitServer(room, 2);
            assertThat(room.current().at("/state/hash").asString()).isEqualTo(room.hashAfter(moves.subList(0, 2)));
        }
    }

    @Test
    void fourPlayersLoseAreRescuedByOneAndPartWays() {
        String level = server.addLevel(player, "{name: 'Long Odds', moves: 2, targetScore: 99999}");
        RemoteGame room = RemoteGame.openRoom(player, level);
        List<RemoteGame> friends = Stream.of(
                        friend, server.stranger().asGuest(), server.stranger().asGuest())
                .map(other -> {
                    server.unlock(other, level);
                    return room.joinedBy(other);
                })
                .toList();
        server.give(friend, "extra", 1);
        server.give(player, "hammer", 1);
        int hammers = player.stock("hammer");
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            visitor.page.navigate("/#/map");
            visitor.sees(".to-room").isVisible();
            visitor.inspect("room-map");
            visitor.page.tap(".to-room");
            visitor.awaitStillBoard();
            visitor.page.tap(".booster.hammer");
            visitor.cell(new Position(0, 0)).tap();
            visitor.sees(".booster.hammer b").hasText(String.valueOf(hammers - 1));
            visitor.inspect("room-four");
            visitor.page.setViewportSize(640, 360);
            visitor.inspect("room-four-sideways");

            visitor.page.tap(".pause");
            visitor.inspect("room-menu");
            friends.get(0).playHint();
            friends.get(1).playHint();
            visitor.sees("dialog.lost").isVisible();
            friends.get(0)
                    .send(3, List.of(Map.of("type", "booster", "booster", "extra")))
                    .ok();
            visitor.sees("dialog").hasCount(0);
            visitor.sees(".moves b").hasText("5");

            friend.delete(room.path()).ok();
            visitor.sees(".tip").containsText("has left");
            visitor.page.tap(".pause");
            visitor.losesAnswers("games/" + room.id(), 3);
            visitor.page.tap(".leave-room");
            visitor.page.tap(".trouble button:text('Try again')");
            visitor.sees(".screen.map").isVisible();
            assertThat(friends.get(1).current().get("players")).hasSize(2);

            visitor.page.navigate("/#/games");
            visitor.page.tap(".to-replay");
            visitor.sees(".place").containsText("/ 4");
        }
    }

    @Test
    void aRoomsAddressInvitesAFriendWhoMustFirstSignInAndGetLives() {
        RemoteGame room = RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        String name = friend.register().at("/player/name").asString();
        server.give(friend, "lives", -5);
        server.give(friend, "coins", 200);

        try (Visitor host = Visitor.onPhone(browser, server.address()).open(room);
                Visitor invited = Visitor.onPhone(browser, server.address())) {
            // The way back to an earlier invitation, from a sign-in that was never finished.
            invited.page.navigate("/");
            invited.page.evaluate("localStorage.setItem('gemfall.interrupted', '/join/0123456789abcdef')");
            invited.page.navigate(host.page.url());
            invited.sees("dialog .play").hasText("Join");
            invited.inspect("room-invitation");
            invited.page.tap("dialog .links button");
            invited.sees(".submit").hasText("Sign in");
            invited.page.tap("dialog .links button");
            invited.sees("[name=recoveryCode]").isVisible();
            invited.page.tap("dialog .close");
            invited.sees("[name=password]").isVisible();
            invited.page.reload();
            invited.page.fill("[name=username]", name);
            invited.page.fill("[name=password]", Client.PASSWORD);
            invited.page.tap(".submit");
            invited.page.tap("main:not([inert]) dialog .play");
            invited.page.tap(".refill");
            invited.page.tap("[data-item=refill] .buy");
            invited.sees(".lives").hasText("5Full");
            invited.page.tap(".shop .close");

            List<String> sent = new ArrayList<>();
            invited.page.onWebSocket(socket -> socket.onFrameSent(frame -> sent.add(frame.text())));
            invited.page.tap("main:not([inert]) dialog .play");
            host.sees(".mates").containsText(name);
            invited.await(() -> sent.stream().anyMatch(message -> message.contains("\"pointer\"")));
        }
    }
}
