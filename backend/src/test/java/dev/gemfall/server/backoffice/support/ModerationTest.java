package dev.gemfall.server.backoffice.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.player.account.Bans;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class ModerationTest {
    private final TestServer server;
    private final Client support;
    private final Client player;
    private final String path;

    ModerationTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        support = Staff.member(server, "support");
        path = "admin/players/" + player.id();
    }

    @Test
    void aBanForATimeEndsWithThePlayersNextRequest() {
        String level = rankedLevel();
        String until = banForAnHour();
        assertThat(player.get("me").problem(403, "banned").get("until").asString())
                .isEqualTo(until);
        assertThat(support.get("leaderboards/" + level).ok().get("items")).isEmpty();

        server.passTime(Duration.ofHours(1));

        player.get("me").ok();
        assertThat(support.get("leaderboards/" + level).ok().get("items")).hasSize(1);
        assertThat(support.get(path).ok().get("banned").isNull()).isTrue();
    }

    @Test
    void aBanForSomeDaysIsTimedByTheServersClock() {
        support.put(path + "/ban", "{reason: 'Rude', days: 0}").problem(400, "invalid_request");
        support.put(path + "/ban", "{reason: 'Rude', days: 1, until: '2099-01-01T00:00:00Z'}")
                .problem(400, "invalid_request");
        support.put(path + "/ban", "{reason: 'Rude', days: 1}").ok();

        server.passTime(Duration.ofHours(23));
        player.get("me").problem(403, "banned");
        server.passTime(Duration.ofHours(1));
        player.get("me").ok();
    }

    @Test
    void orByTheTimerWhichLeavesLongerBansAlone(Client forGood) {
        String level = rankedLevel();
        banForAnHour();
        support.put("admin/players/" + forGood.id() + "/ban", "{reason: 'Threats'}")
                .ok();
        server.bean(Bans.class).liftAllServed();
        assertThat(support.get("leaderboards/" + level).ok().get("items")).isEmpty();

        server.passTime(Duration.ofHours(1));
        server.bean(Bans.class).liftAllServed();

        assertThat(support.get("leaderboards/" + level).ok().get("items")).hasSize(1);
        forGood.get("me").problem(403, "banned");
        support.put(path + "/ban", "{reason: 'Late', until: '2020-01-01T00:00:00Z'}")
                .problem(400, "invalid_request");
    }

    @Test
    void aBanThatHasEndedIsNotInTheExport() {
        banForAnHour();
        server.passTime(Duration.ofHours(2));

        JsonNode export = player.get("me/export").ok();

        assertThat(export.at("/player/banned").asBoolean()).isFalse();
        assertThat(export.at("/staffMeasures/banReason").isNull()).isTrue();
    }

    @Test
    void aBannedPlayerExportsAndDeletesTheirDataAlsoFromANewDevice() {
        String name = player.register().at("/player/name").asString();
        banForAnHour();
        JsonNode export = player.get("me/export").ok();
        assertThat(export.at("/player/name").asString()).isEqualTo(name);
        JsonNode ban = player.get("me").problem(403, "banned");
        assertThat(export.at("/staffMeasures/banReason")).isEqualTo(ban.get("reason"));
        assertThat(export.at("/staffMeasures/bannedUntil")).isEqualTo(ban.get("until"));
        player.post("auth/logout", "{}").ok();

        JsonNode refusal = server.stranger()
                .post("auth/login", Map.of("username", name, "password", Client.PASSWORD))
                .problem(403, "banned");
        Client again = server.stranger()
                .with("Authorization", "Bearer " + refusal.get("token").asString());

        again.get("me").problem(403, "banned");
        again.get("me/export").ok();
        again.post("me/deletion", "{password: 'a wrong password'}").problem(403, "wrong_password");
        again.post("me/deletion", Map.of("password", Client.PASSWORD)).ok();
        support.get(path).problem(404, "no_such_player");
    }

    @Test
    void supportExportsAndErasesAPlayerAndNothingOfThemIsLeftButTheirIdInTheLog() {
        String name = player.register().at("/player/name").asString();
        UUID id = player.id();
        player.with("Idempotency-Key", "first")
                .post("games", Map.of("level", RemoteGame.FIRST_LEVEL))
                .ok();
        rankedLevel();
        banForAnHour();
        ObjectNode whole = (ObjectNode) player.get("me/export").ok();
        assertThat(whole.propertyNames()).contains("codes", "nameReports");
        assertThat(server.admin().get(path + "/export").ok()).isEqualTo(whole);
        assertThat(support.get(path + "/export").ok()).isEqualTo(whole.without(List.of("codes", "nameReports")));

        support.delete(path).ok();

        player.get("me").problem(401, "not_signed_in");
        support.delete(path).problem(404, "no_such_player");
        assertThat(server.admin().get("admin/audit?subject=" + id).ok().findValuesAsString("action"))
                .containsExactly("player.erase", "player.export", "player.export", "player.ban");
        assertThat(tablesThatHold(id.toString())).containsExactly("audit_entry");
        assertThat(tablesThatHold(name)).isEmpty();
    }

    @Test
    void anAdminErasesStaffButNotThemselvesNorTheBuiltInAdmin() {
        Client admin = Staff.member(server, "admin");

        admin.delete("admin/players/" + support.id()).ok();
        admin.delete("admin/players/" + admin.id()).problem(409, "is_an_admin");
        admin.delete("admin/players/" + server.admin().id()).problem(403, "built_in_admin");
    }

    @Test
    void supportStrikesNoScoreOfTheStaff() {
        String game = server.enterScore(support, server.addLevel(support, RemoteLevel.EASY), 500);
        server.admin().put("admin/games/" + game + "/strike", "{}").ok();

        support.delete("admin/games/" + game + "/strike").problem(403, "is_staff");
        assertThat(support.get("admin/scores/struck").ok().findValuesAsString("game"))
                .contains(game);
    }

    @Test
    void aLinkLetsAGuestBackInOnceAndSignsOutTheLostBrowser() {
        UUID id = player.id();
        String replaced = link();
        JsonNode link = support.post(path + "/link", "{}").ok();
        String code = link.get("code").asString();
        assertThat(link.get("url").asString()).isEqualTo(server.address() + "/#/link/" + code);
        assertThat(tablesThatHold(code)).isEmpty();
        follow(replaced).problem(401, "wrong_credentials");
        player.get("me").ok();

        List<Answer> answers = AtOnce.times(4, any -> follow(code));

        assertThat(answers)
                .filteredOn(answer -> answer.status() == 200)
                .singleElement()
                .satisfies(answer -> assertThat(server.stranger()
                                .with(
                                        "Authorization",
                                        "Bearer " + answer.ok().get("token").asString())
                                .id())
                        .isEqualTo(id));
        player.get("me").problem(401, "not_signed_in");
    }

    @Test
    void aLinkLastsThreeDaysAndOpensNoRegisteredAccount() {
        String old = link();
        server.passTime(Duration.ofDays(3));
        follow(old).problem(401, "wrong_credentials");

        String code = link();
        player.register();
        follow(code).problem(401, "wrong_credentials");
        support.post(path + "/link", "{}").problem(409, "already_registered");
    }

    @Test
    void aNameIsFoundAmongOlderPlayersInAnyScriptByOneCharacterOrMore() {
        server.sql().sql("""
                INSERT INTO player (id, name, created_at)
                SELECT gen_random_uuid(), CASE n WHEN 2500 THEN '王小明 🌹' ELSE 'Filler' END, now() - n * interval '1 day'
                FROM generate_series(1, 2500) n""").update();
        try {
            for (String words : List.of("明", "小明", "王小明", "明 🌹")) {
                assertThat(support.get("admin/players?q=" + URLEncoder.encode(words, StandardCharsets.UTF_8))
                                .ok()
                                .findValuesAsString("name"))
                        .containsExactly("王小明 🌹");
            }
        } finally {
            server.sql()
                    .sql("DELETE FROM player WHERE name IN ('Filler', '王小明 🌹')")
                    .update();
        }
    }

    private String link() {
        return support.post(path + "/link", "{}").ok().get("code").asString();
    }

    private Answer follow(String code) {
        return server.stranger().post("auth/link", Map.of("code", code));
    }

    private String rankedLevel() {
        String level = server.addLevel(player, RemoteLevel.EASY);
        RemoteGame.startRanked(player, level).playRanked();
        return level;
    }

    private String banForAnHour() {
        String until = server.bean(Clock.class)
                .instant()
                .plus(Duration.ofHours(1))
                .truncatedTo(ChronoUnit.SECONDS)
                .toString();
        support.put(path + "/ban", Map.of("reason", "A rude name", "until", until))
                .ok();
        return until;
    }

    private List<String> tablesThatHold(String text) {
        return server
                .sql()
                .sql("SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> server.sql()
                        .sql("SELECT EXISTS (SELECT FROM " + table + " AS stored WHERE strpos(stored::text, ?) > 0)")
                        .param(text)
                        .query(Boolean.class)
                        .single())
                .toList();
    }
}
