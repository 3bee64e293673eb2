package dev.gemfall.server.economy.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.web.limit.SwitchedRateLimits;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class CodesTest {
    private final TestServer server;
    private final Client player;

    @AutoClose
    private final RemoteCalendar calendar;

    CodesTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        calendar = new RemoteCalendar(server);
    }

    @Test
    void aCodeWorksInAnyCaseOnceForEachPlayer() {
        String code = code("limit: 5");
        Client retrying = player.with("Idempotency-Key", "one try");

        JsonNode redeemed =
                redeem(retrying, " " + code.toLowerCase(Locale.ROOT) + "\u00a0").ok();
        assertThat(redeem(retrying, " " + code.toLowerCase(Locale.ROOT) + "\u00a0")
                        .ok())
                .isEqualTo(redeemed);
        redeem(player, code).problem(409, "code_already_used");
        calendar.put("admin/codes/" + code, "{contents: {coins: 99}, limit: 9}").ok();
        redeem(player, code).problem(409, "code_already_used");

        assertThat(player.earned()).isEqualTo(25);
        assertThat(server.admin().get("admin/codes/" + code).ok().get("used").asInt())
                .isOne();
    }

    @Test
    void ofTwoHundredWhoRaceForItsLastUseOneGetsIt() {
        String code = code("limit: 2");
        redeem(player, code).ok();
        List<Client> racers =
                Stream.generate(() -> server.stranger().asGuest()).limit(200).toList();

        List<Answer> answers = AtOnce.times(racers.size(), index -> {
            Answer answer;
            do {
                answer = redeem(racers.get(index), code);
            } while (answer.status() == 503);
            return answer;
        });

        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .hasSize(199)
                .allSatisfy(answer -> answer.problem(409, "code_used_up"));
        assertThat(server.sql()
                        .sql(
                                "SELECT sum(amount) FROM ledger_entry, code WHERE code = upper(?) AND operation = 'code:' || code.id")
                        .param(code)
                        .query(Integer.class)
                        .single())
                .isEqualTo(50);
    }

    @Test
    void aCodeIsASecretUntilItsStartAndIsOverAtItsEnd(Client late) {
        String code = code("limit: 5, " + calendar.hours(1, 2));
        redeem(player, code).problem(404, "no_such_code");

        server.passTime(Duration.ofMinutes(61));
        redeem(player, code).ok();

        server.passTime(Duration.ofHours(1));
        redeem(late, code).problem(409, "code_expired");
    }

    @Test
    void guessingIsLimitedForAPlayerAndForAnAddress() {
        String code = code("limit: 5");
        List<Client> others =
                Stream.generate(() -> server.stranger().asGuest()).limit(8).toList();

        server.bean(SwitchedRateLimits.class).during(() -> {
            IntStream.range(0, 10)
                    .forEach(guess -> redeem(player, "guess " + guess).problem(404, "no_such_code"));
            redeem(player, code).problem(429, "rate_limited");
            redeem(others.get(0), code).ok();

            IntStream.range(0, 60).forEach(guess -> redeem(others.get(1 + guess / 10), "guess-" + guess));
            redeem(others.get(7), "another").problem(429, "rate_limited");
        });
    }

    @Test
    void aBadCodeIsRefusedWithItsPathsAndAnExistingOneNeedsItsVersion() {
        assertThat(calendar.put("admin/codes/no_way", "{contents: {hamer: 1}}")
                        .problem(422, "bad_setting")
                        .findValues("path"))
                .extracting(JsonNode::asString)
                .containsExactlyInAnyOrder("code", "limit", "contents.hamer");

        String route = "admin/codes/" + code("limit: 5");
        Answer seen = server.admin().get(route);
        server.admin().put(route, seen.ok()).problem(428, "version_required");
        server.admin().having(seen).put(route, seen.ok()).ok();
    }

    /** For 25 coins. */
    private String code(String keys) {
        String code = "Code-" + RemoteCalendar.newId();
        calendar.put("admin/codes/" + code, "{contents: {coins: 25}, " + keys + "}")
                .ok();
        return code;
    }

    private static Answer redeem(Client player, String code) {
        return player.post("me/codes", Map.of("code", code));
    }
}
