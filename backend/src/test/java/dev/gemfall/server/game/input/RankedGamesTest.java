package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.result.GameFinished;
import dev.gemfall.server.game.setup.SeedSource;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class RankedGamesTest {
    private static final Map<String, Object> UNRANK = Map.of("type", "unrank");
    private static final Map<String, Object> DISCARD = Map.of("type", "unrank", "discardDraw", true);
    private static final String LONG = "{moves: 20, targetScore: 100000}";
    private static final String TIMED = "{seconds: 600, targetScore: 150}";

    private final TestServer server;
    private final Client player;

    RankedGamesTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void anAppWithNoRulesFollowsHintsToARank() {
        String level = server.addLevel(player, RemoteLevel.EASY);
        RemoteGame game = RemoteGame.startRanked(player, level);
        assertThat(game.started().get("ranked").asBoolean()).isTrue();
        assertThat(game.started().get("rulesVersion").asInt()).isEqualTo(2);

        List<JsonNode> draws = new ArrayList<>();
        JsonNode answer;
        do {
            answer = game.playHint();
            assertThat(answer.get("ranked").asBoolean()).isTrue();
            assertThat(answer.get("events")).isNotEmpty();
            draws.addAll(answer.get("draws").values());
        } while (answer.at("/state/status").asString().equals("playing"));

        assertThat(game.current().get("inputs").findValues("draw"))
                .isEqualTo(draws)
                .hasSize(answer.get("sequence").asInt());
        assertThat(game.localNow().hash()).isEqualTo(answer.at("/state/hash").asString());
        assertThat(board(level).at("/0/score")).isEqualTo(answer.at("/state/score"));
    }

    @Test
    void anAppWithTheFirstRulesCannotStartOne() {
        player.post("games", Map.of("level", RemoteGame.FIRST_LEVEL, "ranked", true, "rulesVersion", 1))
                .problem(409, "rules_too_old");

        assertThat(RemoteGame.start(player, RemoteGame.FIRST_LEVEL)
                        .started()
                        .get("rulesVersion")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aMoveThatIsSentManyTimesAtOnceOrAgainHasOneDraw() {
        server.withDifferentSeeds(() -> {
            RemoteGame game = start(LONG);
            for (int sequence = 0; sequence < 3; sequence++) {
                int seen = sequence;
                List<Object> move = List.of(hint(game));

                List<JsonNode> draws =
                        AtOnce.times(6, any -> game.send(seen, move).ok().at("/draws/0"));

                assertThat(draws).containsOnly(game.current().at("/inputs/" + seen + "/draw"));
                assertThat(game.send(seen, move).ok().at("/draws/0")).isEqualTo(draws.get(0));
            }
        });
    }

    @Test
    void aMoveHasItsDrawForGoodBeforeAnythingDependsOnIt() {
        server.withDifferentSeeds(() -> {
            RemoteGame game = start("{moves: 1, targetScore: 10}");
            List<Object> winning = List.of(hint(game));
            server.listening(
                    GameFinished.class,
                    finished -> {
                        throw new Problem(ErrorCode.UNAVAILABLE, "The end cannot be recorded.");
                    },
                    () -> game.send(0, winning).problem(503, "unavailable"));
            JsonNode draw = game.current().at("/inputs/0/draw");
            assertThat(player.earned()).isZero();

            JsonNode again = game.send(0, winning).ok();

            assertThat(again.get("draws")).containsExactly(draw);
            assertThat(again.at("/reward/coins").asInt()).isPositive().isEqualTo(player.earned());
        });
    }

    @Test
    void aBatchHoldsOneMoveAndNoDrawOfItsOwn() {
        RemoteGame game = start(LONG);
        List<Map<String, Object>> moves = game.botInputs(2);

        assertThat(game.send(0, moves)
                        .problem(422, "one_move_only")
                        .get("index")
                        .asInt())
                .isEqualTo(1);
        game.send(0, List.of(withDraw(moves.get(0), TestServer.SEED))).problem(422, "made_up_draw");
        assertThat(game.current().get("sequence").asInt()).isZero();

        game.send(0, moves.subList(0, 1)).ok();
        game.send(0, List.of(withDraw(moves.get(0), 5))).problem(422, "made_up_draw");
        game.send(0, List.of(withDraw(moves.get(0), TestServer.SEED))).ok();
        game.send(1, List.of(UNRANK, withDraw(moves.get(1), 5))).problem(422, "made_up_draw");
    }

    @Test
    void anOrdinaryGameTakesNeitherADrawNorUnrank() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        game.send(0, List.of(withDraw(hint(game), 5))).problem(422, "made_up_draw");
        game.send(0, List.of(UNRANK)).problem(422, "not_ranked");
    }

    @Test
    void aMoveThatIsRefusedOrRolledBackRevealsNoDrawAndGetsAnother() {
        server.withDifferentSeeds(() -> {
            RemoteGame game = start("{moves: 1, targetScore: 10}");
            server.give(player, "hammer", -player.stock("hammer"));
            int first = server.bean(SeedSource.class).next() + 1;
            Answer illegal = game.send(0, List.of(Client.json("{type: 'swap', from: [0, 0], to: [5, 5]}")));
            Answer rolledBack = game.send(0, List.of(Client.json("{type: 'booster', booster: 'hammer', at: [1, 1]}")));
            int next = server.bean(SeedSource.class).next() + 1;

            illegal.problem(422, "not_neighbours");
            rolledBack.problem(422, "out_of_boosters");
            for (int draw = first; draw < next; draw++) {
                assertThat(illegal.response().body() + rolledBack.response().body())
                        .doesNotContain("draw", "state", "events", ":" + draw);
            }
            assertThat(game.current().get("state")).isEqualTo(game.started().get("state"));
            assertThat(game.playHint().at("/draws/0").asInt()).isGreaterThanOrEqualTo(next);
        });
    }

    @Test
    void aBoosterHasItsDrawAndIsSpentOnceEvenIfThatIsDiscarded() {
        RemoteGame game = start(LONG);
        int stock = player.stock("hammer");
        Map<String, Object> hammer = Map.of("type", "booster", "booster", "hammer", "at", List.of(3, 3));

        assertThat(game.sendTentatively(0, hammer).ok().get("draws")).hasSize(1);
        JsonNode answer = game.send(1, List.of(DISCARD)).ok();

        assertThat(answer.at("/state/hash").asString())
                .isEqualTo(withoutDraws(game, hammer).hash());
        assertThat(player.stock("hammer")).isEqualTo(stock - 1);
    }

    @Test
    void anUnrankedGameGoesOnWithItsOwnGeneratorAndPaysWithoutARank() {
        String level = server.addLevel(player, "{moves: 30, targetScore: 300}");
        RemoteGame game = RemoteGame.startRanked(player, level);
        game.playHint();
        Game local = game.localNow();
        List<Object> rest = new ArrayList<>(List.of(UNRANK));
        for (Input hint; (hint = Hints.next(local)) != null; local.play(hint)) {
            rest.add(hint.toTree());
        }

        JsonNode won = game.send(1, rest).ok();

        assertThat(won.get("ranked").asBoolean()).isFalse();
        assertThat(won.get("draws")).isEmpty();
        assertThat(won.at("/state/hash").asString()).isEqualTo(local.hash());
        assertThat(won.at("/reward/coins").asInt()).isPositive().isEqualTo(player.earned());
        assertThat(board(level)).isEmpty();
    }

    @Test
    void aTentativeWinPaysAndRanksOnceItIsSentAgainAndThenStands() {
        String level = server.addLevel(player, "{moves: 5, targetScore: 10}");
        RemoteGame game = RemoteGame.startRanked(player, level);
        Map<String, Object> move = hint(game);

        for (int time = 0; time < 2; time++) {
            assertThat(game.sendTentatively(0, move).ok().at("/state/status").asString())
                    .isEqualTo("won");
        }
        assertThat(player.earned()).isZero();
        assertThat(board(level)).isEmpty();

        List<Integer> paid = AtOnce.times(
                4, any -> game.send(0, List.of(move)).ok().at("/reward/coins").asInt());

        assertThat(paid).containsOnly(player.earned()).doesNotContain(0);
        assertThat(board(level)).hasSize(1);
        assertThat(game.current().get("open").asBoolean()).isFalse();
        game.send(1, List.of(DISCARD)).problem(422, "not_ranked");
    }

    @Test
    void anOlderBatchThatArrivesLateConfirmsNoEnd() {
        RemoteGame game = start("{moves: 2, targetScore: 100000}");
        List<Map<String, Object>> moves = game.botInputs();
        game.send(0, moves.subList(0, 1)).ok();
        game.sendTentatively(1, moves.get(1)).ok();

        game.send(0, moves.subList(0, 1)).ok();

        game.send(2, List.of(DISCARD)).ok();
    }

    /** One move scores 30, or more with a lucky fall, so the draw and the game's own generator often disagree. */
    @Test
    void whateverTheLostDrawLedToTheServerEndsAsThePlayerSawIt() {
        String level = server.addLevel(player, "{gems: '0-3', columns: 5, rows: 5, moves: 1, targetScore: 100}");
        Set<String> cases = new HashSet<>();
        server.withDifferentSeeds(() -> {
            for (int round = 0; round < 200 && cases.size() < 4; round++) {
                Client guest = server.stranger().asGuest();
                server.unlock(guest, level);
                RemoteGame game = RemoteGame.startRanked(guest, level);
                Map<String, Object> move = hint(game);
                Game seen = withoutDraws(game, move);

                JsonNode unheard = game.sendTentatively(0, move).ok();
                JsonNode end = game.send(1, List.of(DISCARD)).ok();

                assertThat(end.at("/state/hash").asString())
                        .isEqualTo(seen.hash())
                        .isEqualTo(game.localNow().hash());
                assertThat(guest.earned() > 0).isEqualTo(seen.status() == Status.WON);
                cases.add(unheard.at("/state/status").asString() + " "
                        + seen.status().word());
            }
        });

        assertThat(cases).containsExactlyInAnyOrder("won won", "won lost", "lost won", "lost lost");
        assertThat(board(level)).isEmpty();
    }

    @Test
    void aTimedBoardWhoseClockFallsTooFarBehindIsUnrankedAndNotLost() {
        String level = server.addLevel(player, TIMED);
        RemoteGame game = RemoteGame.startRanked(player, level);

        server.passTime(Duration.ofSeconds(100));
        assertThat(game.send(0, List.of(waitUntil(90))).ok().get("ranked").asBoolean())
                .isTrue();
        server.passTime(Duration.ofSeconds(21));
        JsonNode answer = game.playHint();

        assertThat(answer.get("ranked").asBoolean()).isFalse();
        assertThat(answer.get("draws")).isEmpty();
        while (answer.at("/state/status").asString().equals("playing")) {
            answer = game.playHint();
        }
        assertThat(answer.at("/reward/coins").asInt()).isPositive();
        assertThat(board(level)).isEmpty();
    }

    @Test
    void aWinningMoveThatIsLateDoesNotRank() {
        String level = server.addLevel(player, "{seconds: 600, targetScore: 10}");
        RemoteGame game = RemoteGame.startRanked(player, level);

        server.passTime(Duration.ofSeconds(31));

        assertThat(game.playHint().at("/state/status").asString()).isEqualTo("won");
        assertThat(board(level)).isEmpty();
    }

    @Test
    void startingAnUntouchedGameAgainStartsItsClockAgainAndAnUntimedOneHasNone() {
        String level = server.addLevel(player, TIMED);
        RemoteGame first = RemoteGame.startRanked(player, level);
        server.passTime(Duration.ofMinutes(5));

        RemoteGame again = RemoteGame.startRanked(player, level);

        assertThat(again.id()).isEqualTo(first.id());
        assertThat(again.playHint().get("ranked").asBoolean()).isTrue();

        RemoteGame untimed = start(LONG);
        server.passTime(Duration.ofHours(5));
        assertThat(untimed.playHint().get("ranked").asBoolean()).isTrue();
    }

    @Test
    void aPoolTakesWholeBatchesAndRanksOnlyIfEachIsOnTime() {
        String level =
                server.addLevel(player, "{mode: 'pool', duration: 300, maxObjectLevel: 0, maxProducedObjectCount: 4}");
        RemoteGame late = RemoteGame.startRanked(player, level);
        server.passTime(Duration.ofSeconds(60));
        JsonNode paid = late.sendAll(late.botInputs());
        assertThat(paid.get("ranked").asBoolean()).isFalse();
        assertThat(paid.at("/reward/coins").asInt()).isPositive();
        assertThat(board(level)).isEmpty();

        RemoteGame punctual = RemoteGame.startRanked(player, level);
        server.passTime(Duration.ofSeconds(20));
        JsonNode won = punctual.sendAll(punctual.botInputs());
        assertThat(won.get("draws")).isEmpty();
        assertThat(board(level).at("/0/score").asInt())
                .isEqualTo(punctual.localNow().score());
    }

    @Test
    void watchersAndSimulationsPlayTheDraws() throws InterruptedException {
        RemoteGame game = start(LONG);
        String link = game.share();
        try (SocketClient watcher = new SocketClient(server.stranger().asGuest());
                SocketClient socket = new SocketClient(player)) {
            watcher.follow(game, link, 0);

            JsonNode answer = socket.ask(SocketClient.inputs(game, 0, List.of(hint(game))));

            assertThat(answer.get("ranked").asBoolean()).isTrue();
            assertThat(watcher.next("update").at("/turns/0/inputs/0/draw")).isEqualTo(answer.at("/draws/0"));
        }
        JsonNode played = game.current();
        JsonNode simulated = server.admin()
                .post("admin/simulations", ((ObjectNode) played.deepCopy()).retain("level", "seed", "inputs"))
                .ok();
        assertThat(simulated.get("state")).isEqualTo(played.get("state"));
    }

    private RemoteGame start(String level) {
        return RemoteGame.startRanked(player, server.addLevel(player, level));
    }

    private JsonNode board(String level) {
        return player.get("leaderboards/" + level).ok().get("items");
    }

    private static Map<String, Object> hint(RemoteGame game) {
        return Hints.next(game.localNow()).toTree();
    }

    private static Game withoutDraws(RemoteGame game, Object input) {
        Game local = game.local();
        local.play(local.readInput(input));
        return local;
    }

    private static Map<String, Object> withDraw(Map<String, Object> move, int draw) {
        Map<String, Object> drawn = new HashMap<>(move);
        drawn.put("draw", draw);
        return drawn;
    }

    private static Map<String, Object> waitUntil(int seconds) {
        return Map.of("type", "wait", "tick", seconds * Input.TICKS_PER_SECOND);
    }
}
