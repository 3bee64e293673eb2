package dev.gemfall.server.liveops.quest;

import static dev.gemfall.server.testing.RemoteCalendar.claim;
import static dev.gemfall.server.testing.RemoteCalendar.coinsSentTo;
import static dev.gemfall.server.testing.RemoteCalendar.inboxOf;
import static dev.gemfall.server.testing.RemoteCalendar.seenBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class QuestsTest {
    private final TestServer server;
    private final Client player;

    @AutoClose
    private final RemoteCalendar calendar;

    QuestsTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        calendar = new RemoteCalendar(server);
    }

    @Test
    void eachMilestoneSendsItsPrizeOnce() {
        String quest = quest("wins", 1, 3);

        RemoteGame first = win(newLevel());
        assertThat(seenBy(player, quest).get("lastGame").asString()).isEqualTo(first.id());
        assertThat(seenBy(player, quest).get("lastGain").asInt()).isOne();
        first.sendAll(first.botInputs());
        IntStream.range(0, 3).forEach(more -> win(newLevel()));

        assertThat(progress(quest)).isEqualTo(4);
        assertThat(coinsSentTo(player)).containsExactly(10, 30);
        JsonNode prize = inboxOf(player).get(0);
        assertThat(prize.get("text").asString()).isEqualTo("Spring: you reached 3.");
        int before = player.coins();
        assertThat(claim(player, prize).ok().get("claimed").asBoolean()).isTrue();
        claim(player, prize).ok();
        assertThat(player.coins()).isEqualTo(before + 30);
        claim(server.stranger().asGuest(), prize).problem(404, "no_such_message");
    }

    @Test
    void aWinCountsAMomentBeforeTheEndAndNotAMomentAfter(Client late) {
        String quest = quest("wins", 1);
        Instant end = Instant.parse(seenBy(player, quest).get("until").asString());
        RemoteGame inTime = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        RemoteGame tooLate = RemoteGame.start(late, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> moves = inTime.botInputs();
        tooLate.sendAll(moves.subList(0, moves.size() - 1));

        calendar.moveTo(end.minusSeconds(5));
        inTime.sendAll(moves);
        calendar.moveTo(end);
        tooLate.sendAll(moves);

        assertThat(seenBy(player, quest).isMissingNode()).isTrue();
        assertThat(coinsSentTo(player)).containsExactly(10);
        assertThat(late.earned()).isPositive();
        assertThat(coinsSentTo(late)).isEmpty();
    }

    @Test
    void aDailyQuestBeginsAnewEachDay() {
        String quest = quest("wins", 1);
        calendar.edit(quest, "repeat: 'daily'").ok();
        win(newLevel());

        server.passTime(Duration.ofHours(12));
        assertThat(seenBy(player, quest).isMissingNode()).isTrue();
        server.passTime(Duration.ofHours(12));
        assertThat(progress(quest)).isZero();
        win(newLevel());

        assertThat(coinsSentTo(player)).containsExactly(10, 10);
    }

    @Test
    void winningALevelAgainAddsOnlyItsNewStars() {
        String wins = quest("wins", 9);
        String gems = quest("gems", 9999);
        String stars = quest("stars", 9);
        String level = server.addLevel(player, "{gems: '0-3', moves: 30, collect: '0:3', stars: [1, 2]}");
        server.sql()
                .sql("UPDATE progress SET stars = 1 WHERE player_id = ?")
                .param(player.id())
                .update();

        win(level);
        win(level);

        assertThat(Stream.of(wins, gems, stars).map(this::progress)).containsExactly(0, 0, 2);
    }

    @Test
    void gemsAreCountedByColourAndBonusesAsTheyAreMade() {
        List<String> quests = Stream.of("0", "gems", "bonuses", "box")
                .map(counter -> quest(counter, 9999))
                .toList();
        RemoteGame game = win(server.addLevel(player, """
                {gems: '10-13', bonuses: true, moves: 30, collect: 'box:1, 10:40',
                 tiles: ['. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . box . . .']}"""));
        JsonNode cleared = game.current().at("/state/cleared");
        int allGems = IntStream.range(10, 14)
                .map(gem -> cleared.get(String.valueOf(gem)).asInt())
                .sum();
        int bonuses = game.localNow().result().cleared().get("bonuses");

        assertThat(bonuses).isPositive();
        assertThat(quests.stream().map(this::progress))
                .containsExactly(cleared.get("10").asInt(), allGems, bonuses, 1);
    }

    @Test
    void thePoolCountsItsMerges() {
        String quest = quest("merges", 9999);
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        server.passTime(Duration.ofMinutes(5));
        game.sendAll(game.botInputs());

        assertThat(progress(quest))
                .isPositive()
                .isEqualTo(game.localNow().result().cleared().get("merges"));
    }

    @Test
    void aLossCountsWhatItClearedAndAnExtraDoesNotCountThatAgain() {
        String quest = quest("gems", 9999);
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, "{moves: 1, targetScore: 999999}"));
        game.playHint();
        assertThat(progress(quest)).isPositive();

        game.send(1, List.of(Client.json("{type: 'booster', booster: 'extra'}")))
                .ok();
        IntStream.range(0, 5).forEach(move -> game.playHint());

        int all = game.current()
                .at("/state/cleared")
                .valueStream()
                .mapToInt(JsonNode::asInt)
                .sum();
        assertThat(progress(quest)).isEqualTo(all);
        assertThat(seenBy(player, quest).get("lastGain").asInt()).isEqualTo(all);
    }

    @Test
    void aRoomCountsOnlyForThoseWhoPlayedTheirPart(Client friend, Client idler, Client latecomer) {
        String quest = quest("wins", 9);
        String level = server.addLevel(player, "{gems: '0-4', moves: 60, collect: '0:30'}");
        Stream.of(friend, idler, latecomer).forEach(other -> server.unlock(other, level));
        RemoteGame room = RemoteGame.openRoom(player, level);
        List<RemoteGame> playing = List.of(room, room.joinedBy(friend));
        room.joinedBy(idler);
        List<Map<String, Object>> moves = room.botInputs();
        int last = moves.size() - 1;
        IntStream.range(0, last)
                .forEach(move -> playing.get(move % 2)
                        .send(move, List.of(moves.get(move)))
                        .ok());
        JsonNode won =
                room.joinedBy(latecomer).send(last, List.of(moves.get(last))).ok();

        assertThat(won.at("/state/status").asString()).isEqualTo("won");
        assertThat(Stream.of(player, friend, idler, latecomer)
                        .map(seated -> seenBy(seated, quest).get("progress").asInt()))
                .containsExactly(1, 1, 0, 0);
    }

    @Test
    void aQuestOpensAtItsLevel() {
        String quest = quest("wins", 1);
        calendar.edit(quest, "fromLevel: 2").ok();
        assertThat(seenBy(player, quest).isMissingNode()).isTrue();

        win(RemoteGame.FIRST_LEVEL);
        assertThat(progress(quest)).isZero();
        win("morning-dew");
        assertThat(progress(quest)).isOne();
    }

    @Test
    void editingARunningQuestTakesNothingAndPaysNothingTwice() {
        String quest = quest("wins", 1, 5);
        win(newLevel());
        win(newLevel());

        calendar.edit(quest, calendar.hours(-5, 30) + ", " + milestones(2, 5)).ok();
        assertThat(progress(quest)).isEqualTo(2);
        assertThat(coinsSentTo(player)).containsExactly(10);

        calendar.edit(quest, milestones(1, 2, 3)).ok();
        assertThat(coinsSentTo(player)).hasSize(2);
        win(newLevel());
        assertThat(coinsSentTo(player)).hasSize(3).endsWith(30);
    }

    @Test
    void aQuestThatWasEndedOrDeletedByMistakeGoesOnWhereItWas() {
        String quest = quest("wins", 1, 2);
        JsonNode document = server.admin().get("admin/events/" + quest).ok();
        win(newLevel());

        server.admin()
                .overwriting()
                .post("admin/events/" + quest + "/end", Map.of())
                .ok();
        win(newLevel());
        server.admin().overwriting().delete("admin/events/" + quest).ok();
        assertThat(coinsSentTo(player)).containsExactly(10);

        calendar.put("admin/events/" + quest, document).ok();
        assertThat(progress(quest)).isOne();
        win(newLevel());
        assertThat(coinsSentTo(player)).containsExactly(10, 20);
    }

    @Test
    void playersWhoWinAtOnceAsARoundBeginsShareOneRound() {
        String quest = calendar.event("kind: 'quest', counts: 'wins', " + calendar.hours(1, 2) + ", " + milestones(1));
        List<RemoteGame> games = Stream.generate(
                        () -> RemoteGame.start(server.stranger().asGuest(), RemoteGame.FIRST_LEVEL))
                .limit(8)
                .toList();
        List<Map<String, Object>> moves = games.get(0).botInputs();
        server.passTime(Duration.ofMinutes(61));

        AtOnce.times(games.size(), index -> games.get(index).sendAll(moves));

        assertThat(games)
                .allSatisfy(game -> assertThat(
                                seenBy(game.player(), quest).get("progress").asInt())
                        .isOne());
    }

    @Test
    void moreEventsCostAWinNoMoreStatementsAndOtherMovesNone() {
        List<Integer> without = statementsOfAGame();
        quest("wins", 99);
        List<Integer> withOne = statementsOfAGame();
        IntStream.range(0, 10).forEach(more -> quest("gems", 99_999));

        assertThat(statementsOfAGame()).isEqualTo(withOne);
        assertThat(withOne.get(0)).isEqualTo(without.get(0));
    }

    /** Of the moves in its middle, and of the one that wins. */
    private List<Integer> statementsOfAGame() {
        Client newcomer = server.stranger().asGuest();
        newcomer.get("events").ok();
        RemoteGame game = RemoteGame.start(newcomer, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> moves = game.botInputs();
        int last = moves.size() - 1;
        game.send(0, moves.subList(0, 1)).ok();
        return List.of(
                server.statementsFor(() -> game.send(1, moves.subList(1, last)).ok()),
                server.statementsFor(
                        () -> game.send(last, moves.subList(last, last + 1)).ok()));
    }

    private String quest(String counts, int... milestones) {
        return calendar.event(
                "kind: 'quest', counts: '%s', %s, %s".formatted(counts, calendar.hours(-1, 1), milestones(milestones)));
    }

    /** Each gives ten coins for each of its count. */
    private static String milestones(int... counts) {
        return "milestones: "
                + IntStream.of(counts)
                        .mapToObj(at -> "{at: %d, contents: {coins: %d}}".formatted(at, 10 * at))
                        .toList();
    }

    private int progress(String quest) {
        return seenBy(player, quest).required("progress").asInt();
    }

    private String newLevel() {
        return server.addLevel(player, RemoteLevel.EASY);
    }

    private RemoteGame win(String level) {
        RemoteGame game = RemoteGame.start(player, level);
        assertThat(game.sendAll(game.botInputs()).at("/state/status").asString())
                .isEqualTo("won");
        return game;
    }
}
