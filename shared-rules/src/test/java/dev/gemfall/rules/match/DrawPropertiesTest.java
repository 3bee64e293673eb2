package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** What holds for the draws of every game. Each try is one random level, with moves, boosters and illegal inputs. */
@PropertyDefaults(tries = 300, shrinking = ShrinkingMode.OFF)
class DrawPropertiesTest {
    private static final int INPUTS = 25;
    private static final int DRAWS = 4;
    private static final Input DISCARD = new MatchInput.Unrank(true);

    @Property(seed = "1")
    void noRefusalDependsOnTheDrawOrKeepsAnythingOfIt(@ForAll long seed) {
        RandomGames draws = new RandomGames(~seed);
        beforeEachInput(seed, (game, input) -> {
            String refusal = refusalOf(game.copy(), input);
            for (int i = 0; i < DRAWS; i++) {
                MatchGame drawn = game.copy();
                assertThat(refusalOf(drawn, input.withDraw(draws.draw()))).isEqualTo(refusal);
                if (refusal != null) {
                    assertThat(drawn.hash()).isEqualTo(game.hash());
                }
            }
        });
    }

    @Property(seed = "2")
    void aDiscardedDrawIsAsIfItHadNeverBeenAlsoInACopy(@ForAll long seed) {
        RandomGames draws = new RandomGames(~seed);
        beforeEachInput(seed, (game, input) -> {
            MatchGame undrawn = game.copy();
            if (refusalOf(undrawn, input) != null) {
                return;
            }
            MatchGame drawn = game.copy();
            drawn.play(input.withDraw(draws.draw()));
            // The copy goes first, to show that it takes nothing from the original.
            for (MatchGame unranked : List.of(drawn.copy(), drawn)) {
                unranked.play(DISCARD);
                assertThat(unranked.state()).as("%s", input).isEqualTo(undrawn.state());
            }
        });
    }

    @Property(seed = "3")
    void theEventsBeforeChanceBeginTheEventsOfEveryDrawAndOfNone(@ForAll long seed) {
        RandomGames draws = new RandomGames(~seed);
        beforeEachInput(seed, (game, input) -> {
            if (refusalOf(game.copy(), input) != null) {
                return;
            }
            String before = game.hash();
            List<Object> certain = trees(game.eventsBeforeChance(input));
            assertThat(game.hash()).isEqualTo(before);
            for (int i = 0; i <= DRAWS; i++) {
                List<Event> events = new ArrayList<>();
                game.copy().play(i == 0 ? input : input.withDraw(draws.draw()), events);
                List<Object> allButTheLast = trees(events.subList(0, Math.max(0, events.size() - 1)));
                assertThat(allButTheLast.stream().limit(certain.size()))
                        .as("%s", input)
                        .containsExactlyElementsOf(certain);
            }
        });
    }

    /** Plays the inputs, and checks the game before each. */
    private static void beforeEachInput(long seed, BiConsumer<MatchGame, Input> check) {
        RandomGames random = new RandomGames(seed);
        Stakes stakes = random.chance(50) ? Stakes.REAL : Stakes.PRACTICE;
        MatchGame game = MatchGame.start(MatchLevelReader.read(random.level()), (int) seed, stakes, new ArrayList<>());
        for (int i = 0; i < INPUTS; i++) {
            Input move = random.chance(60) ? random.move(game) : null;
            Input input = move == null ? random.anything(game) : move;
            check.accept(game, input);
            refusalOf(game, input.withDraw(random.draw()));
        }
    }

    /** Null if the game takes the input. */
    private static String refusalOf(MatchGame game, Input input) {
        try {
            game.play(input);
            return null;
        } catch (Refusal refusal) {
            return refusal.reason().code() + ": " + refusal.getMessage();
        }
    }

    private static List<Object> trees(List<? extends Event> events) {
        return events.stream().<Object>map(Event::toTree).toList();
    }
}
