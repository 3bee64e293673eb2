package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@BrowserTest
class AdminCalendarIT {
    private static final String NEWS = "<b>Sorry</b> for the outage";

    private final Browser browser;
    private final TestServer server;
    private final LocalDate today;
    private final YearMonth month;

    AdminCalendarIT(Browser browser, TestServer server) {
        this.browser = browser;
        this.server = server;
        today = LocalDate.ofInstant(server.bean(Clock.class).instant(), ZoneOffset.UTC);
        month = YearMonth.from(today).plusMonths(1);
    }

    @AfterEach
    void tidy() {
        Client admin = server.admin().overwriting();
        Map.of("events", "id", "codes", "code", "gifts", "id", "releases", "level")
                .forEach((list, key) -> {
                    for (JsonNode item : items(list)) {
                        admin.delete("admin/" + list + "/" + item.get(key).asString());
                    }
                });
        admin.delete("admin/settings/shop/spring-pack");
    }

    @Test
    void anAdminSetsUpNextMonth() {
        RemoteLevel draft =
                RemoteLevel.draft(server.admin(), "{name: 'Spring Level', gems: '0-3', moves: 30, collect: '0:3'}");
        try (Visitor admin = admin("calendar/" + month.minusMonths(1))) {
            Page page = admin.page;
            page.click(".month .next");
            addQuest(admin);
            addCupAndSale(admin);
            addOfferAndCode(admin);
            sendGift(admin);
            begin(admin, 22, "release");
            page.selectOption("dialog select", draft.id());
            save(admin);

            assertThat(items("calendar?from=" + midnight(1) + "&until=" + midnight(28)))
                    .extracting(item ->
                            item.get("kind").asString() + " " + item.get("name").asString() + " "
                                    + item.get("from").asString())
                    .containsExactlyInAnyOrder(
                            "quest Box Week " + midnight(2),
                            "cup Spring Cup " + midnight(9),
                            "cup Spring Cup " + midnight(16),
                            "sale Weekend " + midnight(13),
                            "offer Spring Pack " + midnight(15),
                            "code SPRING " + midnight(17),
                            "gift " + NEWS + " " + midnight(20),
                            "release Spring Level " + midnight(22));
            admin.sees(".entry[data-kind=gift] b").hasText(NEWS);
            admin.inspect("admin-calendar");
            page.click(".entry[data-kind=sale]");
            admin.sees(".preview-link").hasAttribute("href", "./#/preview/" + month.atDay(13) + "-00-00-1");
            page.click("dialog .cancel");
            page.setViewportSize(360, 1500);
            admin.inspect("admin-calendar-phone");

            page.click(".entry[data-kind=release]");
            admin.sees(".scheduled b").containsText("22 ");
            page.click(".call-off");
            save(admin);
            admin.sees(".scheduled").isHidden();
            assertThat(items("releases")).isEmpty();
            page.click(".publish");
            page.fill("dialog [name=at]", month.atDay(23) + "T09:30");
            admin.sees("dialog .submit").hasText("Schedule");
            save(admin);
            assertThat(draft.current().get("publishAt").asString()).isEqualTo(month.atDay(23) + "T09:30:00Z");
        }
    }

    @Test
    void anAdminEndsAnEventEarlyByTheServersClockAndDeletesIt() {
        String quest = """
                {"kind": "quest", "name": "Wins", "from": "%sT00:00:00Z", "until": "%sT00:00:00Z", "repeat": "daily",
                 "counts": "wins", "milestones": [{"at": 1, "contents": {"coins": 5}}]}""";
        server.admin()
                .put("admin/events/wins", Client.json(quest.formatted(today.minusDays(1), today)))
                .ok();
        try (Visitor admin = Visitor.onPhone(browser, server.address()).signedInAs(server.admin())) {
            admin.page.clock().setFixedTime("2020-01-01T00:00:00Z");
            admin.page.navigate("/admin#/calendar/events");
            admin.sees("tbody .state").hasText("Running");
            admin.inspect("admin-calendar-events-phone");
            admin.page.click("tbody button");
            admin.page.click("dialog .end");
            admin.page.click("dialog .submit.danger");
            admin.sees("dialog").hasCount(0);
            assertThat(server.admin().get("admin/calendar/preview").ok().get("events"))
                    .isEmpty();
            admin.sees("tbody .state").not().hasText("Running");
            admin.page.click("tbody button");
            admin.page.click("dialog .delete");
            admin.page.click("dialog .submit.danger");
            admin.sees(".calendar-list .empty").isVisible();
            assertThat(items("events")).isEmpty();
        }
    }

