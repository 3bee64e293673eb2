package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Nothing is spent by a press that was meant for something else, without its price shown, or on what cannot help. */
@BrowserTest
class SpendingIT {
    private static final String HOPELESS = "{moves: 1, targetScore: 99999}";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    SpendingIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void moreMovesHaveTheirPlaceBeforeTheirPriceIsKnownAndCanBeReachedFromTheMap() {
        server.give(player, "extra", -3);
        server.give(player, "coins", 100);
        String level = server.addLevel(player, HOPELESS);

        RemoteGame game = RemoteGame.start(player, level);

        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            List<Route> delayed = new ArrayList<>();
            visitor.page.route("**/api/v1/me", delayed::add);
            visitor.drag(game.botInputs().get(0));
            visitor.sees(".lost .restart").isEnabled();
            BoundingBox before = visitor.page.locator(".lost .restart").boundingBox();
            visitor.sees(".lost .extra").isDisabled();
            visitor.sees(".lost h2").isFocused();
            visitor.sees(".lost .why").hasText("Waiting for the server");
            visitor.inspect("extra-without-an-answer");
            visitor.await(() -> !delayed.isEmpty());
            delayed.get(0).resume();
            visitor.page.unroute("**/api/v1/me");
            visitor.sees(".lost .extra .price").hasText("300");
            visitor.sees(".lost .why").isHidden();
            assertThat(visitor.page.locator(".lost .restart").boundingBox())
                    .usingRecursiveComparison()
                    .isEqualTo(before);

            visitor.page.navigate("/#/level/" + level);
            visitor.sees("dialog .links").containsText("lost game");
            visitor.inspect("card-of-a-lost-game");
            visitor.page.tap("dialog .links button");
            visitor.page.tap(".lost .extra");
            visitor.sees(".moves b").hasText("5");
        }
    }

    @Test
    void aKeyThatIsStillBeingTappedStopsAtTheWinPanelWhichAReloadDoesNotPayAgain() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        server.passTime(Duration.ofMinutes(10));
        game.sendAll(game.botInputs());
        // Until the first task is built, the panel's focus goes to building it.
        new GardenOwner(player).buildsFirst(1);

        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).signedInAs(player)) {
            visitor.page.clock().install(new Clock.InstallOptions().setTime(0));
            visitor.page.clock().pauseAt(Duration.ofHours(1).toMillis());
            visitor.page.navigate("/#/play/" + game.id());
            visitor.sees("main:not([inert]) .floor").isAttached();
            for (int tap = 0; tap < 6; tap++) {
                visitor.page.keyboard().press("Space");
                visitor.page.clock().runFor(700);
            }

            visitor.sees(".won .next").isFocused();
            visitor.sees(".won .next").isDisabled();
            visitor.sees(".won .coins").hasText(String.format(Locale.ROOT, "%,d", player.coins()));
            visitor.page.clock().runFor(2000);
            visitor.page.keyboard().down("Enter");
            visitor.sees("dialog .play").isFocused();
            for (int repeat = 0; repeat < 3; repeat++) {
                visitor.page.clock().runFor(500);
                visitor.page.keyboard().down("Enter");
            }
            visitor.sees("dialog .play").isDisabled();
            assertThat(player.lives()).isEqualTo(5);
        }
    }

    @Test
    void theShopHoldsItsButtonsAfterAPurchaseUntilTheFingerRests() {
        server.addLevel(player, RemoteLevel.EASY);
        server.give(player, "coins", 250);
        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).signedInAs(player)) {
            visitor.page.clock().install(new Clock.InstallOptions().setTime(0));
            visitor.page.clock().pauseAt(Duration.ofHours(1).toMillis());
            visitor.page.navigate("/#/shop");
            Locator buy = visitor.page.locator("[data-item=hammer] .buy");
            buy.waitFor();
            visitor.page.clock().runFor(1000);
            buy.click();
            visitor.sees(".shop .coins").hasText("300");

            visitor.page.clock().runFor(300);
            buy.click(new Locator.ClickOptions().setForce(true));
            visitor.page.clock().runFor(300);
            visitor.sees("[data-item=hammer] .buy").isDisabled();
            visitor.page.clock().runFor(100);
            visitor.sees("[data-item=hammer] .buy").isEnabled();
            assertThat(player.coins()).isEqualTo(300);
        }
    }

    @Test
    void aCardWarnsOnlyOfAGameWithMovesAndNamesThePriceOfStartingOver() {
        server.unlock(player, RemoteGame.FIRST_LEVEL);
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            visitor.page.navigate("/#/level/morning-dew");
            visitor.sees("dialog h2").hasText("Level 2");
            visitor.sees("dialog .note").isHidden();

            game.playHint();
            visitor.wakes();
            visitor.sees("dialog .note:visible").containsText("counts as a loss");
            visitor.inspect("card-that-gives-up");
            visitor.page.navigate("/#/level/" + RemoteGame.FIRST_LEVEL);
            visitor.sees("dialog .restart .price").isVisible();
            visitor.inspect("card-to-start-over");
        }
    }

    @Test
    void aLostChallengeShowsItsRankAndSellsNothingAndIsYesterdaysAfterMidnight(Client rival) {

        server.startNextDay();
        server.makeChallenge(server.addLevel(player, HOPELESS));
        RemoteGame.startRanked(rival, "daily").playRanked();
        RemoteGame ranked = RemoteGame.startRanked(player, "daily");

        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(ranked)) {
            visitor.drag(ranked.botInputs().get(0));
            visitor.sees(".lost .rank-line").hasText("Your rank today: 1");
            visitor.inspect("challenge-lost");
            visitor.page.tap(".lost .restart");
            visitor.page.tap("main:not([inert]) dialog .play");
            visitor.sees("main:not([inert]) .boosters").isVisible();
            visitor.drag(visitor.game().botInputs().get(0));
            visitor.sees(".lost .restart").isEnabled();
            visitor.sees(".lost .extra").isHidden();

            server.startNextDay();
            visitor.page.tap(".lost .to-ranks");
            visitor.page.tap(".yesterday");
            visitor.sees(".list .row").hasCount(2);
            visitor.inspect("ranks-of-yesterday");

            server.makeChallenge(RemoteGame.FIRST_LEVEL);
            RemoteGame unfinished = RemoteGame.start(player, "daily");
            unfinished.send(0, unfinished.botInputs(1)).ok();
            server.startNextDay();
            visitor.page.navigate("/#/level/daily");
            visitor.wakes();
            visitor.sees("dialog .note:visible").containsText("of an earlier day");
            visitor.sees("dialog .prize").containsText("Your first try ranks");
        }
    }

    @Test
    void aChallengeKeepsItsRankAfterMidnightAndOneThatEndsLaterHasNone(Client late) {
        server.startNextDay();
        server.makeChallenge(server.addLevel(player, HOPELESS));
        RemoteGame inTime = RemoteGame.startRanked(player, "daily");
        RemoteGame tooLate = RemoteGame.startRanked(late, "daily");
        inTime.playRanked();
        server.startNextDay();
        tooLate.playRanked();
        Map.of(inTime, "Your rank yesterday: 1", tooLate, "only on the day it began")
                .forEach((game, words) -> {
                    try (Visitor visitor =
                            Visitor.onPhone(browser, server.address()).open(game)) {
                        visitor.sees(".lost .rank-line").containsText(words);
                    }
                });
    }

    @Test
    void boostersThatAreYetToBeTaughtStayLockedInARoomAndInARetiredLevel() {
        RemoteLevel level = RemoteLevel.published(server.admin(), RemoteLevel.EASY);
        server.unlock(player, level.id());
        RemoteGame retired = RemoteGame.start(player, level.id());
        level.act("retire", "{}").ok();

        for (RemoteGame game : List.of(retired, RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL))) {
            try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
                visitor.sees(".booster.locked").hasCount(4);
            }
        }
    }
}
