package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.level.BoardPrinter;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** What holds in every game. Each try is one random level, played for up to {@link #MOVES} moves. */
@PropertyDefaults(tries = 400, shrinking = ShrinkingMode.OFF)
class MatchPropertiesTest {
    private static final int MOVES = 20;

    @Property(seed = "1")
    void atRestNoMatchRemainsAndNothingFloats(@ForAll long seed) {
        play(seed, (game, events) -> {
            assertThat(Audit.matchesOn(game)).as("matches on %s", game.state()).isEmpty();
            assertThat(Audit.gapsOn(game)).as("gaps on %s", game.state()).isEmpty();
        });
    }

    @Property(seed = "2", tries = 150)
    void everyHintIsLegal(@ForAll long seed) {
        play(seed, (game, events) -> {
            Input hint = Hints.next(game);
            assertThat(hint == null).isEqualTo(game.status() != Status.PLAYING);
            if (hint != null) {
                MatchGame copy = game.copy();
                copy.play(copy.readInput(hint.toTree()));
                assertThat(copy.position().limit().swaps())
                        .isEqualTo(game.position().limit().swaps() + 1);
            }
        });
    }

    @Property(seed = "3")
    void theEventsRebuildTheBoardTheScoreAndTheCounts(@ForAll long seed) {
        Onlooker onlooker = new Onlooker();
        play(seed, (game, events) -> {
            onlooker.watch(events);
            onlooker.agreesWith(game);
        });
    }

    @Property(seed = "4")
    void aRefusedInputChangesNothing(@ForAll long seed) {
        RandomGames random = new RandomGames(~seed);
        play(seed, (game, ignored) -> {
            MatchGame copy = game.copy();
            List<Event> events = new ArrayList<>();
            try {
                copy.play(random.anything(game), events);
            } catch (Refusal refused) {
                assertThat(copy.state()).isEqualTo(game.state());
                assertThat(events).isEmpty();
                assertThat(copy.position().limit().tick())
                        .isEqualTo(game.position().limit().tick());
                assertThat(hashAfterRewind(copy)).isEqualTo(hashAfterRewind(game.copy()));
            }
        });
    }

    @Property(seed = "5", tries = 150)
    void theListedMovesAreExactlyTheSwapsThatMatch(@ForAll long seed) {
        int[] moves = new int[Move.MOST];
        play(seed, (game, events) -> {
            if (game.status() == Status.PLAYING && game.level().rules().onlyMatchingSwaps()) {
                assertThat(Arrays.stream(moves, 0, game.listMoves(moves))
                                .mapToObj(move -> Set.copyOf(List.of(Move.from(move), Move.to(move)))))
                        .isNotEmpty()
                        .containsExactlyInAnyOrderElementsOf(Audit.matchingSwapsOn(game));
            }
        });
    }

    @Property(seed = "6")
    void replayingTheInputsUnwatchedGivesTheSameGame(@ForAll long seed) {
        RandomGames random = new RandomGames(seed);
        Level level = Levels.read(random.level());
        MatchGame game = (MatchGame) level.start((int) seed, Stakes.REAL, new ArrayList<>());
        List<Object> inputs = new ArrayList<>();
        for (Input move; inputs.size() < MOVES && (move = random.move(game)) != null; inputs.add(move.toTree())) {
            game.play(move, new ArrayList<>());
        }
        assertThat(Replay.of(level, (int) seed, Stakes.REAL, inputs).state()).isEqualTo(game.state());
    }

    @Property(seed = "7")
    void whatIsCountedAsCollectedIsExactlyWhatHasLeftTheBoard(@ForAll long seed) {
        Map<String, Integer> totals = new HashMap<>();
        play(seed, (game, events) -> {
            for (String word : List.of(
                    "jewel", "grass", "box", "mail", "cage", "coin", "bubble", "toy", "cover", "flasks", "vase",
                    "button", "cherry", "acorn")) {
                int counter = CounterIndex.ofGoalWord(word);
                boolean spawned =
                        game.level().spawns().stream().anyMatch(spawn -> CounterIndex.of(spawn.kind()) == counter);
                int total = game.position().cleared(counter) + game.position().left(new Goal(word, counter, Goal.ALL));
                // The finale breaks things without counting them.
                if (!spawned && game.status() != Status.WON) {
                    assertThat(total).as(word).isEqualTo(totals.computeIfAbsent(word, first -> total));
                }
            }
        });
    }

    @Property(seed = "8")
    void aPrintedBoardReadsBackAsTheSameBoard(@ForAll long seed) {
        Map<String, Object> level = new RandomGames(seed).level();
        play(seed, (game, events) -> {
            if (game.status() == Status.PLAYING && game.level().spawns().isEmpty()) {
                Map<String, Object> saved = new HashMap<>(level);
                saved.keySet().removeAll(List.of("collect", "targetScore"));
                saved.putAll(Map.of(
                        "deal",
                        false,
                        "shuffleWhenStuck",
                        false,
                        "tiles",
                        game.state().get("tiles")));
                MatchLevel read = MatchLevelReader.read(saved);
                Board board = new Board(read.grid());
                read.layout().paint(board);
                assertThat(BoardPrinter.print(board, read.gems()))
                        .isEqualTo(game.state().get("tiles"));
            }
        });
    }

    @Example
    void theRandomLevelsUseEveryKind() {
        assertThat(IntStream.range(0, 150)
                        .boxed()
                        .flatMap(seed -> MatchLevelReader.read(new RandomGames(seed).level()).kinds().stream()))
                .containsAll(
                        KindCatalogue.kinds().subList(1, KindCatalogue.kinds().size()));
    }

    private static String hashAfterRewind(MatchGame game) {
        try {
            game.play(new MatchInput.Command(MatchInput.Verb.REWIND, Input.NO_TICK));
            return game.hash();
        } catch (Refusal atTheStart) {
            return atTheStart.reason().code();
        }
    }

    /** Checks the game after its start and after each move, given the events of that step. */
    private static void play(long seed, BiConsumer<MatchGame, List<Event>> check) {
        RandomGames random = new RandomGames(seed);
        List<Event> events = new ArrayList<>();
        MatchGame game = MatchGame.start(MatchLevelReader.read(random.level()), (int) seed, Stakes.PRACTICE, events);
        check.accept(game, events);
        for (int move = 0; move < MOVES && game.status() == Status.PLAYING; move++) {
            events.clear();
            try {
                game.play(random.chance(85) ? random.move(game) : random.booster(game), events);
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isEqualTo(Refusal.Reason.NO_EFFECT);
            }
            check.accept(game, events);
        }
    }
}