    private void addQuest(Visitor admin) {
        admin.page.focus("[data-opens='" + month.atDay(1) + "']");
        admin.page.keyboard().press("ArrowRight");
        admin.page.keyboard().press("Enter");
        admin.page.click(".kind-choices [data-kind=quest]");
        fill(admin, "name", "Box Week");
        admin.page.selectOption("[data-key=counts] select", "box");
        admin.page.click(".add-row");
        fill(admin, "until", month.atDay(1) + "T00:00");
        admin.page.click("dialog .submit");
        admin.sees("[data-key=until] .field-fault").isVisible();
        admin.sees(".prize-row:last-child .group-fault").isVisible();
        admin.inspect("admin-calendar-quest");
        fill(admin, "until", month.atDay(9) + "T00:00");
        fill(admin, "milestones[2].contents.unlimitedLives", "30");
        admin.page.selectOption(".prize-row:last-child select", "set:sweets");
        save(admin);
        assertThat(event("box-week").at("/milestones/2"))
                .isEqualTo(Client.json("{\"at\": 20, \"contents\": {\"unlimitedLives\": 30, \"set:sweets\": 1}}"));
    }

    private void addCupAndSale(Visitor admin) {
        begin(admin, 9, "cup");
        fill(admin, "name", "Spring Cup");
        fill(admin, "id", "box-week");
        admin.page.selectOption("[data-key=repeat] select", "weekly");
        fill(admin, "repeatUntil", month.atDay(23) + "T00:00");
        admin.page.click("dialog .submit");
        admin.sees("[data-key=id] .field-fault").hasText("Another event has this id.");
        assertThat(event("box-week").get("kind").asString()).isEqualTo("quest");
        fill(admin, "id", "spring-cup");
        save(admin);

        begin(admin, 13, "sale");
        fill(admin, "name", "Weekend");
        fill(admin, "prices.hammer", "99");
        admin.inspect("admin-calendar-sale");
        save(admin);
        assertThat(event("weekend").get("prices")).isEqualTo(Client.json("{\"hammer\": 99}"));
    }

    private void addOfferAndCode(Visitor admin) {
        begin(admin, 15, "offer");
        fill(admin, "name", "Spring Pack");
        fill(admin, "price", "300");
        fill(admin, "contents.lives", "3");
        admin.inspect("admin-calendar-offer");
        save(admin);
        assertThat(server.admin()
                        .get("admin/settings/shop/spring-pack")
                        .ok()
                        .get("limit")
                        .asInt())
                .isEqualTo(1);

        begin(admin, 17, "code");
        admin.sees("[data-key=limit] input").hasValue("1000");
        admin.sees(".field-fault").hasCount(0);
        fill(admin, "code", "SPRING");
        save(admin);
    }

    private void sendGift(Visitor admin) {
        begin(admin, 20, "gift");
        admin.page.fill("[data-key=text] textarea", NEWS);
        fill(admin, "contents.coins", "100");
        admin.page.click("dialog .submit");
        admin.sees(".gift-message p").hasText(NEWS);
        assertThat(items("gifts")).isEmpty();
        admin.losesAnswers("admin/gifts", 1);
        admin.page.click("button:text('Send to all players')");
        admin.sees(".entry[data-kind=gift]").isVisible();
        assertThat(items("gifts")).hasSize(1);
    }

    private void begin(Visitor admin, int day, String kind) {
        admin.page.click("[data-opens='" + month.atDay(day) + "']");
        admin.page.click(".kind-choices [data-kind=" + kind + "]");
    }

    private static void fill(Visitor admin, String key, String value) {
        admin.page.fill("[data-key='" + key + "'] input", value);
    }

    private static void save(Visitor admin) {
        admin.page.click("dialog .submit");
        admin.sees("dialog").hasCount(0);
    }

    private String midnight(int day) {
        return month.atDay(day) + "T00:00:00Z";
    }

    private JsonNode event(String id) {
        return server.admin().get("admin/events/" + id).ok();
    }

    private JsonNode items(String list) {
        return server.admin().get("admin/" + list).ok().get("items");
    }

    private Visitor admin(String route) {
        Visitor admin = Visitor.atDesktop(browser, server.address()).signedInAs(server.admin());
        admin.page.setViewportSize(1280, 1000);
        admin.page.navigate("/admin#/" + route);
        return admin;
    }
}
