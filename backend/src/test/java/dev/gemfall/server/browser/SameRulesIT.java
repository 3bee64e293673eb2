package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.RandomGames;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** The JavaScript that players are served plays every game exactly as the server does. */
@BrowserTest
class SameRulesIT {
    private static final int GAMES = 1200;
    private static final int MOST_INPUTS = 30;
    private static final int RANKED_GAMES = 400;
    private static final int POOL_GAMES = 200;

    @Test
    void seededGamesGiveTheSameHashesOnTheJvmAndInChromium(Browser browser, TestServer server) {
        List<String> replays = new ArrayList<>();
        List<List<String>> expected = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            RandomGames random = new RandomGames(seed);
            Map<String, Object> level = random.level();
            int gameSeed = (seed * 1_789_569) & Integer.MAX_VALUE;
            MatchGame game = (MatchGame) Replay.of(Levels.read(level), gameSeed, Stakes.PRACTICE, List.of());
            List<Object> inputs = new ArrayList<>();
            List<String> trace = new ArrayList<>(List.of(game.hash()));
            while (inputs.size() < MOST_INPUTS && game.status() == Status.PLAYING) {
                Input input = random.chance(80) ? random.move(game) : random.anything(game);
                inputs.add(input.toTree());
                trace.add(outcome(game, input));
            }
            replays.add(
                    JsonMapper.shared().writeValueAsString(Map.of("level", level, "seed", gameSeed, "inputs", inputs)));
            expected.add(trace);
        }

        assertChromiumAgrees(browser, server, replays, expected);
        long states = expected.stream().flatMap(List::stream).distinct().count();
        System.out.println(
                "The JVM and Chromium agree on " + GAMES + " games, through " + states + " different states");
        assertThat(states).isGreaterThan(10L * GAMES);
    }

    @Test
    void rankedGamesDoTooWithTheirDrawsKeptOrDiscarded(Browser browser, TestServer server) {
        List<String> replays = new ArrayList<>();
        List<List<String>> expected = new ArrayList<>();
        int changedByDiscarding = 0;
        for (int seed = 0; seed < RANKED_GAMES; seed++) {
            RandomGames random = new RandomGames(seed);
            Map<String, Object> level = random.level();
            // The pace of a timed board is worked out from these, in floating point.
            level.putAll(
                    Map.of("swapTime", seed % 7 * 0.05, "clearTime", seed % 11 * 0.03, "fallTime", seed % 5 * 0.1));
            MatchGame game = (MatchGame) Replay.of(Levels.read(level), seed, Stakes.PRACTICE, List.of());
            List<Object> inputs = new ArrayList<>();
            List<String> trace = new ArrayList<>(List.of(game.hash()));
            while (inputs.size() < MOST_INPUTS) {
                Input input = rankedInput(random, game);
                String before = game.hash();
                inputs.add(input.toTree());
                trace.add(outcome(game, input));
                changedByDiscarding += input.unranks() && !game.hash().equals(before) ? 1 : 0;
            }
            replays.add(JsonMapper.shared()
                    .writeValueAsString(Map.of("rulesVersion", 2, "level", level, "seed", seed, "inputs", inputs)));
            expected.add(trace);
        }

        assertChromiumAgrees(browser, server, replays, expected);
        assertThat(changedByDiscarding).isGreaterThan(RANKED_GAMES / 2);
    }

    private static Input rankedInput(RandomGames random, MatchGame game) {
        if (random.chance(15)) {
            return new MatchInput.Unrank(random.chance(70));
        }
        Input move = random.chance(80) ? random.move(game) : null;
        return (move == null ? random.anything(game) : move).withDraw(random.chance(85) ? random.draw() : null);
    }

    @Test
    void wholePoolGamesDoToo(Browser browser, TestServer server) {
        List<String> replays = new ArrayList<>();
        List<List<String>> expected = new ArrayList<>();
        int ticks = 0;
        for (int seed = 0; seed < POOL_GAMES; seed++) {
            Random random = new Random(seed);
            Map<String, Object> level = Pools.randomLevel(random);
            Kit kit = Pools.kit(Pools.randomConfig(random), 1 + seed % 5);
            PoolGame game = Pools.start(level, kit, seed);
            List<Object> inputs = new ArrayList<>();
            List<String> trace = new ArrayList<>(List.of(game.hash()));
            while (game.status() == Status.PLAYING) {
                Input input = random.nextInt(10) == 0 ? Pools.anything(game, random) : Hints.next(game);
                inputs.add(input.toTree());
                trace.add(outcome(game, input));
                if (inputs.size() == seed) {
                    Input unrank = new PoolInput.Unrank();
                    inputs.add(unrank.toTree());
                    trace.add(outcome(game, unrank));
                }
            }
            replays.add(JsonMapper.shared()
                    .writeValueAsString(Map.of(
                            "level",
                            level,
                            "config",
                            kit.config(),
                            "sets",
                            kit.sets(),
                            "seed",
                            seed,
                            "inputs",
                            inputs)));
            expected.add(trace);
            ticks += game.position().tick();
        }
        assertChromiumAgrees(browser, server, replays, expected);
        System.out.println("The JVM and Chromium agree on " + POOL_GAMES + " pool games of " + ticks + " ticks");
        assertThat(ticks).isGreaterThan(1000 * POOL_GAMES);
    }

    private static void assertChromiumAgrees(
            Browser browser, TestServer server, List<String> replays, List<List<String>> expected) {
        List<?> actual;
        try (Visitor visitor = Visitor.atDesktop(browser, server.address())) {
            visitor.page.navigate("/");
            visitor.sees(".title").isVisible();
            actual = (List<?>)
                    visitor.page.evaluate("replays => replays.map(replay => gemfall.replay(replay))", replays);
        }
        for (int i = 0; i < replays.size(); i++) {
            assertThat(Trees.parse((String) actual.get(i))).as(replays.get(i)).isEqualTo(expected.get(i));
        }
    }

    private static String outcome(Game game, Input input) {
        try {
            game.play(input);
            return game.hash();
        } catch (Refusal refusal) {
            return refusal.reason().code();
        }
    }
}
