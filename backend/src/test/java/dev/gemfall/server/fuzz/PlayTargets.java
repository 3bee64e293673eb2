package dev.gemfall.server.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.RandomGames;
import dev.gemfall.rules.tree.BadDocument;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** An input is refused and changes nothing, or else it gives the same game whether or not anybody watches. */
final class PlayTargets {
    /** The server bounds the ticks of a request in the same way. */
    private static final int MOST_TICKS = 20 * Input.TICKS_PER_SECOND;

    private static final int MOST_INPUTS = 60;

    private PlayTargets() {}

    /** A game as the API gives it: JSON with a level, a config, sets, a seed and inputs. */
    static void replay(byte[] input) {
        if (!(LevelTargets.parse(input).orElse(null) instanceof Map<?, ?> saved)) {
            return;
        }
        Game game;
        try {
            game = Levels.read(saved.get("level"))
                    .with(new Kit(saved.get("config"), list(saved.get("sets"))))
                    .start(saved.get("seed") instanceof Integer seed ? seed : 0, Stakes.PRACTICE, new ArrayList<>());
        } catch (BadDocument bad) {
            return;
        }
        list(saved.get("inputs")).forEach(tree -> check(game, tree));
    }

    /** Four bytes choose a random level, and each four after them an input, which is mostly a legal move. */
    static void board(byte[] input) {
        IntBuffer seeds = seeds(input);
        if (seeds.hasRemaining()) {
            int seed = seeds.get();
            Level level = Levels.read(new RandomGames(seed).level());
            MatchGame game = (MatchGame) level.start(seed, Stakes.PRACTICE, new ArrayList<>());
            while (seeds.hasRemaining()) {
                RandomGames random = new RandomGames(seeds.get());
                Input move = random.chance(60) ? random.move(game) : null;
                check(game, (move == null ? random.anything(game) : move).toTree());
            }
        }
    }

    /** As {@link #board}, with a random config too. */
    static void pool(byte[] input) {
        IntBuffer seeds = seeds(input);
        if (seeds.hasRemaining()) {
            Random random = new Random(seeds.get());
            PoolGame game = Pools.start(Pools.randomLevel(random), Pools.kit(Pools.randomConfig(random), 2), 1);
            while (seeds.hasRemaining()) {
                random.setSeed(seeds.get());
                Input hint = random.nextInt(5) < 3 ? Hints.next(game) : null;
                check(game, (hint == null ? Pools.anything(game, random) : hint).toTree());
            }
        }
    }

    private static void check(Game game, Object tree) {
        Game unwatched = game.copy();
        List<Event> events = new ArrayList<>();
        Input input;
        try {
            input = game.readInput(tree);
            if (game.ticksToSimulate(input) > MOST_TICKS) {
                return;
            }
            game.play(input, events);
        } catch (Refusal refusal) {
            assertThat(game.hash()).as("after %s", refusal).isEqualTo(unwatched.hash());
            assertThat(events).isEmpty();
            return;
        }
        unwatched.play(unwatched.readInput(input.toTree()));
        assertThat(game.state()).isEqualTo(unwatched.state());
        assertThat(game.score()).isNotNegative();
        events.forEach(Event::toTree);
    }

    private static IntBuffer seeds(byte[] input) {
        return ByteBuffer.wrap(input, 0, Math.min(input.length, MOST_INPUTS * Integer.BYTES))
                .asIntBuffer();
    }

    private static List<?> list(Object tree) {
        return tree instanceof List<?> list ? list : List.of();
    }
}
