package dev.gemfall.server.game.payout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class StartingBonusesTest {
    private static final String EASY = "{gems: '0-3', moves: 30, collect: '0:60', bonuses: true}";
    private static final String HOPELESS = "{gems: '0-4', moves: 1, targetScore: 99999, bonuses: true}";
    private static final Map<String, Object> ROCKET = Map.of("type", "bonus", "bonus", "rocket");
    private static final Map<String, Object> BOMB = Map.of("type", "bonus", "bonus", "bomb");

    private final TestServer server;
    private final Client player;

    StartingBonusesTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    private static Map<String, Object> free(String bonus) {
        return Map.of("type", "bonus", "bonus", bonus, "free", true);
    }

    /** {@link TestServer#addLevel} opens a level as if it had been won, which no first try can follow. */
    private String newLevel(String document) {
        String id = server.addLevel(player, document);
        server.sql()
                .sql("INSERT INTO begun_level SELECT player_id, level_id FROM progress WHERE level_id = ?")
                .param(id)
                .update();
        server.sql().sql("DELETE FROM progress WHERE level_id = ?").param(id).update();
        return id;
    }

    private RemoteGame start(String document) {
        return RemoteGame.start(player, newLevel(document));
    }

    private static String finish(RemoteGame game) {
        while (game.current().at("/state/status").asString().equals("playing")) {
            game.playHint();
        }
        return game.current().at("/state/status").asString();
    }

    private void win(int levels) {
        for (int level = 0; level < levels; level++) {
            RemoteGame game = start(RemoteLevel.EASY);
            game.sendAll(game.botInputs());
        }
    }

    private int streak() {
        return player.get("me").ok().get("streak").asInt();
    }

    @Test
    void aBonusIsPaidOnceLoggedAndReplayed() {
        player.buy("rocket", 100).ok();
        RemoteGame game = start(EASY);

        game.send(0, List.of(ROCKET)).ok();
        game.send(0, List.of(ROCKET)).ok();

        assertThat(player.stock("rocket")).isZero();
        assertThat(game.current().get("rulesVersion").asInt()).isEqualTo(2);
        assertThat(game.localNow().hash())
                .isEqualTo(game.current().at("/state/hash").asString())
                .isNotEqualTo(game.local().hash());
        assertThat(finish(game)).isEqualTo("won");
        assertThat(player.stock("rocket")).isZero();
    }

    @Test
    void aBatchWithABonusThatThePlayerLacksIsRefusedWhole() {
        server.give(player, "rocket", 1);
        RemoteGame game = start(EASY);

        JsonNode problem = game.send(0, List.of(ROCKET, BOMB)).problem(422, "out_of_boosters");

        assertThat(problem.get("index").asInt()).isEqualTo(1);
        assertThat(player.stock("rocket")).isEqualTo(1);
        assertThat(game.current().get("sequence").asInt()).isZero();
    }

    @Test
    void leavingWithoutAMoveReturnsTheBonusAndTheLifeAndKeepsTheDealAndTheStreak() {
        win(1);
        server.give(player, "bomb", 1);
        String level = newLevel(EASY);
        server.withDifferentSeeds(() -> {
            RemoteGame game = RemoteGame.start(player, level);
            JsonNode placed = game.send(0, List.of(free("rocket"), BOMB)).ok();
            assertThat(player.get("me").ok().at("/openGames/0/begun").asBoolean())
                    .isFalse();

            player.delete(game.path());

            assertThat(List.of(player.stock("bomb"), player.stock("rocket"), player.lives(), streak()))
                    .containsExactly(1, 0, 5, 1);
            JsonNode again = RemoteGame.start(player, level)
                    .send(0, List.of(free("rocket"), BOMB))
                    .ok();
            assertThat(again.at("/state/hash")).isEqualTo(placed.at("/state/hash"));
        });
    }

    @Test
    void leavingAfterAMoveReturnsNothingAndEndsTheStreak() {
        win(1);
        server.give(player, "bomb", 1);
        RemoteGame game = start(EASY);
        game.send(0, List.of(BOMB)).ok();
        game.playHint();
        assertThat(game.current().get("streak").asInt()).isEqualTo(1);

        player.delete(game.path());

        assertThat(List.of(player.stock("bomb"), player.lives(), streak())).containsExactly(0, 4, 0);
    }

    @Test
    void aBonusThatCameBackIsTakenAgainWhenALateMoveArrives() {
        server.give(player, "bomb", 1);
        server.give(player, "rocket", 1);
        RemoteGame offline = start(EASY);
        offline.send(0, List.of(BOMB)).ok();
        start(EASY);
        offline.send(1, List.of(ROCKET)).ok();
        assertThat(List.of(player.stock("bomb"), player.stock("rocket"))).containsExactly(1, 1);

        offline.send(2, List.of(Hints.next(offline.localNow()).toTree())).ok();

        assertThat(List.of(player.stock("bomb"), player.stock("rocket"))).containsExactly(0, 0);
    }

    @Test
    void firstTryWinsGiveOneThenTwoThenThree() {
        start(EASY).send(0, List.of(free("rocket"))).problem(422, "out_of_boosters");
        List<String> bonuses = List.of("rocket", "bomb", "multicolor");
        for (int wins = 1; wins <= 4; wins++) {
            win(1);
            RemoteGame game = start(EASY);
            List<String> given = bonuses.subList(0, Math.min(wins, 3));

            assertThat(streak()).isEqualTo(wins);
            assertThat(game.started().get("freeBonuses").valueStream().map(JsonNode::asString))
                    .isEqualTo(given);
            game.send(0, given.stream().map(StartingBonusesTest::free).toList()).ok();
            if (wins < 3) {
                game.send(wins, List.of(free(bonuses.get(wins)))).problem(422, "out_of_boosters");
            }
        }
    }

    @Test
    void aLossEndsTheStreakAndNeitherASecondTryNorAReplayAddsToIt() {
        win(2);
        assertThat(finish(start(HOPELESS))).isEqualTo("lost");
        assertThat(streak()).isZero();

        String level = newLevel(EASY);
        RemoteGame.start(player, level).playHint();
        finish(RemoteGame.start(player, level));
        assertThat(streak()).isZero();

        win(1);
        assertThat(finish(RemoteGame.start(player, level))).isEqualTo("won");
        assertThat(streak()).isEqualTo(1);
    }

    @Test
    void aWinAfterAnExtraKeepsTheStreak() {
        win(2);
        RemoteGame game = start("{gems: '0-4', moves: 1, collect: '0:1, 1:1, 2:1, 3:1', bonuses: true}");
        assertThat(finish(game)).isEqualTo("lost");

        game.send(1, List.of(Map.of("type", "booster", "booster", "extra"))).ok();

        assertThat(finish(game)).isEqualTo("won");
        assertThat(streak()).isEqualTo(3);
    }

    /** As a device does that has been offline. */
    private static void winLate(RemoteGame game) {
        Game local = game.localNow();
        for (int sequence = game.current().get("sequence").asInt(); local.status() == Status.PLAYING; sequence++) {
            Input move = Hints.next(local);
            local.play(move);
            game.send(sequence, List.of(move.toTree())).ok();
        }
        assertThat(local.status()).isEqualTo(Status.WON);
    }

    @Test
    void aGameThatWasPutAsideCannotBringBackAStreakThatHasEnded() {
        win(2);
        RemoteGame aside = start(EASY);
        aside.playHint();
        finish(start(HOPELESS));

        winLate(aside);

        assertThat(streak()).isZero();
    }

    @Test
    void anOfflineGameKeepsItsGiftAndLeavesTheStreakToTheGameThatIsBeingPlayed() {
        win(2);
        RemoteGame offline = start(EASY);
        RemoteGame current = start(EASY);
        current.playHint();

        offline.send(0, List.of(free("rocket"))).ok();
        winLate(offline);

        assertThat(finish(current)).isEqualTo("won");
        assertThat(streak()).isEqualTo(3);
    }

    @Test
    void gamesThatAreLeftAfterTheirBonusesDoNotPileUp() {
        win(1);
        String level = newLevel(EASY);
        for (int round = 0; round < 8; round++) {
            RemoteGame.start(player, level).send(0, List.of(free("rocket"))).ok();
        }

        assertThat(player.get("me/games").ok().findValuesAsString("level"))
                .filteredOn(level::equals)
                .hasSize(5);
    }

    @Test
    void aRankedGameStaysRankedAndNoMoveSlipsInBehindABonusWithoutItsDraw() {
        server.give(player, "rocket", 1);
        RemoteGame game = RemoteGame.startRanked(player, newLevel(EASY));
        Game local = game.local();
        local.play(local.readInput(ROCKET));

        game.send(0, List.of(ROCKET, Hints.next(local).toTree())).problem(422, "one_move_only");
        JsonNode placed = game.send(0, List.of(ROCKET)).ok();

        assertThat(placed.get("draws")).isEmpty();
        assertThat(placed.at("/state/hash").asString()).isEqualTo(local.hash());
        assertThat(game.send(1, List.of(Hints.next(local).toTree())).ok().get("draws"))
                .hasSize(1);
    }

    @Test
    void theDailyChallengeAndRoomsTakeNone() {
        win(1);
        server.give(player, "rocket", 1);
        String level = newLevel(EASY);
        server.makeChallenge(level);

        for (RemoteGame game : List.of(RemoteGame.start(player, "daily"), RemoteGame.openRoom(player, level))) {
            assertThat(game.started().get("freeBonuses")).isEmpty();
            game.send(0, List.of(ROCKET)).problem(422, "bonus_not_taken");
            game.send(0, List.of(free("rocket"))).problem(422, "bonus_not_taken");
        }
        assertThat(player.stock("rocket")).isEqualTo(1);
    }
}
