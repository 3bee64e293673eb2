package dev.gemfall.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.testing.Trees;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GameResultTest {
    @Test
    void aBoardReportsWhatWasCleared() {
        Game game = playOut("{gems: '0-3', collect: '0:6'}");
        GameResult result = game.result();

        assertThat(result).isEqualTo(new GameResult(Status.WON, game.score(), 1, 0, result.cleared()));
        assertThat(result.cleared().get("0")).isGreaterThanOrEqualTo(6);
        assertThat(game.copy().result()).isEqualTo(result);
    }

    @Test
    void gemsGoByTheirColoursAndEachBonusThatAMatchMakesCounts() {
        Game game = GameSpec.of(Levels.read(Trees.parse("""
                {gems: '10-16', deal: false, bonuses: true, tiles: ['11 13 14', '11 14 15', '12 11 16', '11 15 13']}""")), null, 7).open(Stakes.REAL);

        game.play(game.readInput(Trees.parse("{type: 'swap', from: [1, 2], to: [0, 2]}")));

        assertThat(game.result().cleared()).isEqualTo(Map.of("1", 4, "gems", 4, "bonuses", 1));
        assertThat(Mode.MATCH.counters()).containsAll(game.result().cleared().keySet());
    }

    @Test
    void aPoolReportsItsMergesAndSoDoesACopy() {
        Game game = playOut("{maxObjectLevel: 1, maxProducedObjectLevel: 0, maxProducedObjectCount: 4}");

        assertThat(game.result())
                .isEqualTo(new GameResult(Status.WON, game.score(), game.stars(), game.coins(), Map.of("merges", 3)));
        assertThat(game.copy().result()).isEqualTo(game.result());
    }

    private static Game playOut(String level) {
        Game game = GameSpec.of(Levels.read(Trees.parse(level)), null, 7).open(Stakes.REAL);
        assertThat(game.result().status()).isEqualTo(Status.PLAYING);
        for (Input input = Hints.next(game); input != null; input = Hints.next(game)) {
            game.play(input);
        }
        return game;
    }

    @Test
    void countsThatALevelStartsWithAreNotTheGames() {
        Game game = GameSpec.of(Levels.read(Trees.parse("{cleared: '0:40'}")), null, 1)
                .open(Stakes.REAL);

        assertThat(game.result().cleared()).containsEntry("0", 0);
    }
}
