package dev.gemfall.server.liveops.calendar;

import static dev.gemfall.server.testing.RemoteCalendar.itemOf;
import static dev.gemfall.server.testing.RemoteCalendar.seenBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class PlanningTest {
    private static final String QUEST = "kind: 'quest', counts: 'wins', milestones: [{at: 1, contents: {coins: 5}}]";

    private final TestServer server;
    private final Client player;

    @AutoClose
    private final RemoteCalendar calendar;

    PlanningTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        calendar = new RemoteCalendar(server);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            until: '2020-01-01T00:00:00Z'                                         | until
            from: 'next friday'                                                   | from
            from: '2027-02-01T00:00:00'                                           | from
            until: '+99999-01-01T00:00:00Z'                                       | until
            repeat: 'daily'                                                       | until
            repeat: 'monthly'                                                     | repeat
            repeatUntil: '9000-01-01T00:00:00Z'                                   | repeatUntil
            kind: 'raffle'                                                        | kind
            name: ' '                                                             | name
            fromLevel: 0                                                          | fromLevel
            counts: 'boxes'                                                       | counts
            milestones: []                                                        | milestones
            milestones: [{at: 1, contents: {}}]                                   | milestones[0].contents
            milestones: [{at: 1, contents: {hamer: 1}}]                           | milestones[0].contents.hamer
            milestones: [{at: 1, contents: {coins: 9999999999}}]                  | milestones[0].contents.coins
            milestones: [{at: 1, contents: {unlimitedLives: 43201}}]              | milestones[0].contents.unlimitedLives
            milestones: [{at: 1, contents: {'set:nothing': 1}}]                   | milestones[0].contents.set:nothing
            milestones: [{at: 2, contents: {dice: 1}}, {at: 2, contents: {dice: 1}}] | milestones[1].at
            prices: {hammer: 1}                                                   | prices
            """)
    void aBadQuestIsRefusedWithItsPathAndStaysAsItWas(String keys, String path) {
        String quest = calendar.event(QUEST + ", " + calendar.hours(-1, 30));
        JsonNode before = server.admin().get("admin/events/" + quest).ok();

        assertThat(pathsOf(calendar.edit(quest, keys))).containsExactly(path);
        assertThat(server.admin().get("admin/events/" + quest).ok()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            kind: 'sale', prices: {hamer: 5}                                                        | prices.hamer
            kind: 'sale', prices: {hammer: 150}                                                     | prices.hammer
            kind: 'sale', prices: {hammer: 0}                                                       | prices.hammer
            kind: 'sale'                                                                            | prices
            kind: 'cup', prizes: [{upTo: 51, contents: {dice: 1}}]                                  | prizes[0].upTo
            kind: 'cup', prizes: [{upTo: 3, contents: {dice: 1}}, {upTo: 1, contents: {dice: 9}}]   | prizes[1].upTo
            """)
    void soIsABadSaleOrCup(String keys, String path) {
        assertThat(pathsOf(calendar.put(
                        "admin/events/bad", "{name: 'Bad', %s, %s}".formatted(calendar.hours(1, 2), keys))))
                .containsExactly(path);
    }

    @Test
    void twoSalesOfOneItemMayNotOverlapEvenInALaterRound() {
        String daily = calendar.event("kind: 'sale', prices: {hammer: 90}, repeat: 'daily', " + calendar.hours(1, 2));
        String other = calendar.event("kind: 'sale', prices: {hammer: 80, dice: 50}, " + calendar.hours(3, 24));

        Answer refused = calendar.edit(other, calendar.hours(240, 243));

        assertThat(pathsOf(refused)).containsExactly("prices.hammer");
        assertThat(refused.response().body()).contains(daily);
    }

    @Test
    void anEventIsEndedForGoodAndOnlyOnceItHasBegun() {
        String quest = calendar.event(QUEST + ", repeat: 'daily', " + calendar.hours(1, 20));
        String end = "admin/events/" + quest + "/end";
        Client admin = server.admin().overwriting();
        admin.post(end, Map.of()).problem(409, "not_running");
        server.passTime(Duration.ofHours(2));
        assertThat(seenBy(player, quest).get("repeat").asString()).isEqualTo("daily");

        admin.post(end, Map.of()).ok();

        assertThat(seenBy(player, quest).isMissingNode()).isTrue();
        server.passTime(Duration.ofDays(1));
        assertThat(seenBy(player, quest).isMissingNode()).isTrue();
        admin.post(end, Map.of()).problem(409, "not_running");
        assertThat(admin.get("admin/audit?subject=events/" + quest).ok().findValues("action"))
                .extracting(JsonNode::asString)
                .containsExactly("event.end", "setting.add");
    }

    @Test
    void thePreviewIsWhatAPlayerWillBeShown() {
        String sale = calendar.event("kind: 'sale', prices: {hammer: 90}, fromLevel: 3, " + calendar.hours(1, 2));
        calendar.event(QUEST + ", " + calendar.hours(1, 3));
        Instant then = calendar.in(Duration.ofMinutes(90));
        assertThat(server.admin()
                        .get("admin/calendar/preview?level=2&at=" + then)
                        .ok()
                        .get("events"))
                .hasSize(1);
        JsonNode preview =
                server.admin().get("admin/calendar/preview?level=3&at=" + then).ok();

        server.bringTo(player, 3);
        calendar.moveTo(then);

        assertThat(seenBy(player, sale).isMissingNode()).isFalse();
        assertThat(withoutCountdowns(player.get("events").ok().get("items")))
                .isEqualTo(withoutCountdowns(preview.get("events")));
        assertThat(withoutCountdowns(player.get("shop").ok().get("items")))
                .isEqualTo(withoutCountdowns(preview.get("shop")));
    }

    @Test
    void anExportBringsItsEventsBackAndWarnsOfThoseThatItLacks() {
        String quest = calendar.event(QUEST + ", " + calendar.hours(-1, 1));
        JsonNode events = server.admin().get("admin/export").ok().at("/settings/events");
        server.admin().overwriting().delete("admin/events/" + quest).ok();
        String later = calendar.event(QUEST + ", " + calendar.hours(-1, 1));

        JsonNode imported = server.admin()
                .post(
                        "admin/imports",
                        Map.of("format", FileFormats.EXPORT, "levels", List.of(), "settings", Map.of("events", events)))
                .ok();

        assertThat(imported.get("warnings").toString()).contains("The event " + later + " is not in the file");
        assertThat(itemOf(player.get("events"), quest).get("kind").asString()).isEqualTo("quest");
    }

    @Test
    void theCalendarsRangeIsBounded() {
        String route = "admin/calendar?from=2027-01-01T00:00:00Z&until=";

        server.admin().get(route + "2027-03-04T00:00:00Z").ok();
        server.admin().get(route + "2027-03-04T00:00:01Z").problem(400, "invalid_request");
        server.admin().get(route + "tomorrow").problem(400, "invalid_request");
    }

    private static List<JsonNode> withoutCountdowns(JsonNode items) {
        return items.valueStream()
                .<JsonNode>map(item -> ((ObjectNode) item).without("endsIn"))
                .toList();
    }

    private static List<String> pathsOf(Answer refusal) {
        return refusal.problem(422, "bad_setting").findValues("path").stream()
                .map(JsonNode::asString)
                .toList();
    }
}
