package dev.gemfall.client.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.testing.RandomGames;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PracticeGameTest {
    private static final int GAMES = 100;
    private static final int MOVES = 6;

    private final Json json = new FakePlatform();

    @Test
    void atRestTheTallyOfWhatWasShownAgreesWithTheRules() {
        for (int seed = 0; seed < GAMES; seed++) {
            RandomGames random = new RandomGames(seed);
            PracticeGame round = new PracticeGame(random.level(), seed);
            MatchGame game = round.game();
            ShownCounts shown = new ShownCounts(game);
            round.opening().forEach(shown::show);
            for (int move = 0; move < MOVES && game.status() == Status.PLAYING; move++) {
                List<Event> events = new ArrayList<>();
                game.play(random.move(game), events);
                events.forEach(event -> shown.show((MatchEvent) event));
            }

            assertThat(counts(shown)).as("seed %d", seed).isEqualTo(counts(caughtUp(game)));
            assertThat(shown.meets(game.level().goals())).as("seed %d", seed).isEqualTo(game.status() == Status.WON);
        }
    }

    @Test
    void aSavedRoundIsRestoredExactly() {
        for (int seed = 0; seed < GAMES; seed++) {
            PracticeGame round = played(new RandomGames(seed).level(), seed);

            PracticeGame restored = PracticeGame.restore(new JsonValue(
                    json.parse(json.write(round.save(Input.NO_TICK).build()))));

            assertThat(restored.game().hash())
                    .as("seed %d", seed)
                    .isEqualTo(round.game().hash());
        }
    }

    @Test
    void aBoardCarriedOnUnderItsOwnRulesLooksAndCountsTheSame() {
        int carried = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Map<String, Object> level = new RandomGames(seed).level();
            PracticeGame round = played(level, seed);
            if (round.game().status() == Status.PLAYING) {
                PracticeGame next = round.continuedUnder(level, caughtUp(round.game()));

                assertThat(next.tiles()).as("seed %d", seed).isEqualTo(round.tiles());
                assertThat(next.game().score()).isEqualTo(round.game().score());
                carried++;
            }
        }
        assertThat(carried).isGreaterThan(GAMES / 5);
    }

    private static PracticeGame played(Map<String, Object> level, int seed) {
        RandomGames random = new RandomGames(seed);
        PracticeGame round = new PracticeGame(level, seed);
        for (int move = 0; move < MOVES && round.game().status() == Status.PLAYING; move++) {
            round.play(random.move(round.game()));
        }
        return round;
    }

    private static ShownCounts caughtUp(MatchGame game) {
        ShownCounts tally = new ShownCounts(game);
        tally.catchUp();
        return tally;
    }

    private static List<Object> counts(ShownCounts tally) {
        return List.of(
                tally.swaps(), tally.movesLeft(), tally.score(), tally.chain(), tally.status(), tally.printCleared());
    }
}
