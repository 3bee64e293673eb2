package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Quests, the cup, offers, the inbox and codes, as a player meets them. */
@BrowserTest
class EventsIT {
    private static final String QUEST = """
            kind: 'quest', name: 'Daily Wins', counts: 'wins',
            milestones: [{at: 1, contents: {coins: 30, unlimitedLives: 30}}, {at: 3, contents: {hammer: 1}}]""";
    private static final String CUP = """
            kind: 'cup', name: 'Weekly Cup',
            prizes: [{upTo: 1, at: 5, contents: {coins: 1000, hammer: 2, lives: 3}}, {upTo: 3, contents: {coins: 70}}]""";

    private final Browser browser;
    private final TestServer server;
    private final Client player;
    private final Client admin;
    private final List<String> added = new ArrayList<>();

    EventsIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
        admin = server.admin().overwriting();
    }

    @AfterEach
    void emptyTheCalendar() {
        added.forEach(admin::delete);
    }

    @Test
    void aWinShowsWhatItAddedAndItsPrizesWaitInTheInbox(Client rival) {
        addForAnHour("events/browser-quest", QUEST);
        addForAnHour("events/browser-cup", CUP);
        RemoteGame.startRanked(rival, RemoteGame.FIRST_LEVEL).playRanked();
        RemoteGame game = RemoteGame.startRanked(player, RemoteGame.FIRST_LEVEL);
        game.playRanked();
        IntStream.range(0, 3)
                .forEach(later -> RemoteGame.startRanked(server.stranger().asGuest(), RemoteGame.FIRST_LEVEL)
                        .playRanked());
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            List<Route> delayed = new ArrayList<>();
            visitor.page.route("**/api/v1/events", delayed::add, new Page.RouteOptions().setTimes(1));
            visitor.page.navigate("/#/play/" + game.id());
            visitor.sees(".won .prize.paid").isVisible();
            BoundingBox before = visitor.page.locator(".won .next").boundingBox();
            visitor.await(() -> !delayed.isEmpty());
            delayed.get(0).resume();
            visitor.sees(".gain-chip.reached").containsText("A prize is in your inbox! +1");
            visitor.sees(".gain-chip.of-cup").containsText("Place 2 of 5");
            assertThat(visitor.page.locator(".won .next").boundingBox())
                    .usingRecursiveComparison()
                    .isEqualTo(before);
            inspect(visitor, "result-with-gains");

            visitor.page.tap(".won .close");
            visitor.sees("[data-opens=inbox] .badge").hasText("1");
            inspect(visitor, "map-with-events");
            visitor.page.tap("[data-opens=cup]");
            visitor.sees(".standings [aria-current] .rank").hasText("2");
            visitor.sees(".standings li:visible").hasCount(3);
            inspect(visitor, "cup");
            visitor.page.tap(".show-all");
            visitor.sees(".standings li:visible").hasCount(5);
            visitor.page.keyboard().press("Escape");
            visitor.sees("[data-opens=cup]").isFocused();

            visitor.page.tap("[data-opens=quests]");
            visitor.sees(".quest .task").hasText("Win 3 levels");
            inspect(visitor, "quests");
            visitor.page.tap(".collect");
            visitor.losesAnswers("me/inbox/*/claim", 1);
            visitor.page.tap(".message .claim");
            visitor.sees(".message.claimed").containsText("Daily Wins");
            visitor.sees(".map .life-wait").hasText(Pattern.compile("30:00|29:"));
            visitor.sees("body").hasClass(Pattern.compile("unlimited-lives"));
            inspect(visitor, "inbox");

            visitor.page.navigate("/#/map");
            visitor.sees("[data-opens=inbox] .badge").isHidden();
            BoundingBox inbox = visitor.page.locator("[data-opens=inbox]").boundingBox();
            server.passTime(Duration.ofHours(2));
            visitor.wakes();
            visitor.sees("[data-opens=quests]").isHidden();
            visitor.sees("[data-opens=inbox] .badge").hasText("1");
            visitor.sees("body").not().hasClass(Pattern.compile("unlimited-lives"));
            assertThat(visitor.page.locator("[data-opens=inbox]").boundingBox())
                    .usingRecursiveComparison()
                    .isEqualTo(inbox);
        }
    }

    @Test
    void anOfferKeepsItsPlaceOnceItIsOverAndASaleEndsUnderTheBuyersEyes() {
        addForAnHour("events/browser-sale", "kind: 'sale', name: 'Sale', prices: {refill: 300}");
        addForAnHour(
                "settings/shop/browser-offer",
                "kind: 'bundle', name: 'Starter Pack', sprite: 'gift', price: 50, limit: 1, contents: {lives: 7}");
        try (Visitor visitor = german()) {
            visitor.page.clock().install();
            visitor.page.navigate("/#/shop");
            visitor.sees("[data-item=refill] .buy")
                    .hasAccessibleName("Alle Leben für 300 statt sonst 400 Münzen kaufen");
            visitor.sees("[data-item=browser-offer]").containsText("Noch 1 für dich");
            inspect(visitor, "shop-with-offers");

            visitor.page.tap("[data-item=browser-offer] .buy");
            visitor.sees("[data-item=browser-offer].over .buy").isDisabled();
            visitor.sees("[data-item=browser-offer] .terms").hasText("Nicht mehr im Angebot");
            add("settings/shop/browser-late", "{kind: 'bundle', price: 5, limit: 1, contents: {lives: 1}}");
            visitor.sees(".map .life-count").hasText("12");

            server.passTime(Duration.ofHours(1));
            visitor.page.clock().fastForward(Duration.ofHours(1).toMillis());
            visitor.sees("[data-kind=special] [data-item=refill] .buy").hasText("400");
            visitor.sees("[data-item=browser-late]").hasCount(0);
        }
    }

    @Test
    void aPlayerWithNoLivesIsLedToThoseInTheInboxAndIsSoldNoRefillWhileTheyLast() {
        server.give(player, "lives", -5);
        try (RemoteCalendar calendar = new RemoteCalendar(server);
                Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            Stream.of("coins: 5", "coins: 7", "unlimitedLives: 30")
                    .forEach(contents -> calendar.gift(
                                    "{text: 'For you', contents: {" + contents + "}, " + calendar.hours(0, 1) + "}")
                            .ok());
            visitor.page.navigate("/#/lives");
            visitor.sees(".free-lives").isVisible();
            inspect(visitor, "lives-in-the-inbox");
            visitor.page.tap(".free-lives");
            visitor.sees(".message").hasCount(3);
            inspect(visitor, "inbox-waiting");

            visitor.page.tap(".claim-all");
            visitor.sees(".inbox-panel .status").containsText("You have 212 coins");
            visitor.page.tap(".message:not(.claimed) .claim");
            visitor.sees("body").hasClass(Pattern.compile("unlimited-lives"));

            visitor.page.navigate("/#/shop");
            visitor.sees("[data-item=refill] .buy").isDisabled();
        }
    }

    @Test
    void aCodeIsReachedFromAShopThatFailedToLoadAndPaysOnceThoughItsAnswerIsLost() {
        add("codes/BROWSER-CODE", "{contents: {coins: 25}, limit: 10}");
        try (Visitor visitor = german()) {
            visitor.page.route("**/parts/events/script.js", Route::abort);
            visitor.page.navigate("/#/shop");
            visitor.page.tap(".waiting .button");
            visitor.page.tap(".shop [data-route='/redeem']");

            redeem(visitor, "no-such-code", "gibt es nicht");
            inspect(visitor, "code-refused");
            visitor.losesAnswers("me/codes", 1);
            redeem(visitor, " browser-code ", "25");
            redeem(visitor, "Browser-Code", "schon eingelöst");
            visitor.sees(".map .coins").hasText(String.valueOf(Client.PURSE + 25));
        }
    }

    @Test
    void onlyAnAdminSeesAPreviewAndCanBuyNothingInIt() {
        Instant from = now().plus(Duration.ofDays(3)).truncatedTo(ChronoUnit.HOURS);
        add("events/browser-preview", "{%s, from: '%s', until: '%s'}".formatted(QUEST, from, from.plusSeconds(7200)));
        String address = "/#/preview/" + from.toString().substring(0, 16).replaceAll("[T:]", "-") + "-5";
        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).signedInAs(player)) {
            visitor.page.navigate(address);
            visitor.sees(".preview .status").containsText("Only an admin");

            visitor.signedInAs(admin).page.reload();
            visitor.sees(".preview .quest .time-left").hasText("2 h 0 min left");
            visitor.page.click("[data-tab=shop]");
            visitor.sees("[data-item=hammer] .buy").isDisabled();
            inspect(visitor, "preview");
        }
    }

    private static void redeem(Visitor visitor, String code, String outcome) {
        visitor.page.fill(".code-panel input", code);
        visitor.page.keyboard().press("Enter");
        visitor.sees(".outcome").containsText(outcome);
    }

    private static void inspect(Visitor visitor, String name) {
        visitor.inspect(name);
        assertThat(Layout.faultsOnPhones(visitor.page)).as(name).isEmpty();
    }

    private Visitor german() {
        return Visitor.speaking("de", browser, server.address()).signedInAs(player);
    }

    private void addForAnHour(String path, String keys) {
        add(path, "{%s, from: '%s', until: '%s'}".formatted(keys, now(), now().plus(Duration.ofHours(1))));
    }

    private void add(String path, String document) {
        admin.put("admin/" + path, document).ok();
        added.add("admin/" + path);
    }

    private Instant now() {
        return server.bean(Clock.class).instant().truncatedTo(ChronoUnit.SECONDS);
    }
}
