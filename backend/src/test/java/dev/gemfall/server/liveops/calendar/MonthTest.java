package dev.gemfall.server.liveops.calendar;

import static dev.gemfall.server.testing.RemoteCalendar.claim;
import static dev.gemfall.server.testing.RemoteCalendar.inboxOf;
import static dev.gemfall.server.testing.RemoteCalendar.itemOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.process.schedule.CleanUpScheduler;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A new server with its own calendar, on which an admin plans a month and then touches nothing. */
class MonthTest {
    private static final Instant MARCH = Instant.parse("2027-03-01T00:00:00Z");

    private static TestServer server;

    @BeforeAll
    static void start() throws IOException {
        server = TestServer.with(Map.of("gemfall.lives.enabled", "false", "gemfall.calendar.every", "50ms"));
        moveTo(MARCH.minus(Duration.ofDays(3)));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void theStarterCalendarOpensAPieceAtATimeAndNeverEnds() {
        List<Integer> pieces = IntStream.of(13, 14, 17, 20, 21, 24)
                .mapToObj(level -> {
                    JsonNode seen = server.admin()
                            .get("admin/calendar/preview?at=2090-05-05T05:05:05Z&level=" + level)
                            .ok();
                    return seen.get("events").size()
                            + (seen.get("shop").toString().contains("starter-pack") ? 1 : 0);
                })
                .toList();

        assertThat(pieces).containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void theBotsFindTheCampaignsHardLevels() {
        LevelDifficulties difficulties = server.bean(LevelDifficulties.class);
        List<ListedLevel> levels = server.bean(LevelCatalogue.class).list().ofMode("match");
        List<Long> revisions = Stream.of(levels.get(0), levels.get(79))
                .map(ListedLevel::revisionId)
                .toList();

        revisions.forEach(difficulties::rate);

        assertThat(revisions).map(difficulties::of).containsExactly(Difficulty.NORMAL, Difficulty.VERY_HARD);
    }

    @Test
    void eachThingBeginsAndEndsOnTimeAndEveryPrizeComesOnceThoughNothingRunsInTheSecondWeek() {
        List<String> levels = Stream.generate(() ->
                        RemoteLevel.published(server.admin(), RemoteLevel.EASY).id())
                .limit(31)
                .toList();
        String released = planMarch();
        Client player = server.stranger().asGuest();
        server.bringTo(player, 81);
        Map<String, List<Integer>> daysSeen = new TreeMap<>();

        for (int day :
                IntStream.rangeClosed(1, 32).filter(day -> day < 7 || day > 14).toArray()) {
            moveTo(MARCH.plus(Duration.ofDays(day - 1)).plusSeconds(1));
            seenBy(player)
                    .forEach(thing -> daysSeen.computeIfAbsent(thing, any -> new ArrayList<>())
                            .add(day));
            if (day < 32) {
                RemoteGame.startRanked(player, levels.get(day < 7 ? day - 1 : day - 9))
                        .playRanked();
            }
            if (day == 19) {
                player.get("levels/" + released).problem(404, "no_such_level");
                player.post("me/codes", "{code: 'spring'}").ok();
            }
            server.bean(CleanUpScheduler.class).run();
            inboxOf(player).forEach(message -> claim(player, message).ok());
        }

        assertThat(daysSeen.get("weekend")).containsExactly(6, 20, 21, 27, 28);
        assertThat(daysSeen.get("spring-pack")).containsExactly(15, 16);
        assertThat(daysSeen.get("march")).hasSize(23).doesNotContain(32);
        assertThat(daysSeen.get("daily-wins")).hasSize(24);
        assertThat(coinsFor(player, "quest")).containsExactly(1000, 2000);
        assertThat(coinsFor(player, "cup"))
                .as("three whole weeks; in the fifth, three wins are not paid yet")
                .containsExactly(600, 600, 600);
        assertThat(coinsFor(player, "gift")).containsExactly(7);
        assertThat(coinsFor(player, "code")).containsExactly(9);
        while (player.get("levels/" + released).status() == 404) {
            assertThat(server.bean(Clock.class).instant())
                    .as("the time, while waiting for the release")
                    .isBefore(MARCH.plus(Duration.ofDays(31)).plusSeconds(60));
        }
        assertThat(server.sql()
                        .sql("SELECT min(ends_at) FROM event_round")
                        .query(OffsetDateTime.class)
                        .single())
                .as("the oldest round kept")
                .isAfter("2027-03-07T00:00:00Z");
    }

    /** Gives the id of the level that is to come out. */
    private static String planMarch() {
        Client admin = server.admin();
        admin.put(
                        "admin/events/weekend",
                        "{kind: 'sale', name: 'Weekend', prices: {hammer: 99}, from: '2027-03-06T00:00:00Z', until: '2027-03-08T00:00:00Z', repeat: 'weekly', repeatUntil: '2027-04-01T00:00:00Z'}")
                .ok();
        admin.put("admin/events/march", """
                {kind: 'quest', name: 'March', from: '2027-03-01T00:00:00Z', until: '2027-04-01T00:00:00Z', counts: 'wins',
                 milestones: [{at: 3, contents: {coins: 1000}}, {at: 23, contents: {coins: 2000}}, {at: 24, contents: {coins: 3000}}]}""").ok();
        admin.put(
                        "admin/settings/shop/spring-pack",
                        "{price: 50, contents: {hammer: 1}, limit: 1, from: '2027-03-13T00:00:00Z', until: '2027-03-17T00:00:00Z'}")
                .ok();
        admin.put("admin/codes/SPRING", "{contents: {coins: 9}, limit: 100, from: '2027-03-19T00:00:00Z'}")
                .ok();
        admin.with("Idempotency-Key", "march")
                .post("admin/gifts", "{text: 'Happy spring', contents: {coins: 7}, from: '2027-03-10T00:00:00Z'}")
                .ok();
        JsonNode chapter = admin.post(
                        "admin/chapters",
                        "{name: 'Meadow', at: '2027-03-20T00:00:00Z', levels: [" + RemoteLevel.EASY + "]}")
                .ok();
        JsonNode planned = admin.get("admin/calendar?from=2027-03-01T00:00:00Z&until=2027-04-01T00:00:00Z")
                .ok()
                .get("items");
        assertThat(planned.valueStream()
                        .collect(
                                Collectors.groupingBy(entry -> entry.get("kind").asString(), Collectors.counting())))
                .isEqualTo(Map.of(
                        "quest",
                        3 * 31 + 1L,
                        "cup",
                        5L,
                        "sale",
                        4L,
                        "offer",
                        1L,
                        "code",
                        1L,
                        "gift",
                        1L,
                        "release",
                        1L));
        return chapter.at("/levels/0").asString();
    }

    private static Stream<String> seenBy(Client player) {
        assertThat(itemOf(player.get("shop"), "hammer").get("price").asInt())
                .isEqualTo(RemoteCalendar.seenBy(player, "weekend").isMissingNode() ? 900 : 99);
        return Stream.of("events", "shop")
                .flatMap(route -> player.get(route).ok().get("items").valueStream())
                .map(item -> item.get("id").asString());
    }

    private static List<Integer> coinsFor(Client player, String reason) {
        return server.sql()
                .sql(
                        "SELECT amount FROM ledger_entry WHERE player_id = ? AND reason = ? AND asset = 'coins' ORDER BY id")
                .params(player.id(), reason)
                .query(Integer.class)
                .list();
    }

    /** Over a longer time, the server counts as having been down. */
    private static void moveTo(Instant moment) {
        Duration time = Duration.between(server.bean(Clock.class).instant(), moment);
        if (time.compareTo(Duration.ofDays(2)) > 0 || time.isNegative()) {
            server.setClockBy(time);
        } else {
            server.passTime(time);
        }
    }
}
