package dev.gemfall.server.standing.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class LeaderboardsTest {
    private final TestServer server;
    private final Client player;
    private final String level;

    LeaderboardsTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        level = server.addLevel(player, "{collect: '0:3'}");
    }

    @Test
    void ranksAgreeWithCountingOnEveryPageAndAroundEveryPlayerThroughTies() {
        Random random = new Random(1);
        List<Client> players = IntStream.range(0, 30)
                .mapToObj(i -> server.stranger().asGuest())
                .toList();
        Map<Client, Integer> bestInOrderOfArrival = new LinkedHashMap<>();
        for (int win = 0; win < 70; win++) {
            Client winner = players.get(random.nextInt(players.size()));
            int score = List.of(0, 5, 1023, 1024, 1025, 2048, 70_000, Integer.MAX_VALUE)
                    .get(random.nextInt(win % 9 == 0 ? 8 : 6));
            record(winner, score);
            if (score > bestInOrderOfArrival.getOrDefault(winner, -1)) {
                bestInOrderOfArrival.remove(winner);
                bestInOrderOfArrival.put(winner, score);
            }
        }
        List<Client> order = bestInOrderOfArrival.keySet().stream()
                .sorted(Comparator.comparing(bestInOrderOfArrival::get).reversed())
                .toList();
        List<String> expected = order.stream()
                .map(each -> {
                    int score = bestInOrderOfArrival.get(each);
                    long above = bestInOrderOfArrival.values().stream()
                            .filter(other -> other > score)
                            .count();
                    return (above + 1) + " " + each.get("me").ok().get("name").asString() + " " + score;
                })
                .toList();

        List<String> paged = new ArrayList<>();
        for (String next = "leaderboards/" + level + "?limit=4"; next != null; ) {
            JsonNode page = player.get(next).ok();
            paged.addAll(lines(page));
            next = page.get("next").stringValue();
        }
        assertThat(paged).isEqualTo(expected);
        for (int place = 0; place < order.size(); place++) {
            JsonNode around =
                    order.get(place).get("leaderboards/" + level + "/around-me").ok();
            assertThat(lines(around))
                    .isEqualTo(expected.subList(Math.max(0, place - 5), Math.min(order.size(), place + 6)));
            assertThat(around.at("/items/" + Math.min(place, 5) + "/me").asBoolean())
                    .isTrue();
        }
    }

    @Test
    void aWinRanksOnItsLevelAndOverallWithAReplayUntilItsPlayerOptsOut(Client other) {
        record(other, 1);
        RemoteGame game = RemoteGame.startRanked(player, level);
        JsonNode won = game.playRanked();
        JsonNode board = other.get("leaderboards/" + level).ok();
        assertThat(board.at("/items/0/score")).isEqualTo(won.at("/state/score"));
        assertThat(other.get("replays/" + board.at("/items/0/replay").asString())
                        .ok()
                        .get("state"))
                .isEqualTo(won.get("state"));
        assertThat(player.get("leaderboards/overall/around-me").ok().get("items"))
                .filteredOn(entry -> entry.get("me").asBoolean())
                .singleElement()
                .satisfies(mine -> assertThat(mine.get("score")).isEqualTo(won.at("/reward/stars")));

        player.put("me/ranked", "{ranked: false}").ok();
        assertThat(lines(other.get("leaderboards/" + level).ok()))
                .singleElement()
                .asString()
                .startsWith("1 ");
        assertThat(player.get("leaderboards/overall/around-me").ok().get("items"))
                .isEmpty();
        other.get("replays/" + game.id()).problem(404, "no_such_game");
        player.put("me/ranked", "{ranked: true}").ok();
        assertThat(other.get("leaderboards/" + level).ok()).isEqualTo(board);
    }

    @Test
    void anUnrankedWinEarnsItsStarsAndNoPlaceOnItsLevel() {
        RemoteGame game = RemoteGame.start(player, level);

        JsonNode won = game.sendAll(game.botInputs());

        assertThat(won.get("ranked").asBoolean()).isFalse();
        assertThat(won.get("draws")).isEmpty();
        assertThat(won.at("/reward/coins").asInt()).isPositive();
        assertThat(player.get("leaderboards/" + level).ok().get("items")).isEmpty();
        assertThat(player.get("leaderboards/overall/around-me").ok().get("items"))
                .isNotEmpty();
    }

    @Test
    void aLevelShowsOnlyTheScoresOfRevisionsThatPlayLikeTheCurrentOne(Client other) {
        RemoteLevel edited = RemoteLevel.published(server.admin(), "{name: 'Old', moves: 30, collect: '0:3'}");
        long first = edited.current().get("revision").asLong();
        server.enterScore(player, edited.id(), 100);

        publish(edited, "{name: 'New', moves: 30, collect: '0:3', gems: '0-5', stars: [50, 90], swapTime: 0.3}");
        assertThat(scoresOn(edited)).containsExactly(100);

        publish(edited, "{name: 'New', moves: 30, collect: '0:3', gems: '0-2'}");
        assertThat(scoresOn(edited)).isEmpty();
        server.enterScore(other, edited.id(), 9000);
        server.enterScore(player, edited.id(), 8000);
        assertThat(scoresOn(edited)).containsExactly(9000, 8000);

        edited.act("rollback", "{revision: " + first + "}").ok();
        assertThat(scoresOn(edited)).containsExactly(100);

        publish(edited, "{moves: 30, collect: '0:3', gems: '0, 1, 2'}");
        assertThat(scoresOn(edited)).containsExactly(9000, 8000);
    }

    private static void publish(RemoteLevel level, String document) {
        level.save(document).ok();
        level.act("publish", "{override: true}").ok();
    }

    private List<Integer> scoresOn(RemoteLevel level) {
        return player.get("leaderboards/" + level.id()).ok().findValues("score").stream()
                .map(JsonNode::asInt)
                .toList();
    }

    @Test
    void anUnknownBoardOrCursorIsRefused() {
        player.get("leaderboards/nowhere").problem(404, "no_such_level");
        player.get("leaderboards/overall?after=9999999999-1").problem(400, "invalid_request");
    }

    private void record(Client who, int score) {
        server.enterScore(who, level, score);
    }

    private static List<String> lines(JsonNode page) {
        return page.get("items")
                .valueStream()
                .map(entry -> entry.get("rank") + " " + entry.get("name").asString() + " " + entry.get("score"))
                .toList();
    }
}
