package dev.gemfall.server.game.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class RoomsTest {
    private final TestServer server;
    private final Client ada;
    private final Client bo;
    private final RemoteGame room;

    RoomsTest(TestServer server, Client ada, Client bo) {
        this.server = server;
        this.ada = ada;
        this.bo = bo;
        room = RemoteGame.openRoom(ada, RemoteGame.FIRST_LEVEL);
    }

    @Test
    void aWinPaysEachPlayerOnceAndReturnsTheirLives() {
        room.playHint();
        RemoteGame late = room.joinedBy(bo);
        assertThat(List.of(ada.lives(), bo.lives())).containsOnly(4);

        List<Map<String, Object>> moves = room.botInputs();
        JsonNode won = playOn(late, moves, 1);
        JsonNode again = late.send(moves.size() - 1, moves.subList(moves.size() - 1, moves.size()))
                .ok();

        int coins = won.at("/reward/coins").asInt();
        assertThat(coins).isPositive();
        assertThat(List.of(
                        ada.earned(),
                        bo.earned(),
                        again.at("/reward/coins").asInt(),
                        room.current().at("/reward/coins").asInt()))
                .containsOnly(coins);
        assertThat(List.of(ada.lives(), bo.lives())).containsOnly(5);
        assertThat(bo.get("levels").ok().at("/items/1/unlocked").asBoolean()).isTrue();
        room.tryToJoin(guest()).problem(409, "room_closed");
    }

    @Test
    void aLevelThatHasPaidTogetherDoesNotPayAgainAlone() {
        playOn(room, room.botInputs(), 0);
        int paid = ada.earned();
        RemoteGame alone = RemoteGame.start(ada, RemoteGame.FIRST_LEVEL);

        assertThat(alone.sendAll(alone.botInputs()).at("/reward/coins").asInt()).isZero();
        assertThat(ada.earned()).isEqualTo(paid);
    }

    @Test
    void itsScoreAndStarsNeverRank() {
        playOn(room, room.botInputs(), 0);
        assertThat(ada.get("me/export").ok().get("rankings")).isEmpty();

        RemoteGame alone =
                RemoteGame.start(ada, ada.get("levels").ok().at("/items/1/id").asString());
        int stars = alone.sendAll(alone.botInputs()).at("/reward/stars").asInt();

        assertThat(ada.get("me").ok().get("stars").asInt()).isGreaterThan(stars);
        assertThat(server.sql()
                        .sql("SELECT score FROM ranking WHERE board = 'overall' AND player_id = ?")
                        .param(ada.id())
                        .query(Integer.class)
                        .single())
                .isEqualTo(stars)
                .isPositive();
    }

    @Test
    void fourSeatsGoToFourPlayersHoweverManyAskAtOnce() {
        List<Client> guests = Stream.generate(this::guest).limit(6).toList();

        List<Answer> answers = AtOnce.times(guests.size(), i -> room.tryToJoin(guests.get(i)));

        assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(200, 200, 200, 409, 409, 409);
        assertThat(guests).extracting(Client::lives).containsExactlyInAnyOrder(4, 4, 4, 5, 5, 5);
        assertThat(room.current().get("players").findValuesAsString("seat")).containsExactly("0", "1", "2", "3");
        assertThat(room.tryToJoin(ada).ok().get("seat").asInt()).isZero();
        assertThat(ada.lives()).isEqualTo(4);
    }

    @Test
    void joiningIsNoWayRoundALockedLevelOrHavingNoLife() {
        RemoteGame ahead = RemoteGame.openRoom(ada, server.addLevel(ada, "{moves: 9}"));

        assertThat(bo.get("rooms/" + ahead.invitation()).ok().get("unlocked").asBoolean())
                .isFalse();
        ahead.tryToJoin(bo).problem(403, "level_locked");
        bo.post("rooms", Map.of("level", ahead.started().get("levelId"))).problem(403, "level_locked");

        server.unlock(bo, ahead.started().get("levelId").asString());
        server.give(bo, "lives", -bo.lives());
        ahead.tryToJoin(bo).problem(409, "out_of_lives");
        assertThat(ahead.current().get("players")).hasSize(1);
    }

    @Test
    void onlyUntimedBoardsArePlayedTogether() {
        for (String level : List.of(RemoteGame.POOL_TUTORIAL, server.addLevel(ada, "{seconds: 60}"))) {
            ada.post("rooms", Map.of("level", level)).problem(409, "not_for_coop");
        }
        assertThat(ada.get("me").ok().at("/room/link").asString()).isEqualTo(room.invitation());
    }

    @Test
    void leavingCostsTheLifeOnceAnybodyHasMovedAndComingBackCostsNoOther() {
        RemoteGame bos = room.joinedBy(bo);
        bo.delete(bos.path()).ok();
        assertThat(bo.lives()).isEqualTo(5);
        bos.send(0, room.botInputs().subList(0, 1)).problem(422, "left_room");

        room.joinedBy(bo);
        room.playHint();
        bo.delete(bos.path()).ok();
        assertThat(bo.lives()).isEqualTo(4);

        room.joinedBy(bo);
        bo.delete(bos.path()).ok();
        playOn(room, room.botInputs(), 1);
        assertThat(bo.lives()).isEqualTo(4);
        assertThat(bo.earned()).isZero();
        assertThat(bo.get("me/games").ok().at("/items/0/status").asString()).isEqualTo("playing");
        bo.delete(bos.path() + "/link").problem(404, "no_such_game");
    }

    @Test
    void nobodyStakesALifeOnAGameThatIsLost() {
        String level = server.addLevel(ada, "{moves: 1, targetScore: 99999}");
        server.unlock(bo, level);
        RemoteGame lost = RemoteGame.openRoom(ada, level);
        lost.playHint();

        assertThat(bo.get("rooms/" + lost.invitation()).ok().get("open").asBoolean())
                .isFalse();
        lost.tryToJoin(bo).problem(409, "room_closed");
    }

    @Test
    void theRoomOutlastsItsCreatorAndEvenTheirAccount() {
        RemoteGame bos = room.joinedBy(bo);
        room.playHint();
        UUID creator = ada.id();

        ada.post("me/deletion", Map.of()).ok();

        assertThat(bos.current().get("inputs")).hasSize(1);
        assertThat(bos.current().get("players")).hasSize(1);
        assertThat(server.sql()
                        .sql("SELECT 1 FROM input_batch WHERE player_id = ?")
                        .param(creator)
                        .query()
                        .listOfRows())
                .isEmpty();
        assertThat(playOn(bos, room.botInputs(), 1).at("/reward/coins").asInt())
                .isPositive()
                .isEqualTo(bo.earned());

        bo.post("me/deletion", Map.of()).ok();
        guest().get("watch/" + room.invitation()).problem(404, "no_such_link");
    }

    @Test
    void aPlayerIsInOneRoomAndTheLastToLeaveClosesIt() {
        RemoteGame alone = RemoteGame.start(ada, RemoteGame.FIRST_LEVEL);

        RemoteGame other = RemoteGame.openRoom(bo, RemoteGame.FIRST_LEVEL).joinedBy(ada);

        assertThat(ada.get("me").ok().at("/room/game").asString()).isEqualTo(other.id());
        assertThat(alone.current().get("open").asBoolean()).isTrue();
        assertThat(ada.lives()).isEqualTo(3);
        room.tryToJoin(guest()).problem(409, "room_closed");
    }

    @Test
    void itsPlayersAloneMeetAgainInTheNextRoom() {
        room.joinedBy(bo);
        playOn(room, room.botInputs(), 0);
        Map<String, String> again = Map.of("level", RemoteGame.FIRST_LEVEL, "after", room.id());

        List<JsonNode> next =
                AtOnce.times(2, i -> (i == 0 ? ada : bo).post("rooms", again).ok());

        assertThat(next.get(0).get("id")).isEqualTo(next.get(1).get("id"));
        assertThat(next).extracting(game -> game.get("seat").asInt()).containsExactlyInAnyOrder(0, 1);
        guest().post("rooms", again).problem(404, "no_such_game");
    }

    @Test
    void aBoosterComesFromWhoeverUsesIt() {
        RemoteGame bos = room.joinedBy(bo);
        server.give(ada, "hammer", 1);
        server.give(bo, "hammer", 1 - bo.stock("hammer"));
        int adas = ada.stock("hammer");
        List<JsonNode> hammer = List.of(Client.json("{type: 'booster', booster: 'hammer', at: [3, 3]}"));

        bos.send(0, hammer).ok();
        bos.send(0, hammer).ok();
        bos.send(1, hammer).problem(422, "out_of_boosters");

        assertThat(List.of(ada.stock("hammer"), bo.stock("hammer"))).containsExactly(adas, 0);
    }

    @Test
    void anInvitationCannotBeGuessed() {
        List<String> links = Stream.generate(
                        () -> RemoteGame.openRoom(ada, RemoteGame.FIRST_LEVEL).invitation())
                .limit(40)
                .toList();

        // The tests' seeds never change, so nothing of a link comes from them. A bit stays the same once in 2^39 runs.
        assertThat(links).doesNotHaveDuplicates().allMatch(link -> link.matches("[0-9a-f]{32}"));
        assertThat(IntStream.range(0, 128))
                .allMatch(bit -> links.stream()
                                .map(link -> new BigInteger(link, 16).testBit(bit))
                                .distinct()
                                .count()
                        == 2);

        RemoteGame last = new RemoteGame(
                ada,
                ada.get("games/" + ada.get("me").ok().at("/room/game").asString())
                        .ok());
        String link = last.invitation();
        for (String guess : List.of(
                last.id(), last.id().replace("-", ""), link.substring(1), link.substring(0, 31) + "_", last.share())) {
            bo.get("rooms/" + guess).problem(404, "no_such_link");
            bo.put("rooms/" + guess + "/seat", Map.of()).problem(404, "no_such_link");
        }
        assertThat(bo.get("watch/" + last.share()).ok().toString()).doesNotContain(link);
    }

    private Client guest() {
        return server.stranger().asGuest();
    }

    private static JsonNode playOn(RemoteGame game, List<Map<String, Object>> moves, int from) {
        return IntStream.range(from, moves.size())
                .mapToObj(i -> game.send(i, moves.subList(i, i + 1)).ok())
                .reduce((a, b) -> b)
                .orElseThrow();
    }

    @Test
    void oneWhoLeavesAfterALossHasLostAndStaysInTheReplay(Client first, Client second) {
        String level = server.addLevel(first, "{moves: 1, targetScore: 99999}");
        server.unlock(second, level);
        RemoteGame lost = RemoteGame.openRoom(first, level);
        lost.joinedBy(second).playHint();

        first.post("rooms", Map.of("level", level, "after", lost.id())).ok();

        assertThat(first.get("me/games").ok().findValuesAsString("status")).containsExactly("playing", "lost");
        assertThat(second.get("replays/" + lost.id()).ok().get("players")).hasSize(2);
    }
}
