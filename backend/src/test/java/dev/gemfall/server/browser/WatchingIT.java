package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Replays, live games by their links, and free play. */
@BrowserTest
class WatchingIT {
    private static final String POOL = "{duration: 600, maxObjectLevel: 1, maxProducedObjectCount: 4}";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    WatchingIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void aReplayFromALeaderboardScrubsBothWaysAndEndsOnTheServersBoard() {
        String level = server.addLevel(player, "{mode: 'match', name: 'Rose Walk', moves: 20, collect: '0:15'}");
        RemoteGame game = RemoteGame.startRanked(player, level);
        List<Map<String, Object>> moves = game.botInputs();
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            List<?> first = visitor.board();
            JsonNode end = game.playRanked().get("state");
            visitor.page.navigate("/#/ranks/" + level);
            visitor.sees(".to-replay").isVisible();
            visitor.inspect("replay-ranks");
            visitor.page.tap(".to-replay");

            scrubTo(visitor, moves.size());
            visitor.sees(".tip").hasText("Won with " + figure(end.get("score")) + " points");
            visitor.sees(".players").hasText(player.get("me").ok().get("name").asString());
            List<?> last = visitor.board();
            assertThat(gems(last)).isEqualTo(gems(end));
            visitor.inspect("replay-board");

            scrubTo(visitor, 0);
            assertThat(visitor.board()).isEqualTo(first);
            visitor.page.tap(".step-on");
            visitor.sees(".moves b").hasText("19");
            visitor.page.tap(".step-back");
            assertThat(visitor.board()).isEqualTo(first);

            scrubTo(visitor, moves.size() - 1);
            visitor.page.tap(".speed");
            visitor.page.tap(".toggle");
            visitor.sees(".tip").containsText("Won");
            assertThat(visitor.board()).isEqualTo(last);
            visitor.page.tap(".leave");
            visitor.sees(".to-replay").isVisible();
        }
    }

    @Test
    void aPoolIsWatchedLiveWithoutAnAccountAndThenIsAReplay() {
        RemoteGame game = RemoteGame.startRanked(player, server.addLevel(player, POOL));
        String link = game.share();
        try (Visitor watcher = Visitor.atDesktop(browser, server.address())) {
            watcher.page.navigate("/#/watch/" + link);
            watcher.sees(".tip").containsText("live");
            game.send(0, List.of(Map.of("type", "wait", "tick", 70))).ok();
            watcher.sees(".place").hasText("0:01");
            watcher.page.dragAndDrop(".floor", ".hud");
            assertThat(game.current().get("sequence").asInt()).isEqualTo(1);

            Game local = game.local();
            Replay.onto(local, List.of(Map.of("type", "wait", "tick", 70)));
            List<Map<String, Object>> rest = Pools.playOut(local, new ArrayList<>()).stream()
                    .map(Input::toTree)
                    .toList();
            server.passTime(Duration.ofSeconds(((PoolGame) local).position().tick() / Input.TICKS_PER_SECOND));
            JsonNode end = game.send(1, rest).ok().get("state");
            String outcome = "Won with " + figure(end.get("gold")) + " gold";
            Visitor.hurryToOutcome(watcher.page, outcome);
            watcher.sees(".tip").hasText(outcome);

            watcher.page.navigate("/#/replay/" + game.id());
            watcher.sees(".tip").hasText("Replay");
            scrubTo(watcher, end.get("tick").asInt());
            watcher.sees(".tip").hasText(outcome);
            watcher.sees(".to-drop b").hasText("0");
            scrubTo(watcher, 0);
            watcher.sees(".gold b").hasText("0");
            scrubTo(watcher, end.get("tick").asInt() - 30);
            watcher.inspect("replay-pool");
            watcher.page.keyboard().press("KeyP");
            watcher.sees(".tip").hasText(outcome);
        }
    }

    @Test
    void aBoardIsSharedFromItsPausePanelAndItsWatcherCannotMove() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> moves = game.botInputs();
        try (Visitor host = Visitor.onPhone(browser, server.address()).open(game);
                Visitor watcher = Visitor.onPhone(browser, server.address())) {
            host.page.tap(".pause");
            host.page.tap(".share");
            host.page.tap(".copy");
            host.sees(".link .status").hasText("Copied!");
            host.inspect("share");
            watcher.page.navigate(host.page.inputValue(".link input"));
            watcher.awaitStillBoard();
            watcher.drag(moves.get(0));
            watcher.awaitStillBoard();
            assertThat(watcher.board()).isEqualTo(host.board());
            assertThat(game.current().get("sequence").asInt()).isZero();

            JsonNode moved = game.send(0, moves.subList(0, 1)).ok().get("state");
            watcher.sees(".moves b").hasText(moved.get("movesLeft").asString());
            assertThat(gems(watcher.board())).isEqualTo(gems(moved));
            watcher.page.setViewportSize(640, 360);
            watcher.inspect("watch-board");

            host.losesAnswers("games/*/link", 3);
            host.page.tap(".stop-sharing");
            host.sees(".notice").hasText("The link no longer works.");
            host.sees(".link").hasCount(0);
            watcher.sees(".trouble p").containsText("stopped sharing");
        }
    }

    @Test
    void aLateAnswerToStopSharingDoesNotPauseTheGameAgain() {
        try (Visitor host =
                Visitor.onPhone(browser, server.address()).open(RemoteGame.start(player, RemoteGame.FIRST_LEVEL))) {
            host.page.tap(".pause");
            host.page.tap(".share");
            host.sees(".link input").isVisible();
            List<Route> held = new ArrayList<>();
            host.page.route("**/games/*/link", held::add);
            host.page.tap(".stop-sharing");
            host.page.tap("dialog .close");
            host.page.tap(".resume");
            host.sees("dialog").hasCount(0);

            host.await(() -> !held.isEmpty());
            held.get(0).resume();

            host.sees(".notice").hasText("The link no longer works.");
            host.sees("dialog").hasCount(0);
        }
    }

    @Test
    void freePlayAsksTheServerNothingAndRewindsPastAReload() {
        try (Visitor visitor = Visitor.onPhone(browser, server.address())) {
            List<String> calls = new ArrayList<>();
            visitor.page.onRequest(request -> calls.add(request.url()));
            visitor.page.onWebSocket(socket -> calls.add(socket.url()));
            visitor.page.addInitScript("Math.random = () => 0.25");
            visitor.page.navigate("/#/free");
            visitor.page.tap(".sizes button:first-child");
            visitor.inspect("free-menu");
            visitor.page.tap(".restart");
            visitor.sees("[role=gridcell]").hasCount(36);
            visitor.awaitStillBoard();
            List<?> first = visitor.board();

            visitor.page.tap(".hint");
            visitor.drag(hintedSwap(visitor));
            visitor.sees(".moves b").hasText("1");
            visitor.awaitStillBoard();
            List<?> second = visitor.board();
            visitor.page.reload();
            visitor.page.tap(".sizes button:last-child");
            visitor.sees("[data-text='free.changed']").isVisible();
            visitor.page.tap(".resume");
            visitor.awaitStillBoard();
            assertThat(visitor.board()).isEqualTo(second).isNotEqualTo(first);
            visitor.inspect("free");

            visitor.page.tap(".rewind");
            visitor.sees(".score b").hasText("0");
            assertThat(visitor.board()).isEqualTo(first);
            visitor.sees(".rewind").isDisabled();

            visitor.page.tap(".pause");
            visitor.sees(".restart").hasText("New game");
            visitor.page.tap(".restart");
            visitor.sees("[role=gridcell]").hasCount(81);
            visitor.page.tap(".pause");
            visitor.page.tap(".sizes button:first-child");
            visitor.page.keyboard().press("Escape");
            visitor.sees("[role=gridcell]").hasCount(36);
            assertThat(calls).isNotEmpty().noneMatch(url -> url.contains("/api/") || url.startsWith("ws"));
        }
    }

    private static void scrubTo(Visitor visitor, int place) {
        visitor.page.fill(".scrubber", String.valueOf(place));
    }

    private static Map<String, Object> hintedSwap(Visitor visitor) {
        List<Integer> numbers = Pattern.compile("\\d+")
                .matcher(visitor.page.textContent(".announcer"))
                .results()
                .map(number -> Integer.parseInt(number.group()) - 1)
                .toList();
        return Map.of("from", numbers.subList(0, 2), "to", numbers.subList(2, 4));
    }

    /** The colour of each cell, as a screen reader hears it. */
    private static List<Integer> gems(List<?> labels) {
        List<String> colours = List.of("Red", "Blue", "Green", "Yellow", "Purple", "Orange");
        return labels.stream()
                .map(label -> colours.indexOf(label.toString().split(" ", 2)[0]))
                .toList();
    }

    /** A bonus has no colour, which is -1 here as among the labels. */
    private static List<Integer> gems(JsonNode state) {
        return state.get("tiles")
                .valueStream()
                .flatMap(row -> Stream.of(row.asString().trim().split(" +")))
                .map(tile -> Character.isDigit(tile.charAt(0)) ? Integer.parseInt(tile) : -1)
                .toList();
    }

    private static String figure(JsonNode number) {
        return String.format(Locale.ENGLISH, "%,d", number.asInt());
    }
}
