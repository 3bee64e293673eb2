package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The fullest screens on small phones, upright and on their side. They are in German, which has the longer words. */
@BrowserTest
class LayoutIT {
    private final Browser browser;
    private final TestServer server;
    private final Client player;
    private final List<String> faults = new ArrayList<>();

    LayoutIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void theMapAndItsPanelsFit(Client friend) {
        server.give(player, "coins", 123_456);
        server.giveStreak(player, 12);
        RemoteGame room = RemoteGame.openRoom(friend, RemoteGame.FIRST_LEVEL);
        try (Visitor visitor = german()) {
            check(visitor, "/map", ".stop.next");
            check(visitor, "/settings", ".volumes");
            check(visitor, "/shop", ".shelf .row");
            check(visitor, "/reward", ".days li");
            check(visitor, "/account/register", ".fields input");
            check(visitor, "/account", ".export");
            check(visitor, "/ranks/daily", ".yesterday");
            check(visitor, "/history", ".figure small");
            check(
                    visitor,
                    "/level/"
                            + server.addLevel(
                                    player, "{introduces: 'plus5', bonuses: true, moves: 9, collect: '0:99'}"),
                    ".toggles");
            check(visitor, "/join/" + room.invitation(), "dialog .watch");
            visitor.page.tap("dialog .close");
            visitor.sees("dialog").hasCount(0);
            visitor.sees(".to-room").isHidden();
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void theGamesAndTheirPanelsFit(Client friend) {
        String level = server.addLevel(
                player, "{name: 'A Rather Long Name', introduces: 'plus5', moves: 9, collect: '0:99, 1:99, 2:99'}");
        server.unlock(friend, level);
        RemoteGame room = RemoteGame.openRoom(friend, level);
        room.joinedBy(player).playHint();
        RemoteGame alone = RemoteGame.start(player, level);
        RemoteGame pool = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        try (Visitor visitor = german()) {
            check(visitor, "/play/" + alone.id(), ".tip.lesson");
            check(visitor, "/play/" + room.id(), ".mates li");
            check(visitor, "/play/" + room.id() + "/pause", ".leave-room");
            check(visitor, "/watch/" + room.share(), ".live");
            check(visitor, "/play/" + pool.id(), ".timer");
            check(visitor, "/free", ".free-menu");
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void theGardenAndItsPanelsFit() {
        GardenOwner.withStars(server, player, 26).buildsFirst(8);
        RemoteGame won = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        server.passTime(Duration.ofMinutes(10));
        won.sendAll(won.botInputs());
        try (Visitor visitor = german()) {
            check(visitor, "/play/" + won.id(), ".won .build");
            check(visitor, "/map", ".garden-button .badge");
            check(visitor, "/account/face", ".face-choice");
            check(visitor, "/garden", ".task-marker");
            check(visitor, "/garden/orchard/tasks", ".task-list");
            check(visitor, "/garden/garden", ".look-marker");
            visitor.page.tap(".look-marker");
            check(visitor, "/garden/garden", ".look-picker");
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void eachKindOfFaultIsFoundAndWhatScrollsOrEndsInAnEllipsisIsNot() {
        try (Page page = browser.newPage()) {
            page.setContent("""
                    <!doctype html>
                    <style>div { width: 60px; margin: 20px; white-space: nowrap; } button { width: 80px; }</style>
                    <div style="overflow: hidden"><button class="cut"></button></div>
                    <div style="background: tan">Wider than its box</div>
                    <div><button class="under"></button><button class="over" style="margin-left: -40px"></button></div>
                    <button class="gone" style="position: fixed; left: -9px"></button>
                    <div style="overflow: auto"><button></button></div>
                    <div style="overflow: hidden; text-overflow: ellipsis">Shortened on purpose</div>""");

            assertThat(Layout.faults(page).stream().map(String::valueOf))
                    .containsExactlyInAnyOrder(
                            "button.cut is cut off by div",
                            "\"Wider than its box\" sticks out of div",
                            "button.under overlaps button.over",
                            "button.gone is outside the safe area");
        }
    }

    private Visitor german() {
        return Visitor.speaking("de", browser, server.address()).signedInAs(player);
    }

    private void check(Visitor visitor, String route, String awaited) {
        visitor.page.navigate("/#" + route);
        visitor.page.waitForSelector("main:not([inert]) " + awaited + " >> visible=true");
        Layout.faultsOnPhones(visitor.page).forEach(fault -> faults.add(route + " at " + fault));
    }
}
