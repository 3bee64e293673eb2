package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** A script tries every move on its own copy of the game, and makes the one that scores most there. */
@ExtendWith(TestServer.Extension.class)
class LookingAheadTest {
    private static final String LEVEL = "{gems: '0-4', moves: 4, targetScore: 1000000}";
    private static final int GAMES = 200;
    private static final int CONTROL_GAMES = 40;

    /** How a script expects a move's chance to come about: from this draw, or for null from the game's generator. */
    private interface Guess {
        Integer draw(int seed, int lastDraw);
    }

    /** All that the API's answers suggest. */
    private static final List<Guess> INFORMED = List.of(
            (seed, lastDraw) -> null,
            (seed, lastDraw) -> seed,
            (seed, lastDraw) -> lastDraw,
            (seed, lastDraw) -> lastDraw + 1);

    private record Scores(double mean, double standardError) {
        static Scores of(int games, IntSupplier game) {
            int[] scores = IntStream.generate(game).limit(games).toArray();
            double mean = Arrays.stream(scores).average().orElseThrow();
            double squares = Arrays.stream(scores)
                    .mapToDouble(score -> Math.pow(score - mean, 2))
                    .sum();
            return new Scores(mean, Math.sqrt(squares / (games - 1) / games));
        }

        @Override
        public String toString() {
            return "%.0f ± %.0f".formatted(mean, standardError);
        }
    }

    @Test
    void whatTheApiTellsIsWorthNoMoreThanMadeUpSeedsInRankedGamesAndMuchMoreInOthers(TestServer server, Client player) {
        String level = server.addLevel(player, LEVEL);
        server.give(player, "lives", 2 * GAMES + CONTROL_GAMES);
        Random madeUp = new Random(1);
        List<Guess> blind = List.of((seed, lastDraw) -> madeUp.nextInt());

        server.withRandomSeeds(() -> {
            Scores informed = Scores.of(GAMES, () -> play(RemoteGame.startRanked(player, level), INFORMED));
            Scores guessing = Scores.of(GAMES, () -> play(RemoteGame.startRanked(player, level), blind));
            Scores unranked = Scores.of(CONTROL_GAMES, () -> play(RemoteGame.start(player, level), INFORMED));

            System.out.printf(
                    "Looking ahead scores %s ranked, %s with made-up seeds, and %s unranked%n",
                    informed, guessing, unranked);
            double noise = 3 * Math.hypot(informed.standardError(), guessing.standardError());
            assertThat(informed.mean()).isLessThan(guessing.mean() + noise);
            assertThat(unranked.mean()).isGreaterThan(1.5 * guessing.mean());
        });
    }

    /** Follows the first guess, and from then on any that has foretold a move. Gives the server's score. */
    private static int play(RemoteGame remote, List<Guess> guesses) {
        MatchGame game = (MatchGame) remote.local();
        int seed = remote.started().get("seed").asInt();
        int lastDraw = seed;
        Guess trusted = guesses.get(0);
        for (int sequence = 0; game.status() == Status.PLAYING; sequence++) {
            Input move = bestMove(game, trusted.draw(seed, lastDraw));
            JsonNode answer = send(remote, sequence, move);
            String hash = answer.at("/state/hash").asString();
            for (Guess guess : guesses) {
                if (after(game, move.withDraw(guess.draw(seed, lastDraw)))
                        .hash()
                        .equals(hash)) {
                    trusted = guess;
                }
            }
            assertThat(answer.get("ranked")).isEqualTo(remote.started().get("ranked"));
            if (answer.get("ranked").asBoolean()) {
                lastDraw = answer.at("/draws/0").intValue();
                move = move.withDraw(lastDraw);
            }
            game.play(move);
            assertThat(game.hash()).isEqualTo(hash);
        }
        return game.score();
    }

    private static JsonNode send(RemoteGame remote, int sequence, Input move) {
        return remote.player()
                .post(
                        remote.path() + "/inputs",
                        Map.of("sequence", sequence, "inputs", List.of(move.toTree()), "events", false, "state", false))
                .ok();
    }

    private static Input bestMove(MatchGame game, Integer draw) {
        int[] moves = new int[Move.MOST];
        return Arrays.stream(moves, 0, game.listMoves(moves))
                .<Input>mapToObj(move -> MatchInput.of(move, Input.NO_TICK))
                .max(Comparator.comparingInt(
                        move -> after(game, move.withDraw(draw)).score()))
                .orElseThrow();
    }

    private static MatchGame after(MatchGame game, Input move) {
        MatchGame copy = game.copy();
        copy.play(move);
        return copy;
    }
}
