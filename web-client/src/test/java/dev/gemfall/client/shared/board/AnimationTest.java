package dev.gemfall.client.shared.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.Timeline;
import dev.gemfall.client.shared.board.animation.AnimationContext;
import dev.gemfall.client.shared.board.animation.BoardSpriteTracker;
import dev.gemfall.client.shared.board.animation.Choreographer;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
    private static final String DROP_OF_FOUR = """
            {deal: false, refill: false, shuffleWhenStuck: false, swapTime: 1, clearTime: 2, fallTime: 3,
             tiles: ['1 _ _', '0 _ _', '0 _ _', '2 0 _', '0 3 _']}""";

    private static final int DRAW = 77;
    private static final Skin SKIN = new Skin(FakePlatform.siteFile("skin/skin.json"));

    private final List<MatchEvent> shown = new ArrayList<>();
    private final List<String> outcomes = new ArrayList<>();
    private MatchGame game;
    private AnimationContext context;
    private BoardInputRunner play;

    /** In seconds; null in a game that is not ranked. */
    private Double roundTrip;

    private final class Server implements BoardHost {
        @Override
        public void played(MatchInput input) {}

        @Override
        public void shown(MatchEvent event) {}

        @Override
        public boolean needsDraw(MatchInput input) {
            return roundTrip != null;
        }

        @Override
        public void fetchDraw(MatchInput input, Consumer<MatchInput> then) {
            Timeline timeline = context.timeline();
            timeline.at(timeline.now() + roundTrip, () -> then.accept(input.withDraw(DRAW)));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.017,", "0.14,", "100,", "0.017, 0.05", "0.03, 0.25", "0.14, 1.5"})
    void atAnyFrameRateAndHoweverLateADrawComesTheStageEndsUpShowingExactlyTheBoard(double frame, Double wait) {
        roundTrip = wait;
        for (int seed = 0; seed < 120; seed++) {
            RandomGames random = new RandomGames(seed);
            Map<String, Object> level = random.level();
            if (level.get("gems").equals("0-1")) {
                continue;
            }
            open(level, seed);
            for (int move = 0; move < 8 && game.status() == Status.PLAYING; move++) {
                offer(random.chance(70) ? random.move(game) : random.anything(game));
                finish(frame);
                assertThat(onStage()).as("seed %d, move %d", seed, move).containsExactlyInAnyOrderElementsOf(onBoard());
            }
        }
    }

    @Test
    void aSwapMovesInItsFirstFrame() {
        open(Trees.parse(DROP_OF_FOUR), 1);
        Sprite gem = context.scene().movers(Cell.at(1, 3)).get(0);

        offer(swap(1, 3, 0, 3));
        context.timeline().advance(1 / 60.0);
        assertThat(gem.x).isLessThan(1.5);
    }

    @Test
    void aMoveTakesItsSwapTimeClearTimeAndFallTimeTimesTheRootOfTheCells() {
        open(Trees.parse(DROP_OF_FOUR), 1);
        offer(swap(1, 3, 0, 3));

        context.timeline().advance(1 + 2 + 3 * 2 - 0.01);
        assertThat(play.isBusy()).isTrue();
        context.timeline().advance(0.02);
        assertThat(play.isBusy()).isFalse();
        assertThat(shown.get(shown.size() - 1)).isInstanceOf(MatchEvent.Rested.class);
    }

    @Test
    void atARoundTripOfAQuarterSecondARankedSwapTakesNoFrameLonger() {
        for (int seed = 0; seed < 100; seed++) {
            roundTrip = null;
            open(Trees.parse("{}"), seed);
            MatchInput move = (MatchInput) Hints.next(game);
            int usual = framesOf(move.withDraw(DRAW));
            List<MatchEvent> usualEvents = List.copyOf(shown);

            roundTrip = 0.25;
            open(Trees.parse("{}"), seed);
            assertThat(framesOf(move)).as("seed %d", seed).isEqualTo(usual);
            assertThat(shown).hasSameSizeAs(usualEvents);
        }
    }

    @Test
    void aRankedSwapShowsItsClearAtOnceButNothingFallsAndNoOtherMoveStartsBeforeItsDraw() {
        roundTrip = 5.0;
        open(Trees.parse("{}"), 1);
        String before = game.hash();
        offer((MatchInput) Hints.next(game));
        offer((MatchInput) Hints.next(game));

        context.timeline().advance(4);
        play.playWaiting();
        assertThat(shown).anyMatch(MatchEvent.Changed.class::isInstance).noneMatch(MatchEvent.Fell.class::isInstance);
        assertThat(game.hash()).isEqualTo(before);
        assertThat(play.isBusy()).isTrue();

        context.timeline().advance(1.01);
        context.timeline().advance(0.01);
        assertThat(shown).anyMatch(MatchEvent.Fell.class::isInstance).noneMatch(MatchEvent.Rested.class::isInstance);
        assertThat(outcomes).containsExactly("played");
    }

    private int framesOf(MatchInput move) {
        offer(move);
        int frames = 0;
        for (; play.isBusy(); frames++) {
            context.timeline().advance(1 / 64.0);
        }
        return frames;
    }

    @Test
    void aSwapThatMatchesNothingSlidesBack() {
        open(Trees.parse(DROP_OF_FOUR), 1);
        Sprite gem = context.scene().movers(Cell.at(0, 0)).get(0);

        offer(swap(0, 0, 0, 1));
        context.timeline().advance(1);
        assertThat(gem.y).isEqualTo(1.5);
        context.timeline().advance(1);
        assertThat(gem.y).isEqualTo(0.5);
        assertThat(outcomes).containsExactly("no_match");
    }

    @Test
    void aSwapMadeWhileTheBoardMovesWaitsItsTurn() {
        open(Trees.parse("{}"), 1);
        offer((MatchInput) Hints.next(game));
        offer((MatchInput) Hints.next(game));
        assertThat(outcomes).containsExactly("played");

        finish(1 / 60.0);
        assertThat(outcomes).containsExactly("played", "played");
    }

    @Test
    void restartShuffleAndRewindShowTheirBoardsToo() {
        open(Trees.parse("{moves: 1, tiles: ['box:2 . . . .', 'flasks = . . .', '= = . . .', '. . . bomb .']}"), 1);
        for (String input :
                List.of("{type: 'shuffle'}", "{type: 'tap', at: [3, 3]}", "{type: 'rewind'}", "{type: 'restart'}")) {
            offer(game.readInput(Trees.parse(input)));
            finish(1 / 60.0);
            assertThat(onStage()).as(input).containsExactlyInAnyOrderElementsOf(onBoard());
        }
        assertThat(outcomes).containsOnly("played");
    }

    @Test
    void aRocketReachesNearCellsBeforeFarOnesAndABonusThatItHitsFiresAfterThat() {
        open(
                Trees.parse(
                        "{deal: false, refill: false, tiles: ['# # # # 3', '# # # # #', 'rocket-h 1 # 2 rocket-v']}"),
                1);
        offer(new MatchInput.Tap(new Position(0, 2), Input.NO_TICK));

        List<Integer> countedAfterEachFrame = new ArrayList<>();
        while (play.isBusy()) {
            context.timeline().advance(0.01);
            countedAfterEachFrame.add((int)
                    shown.stream().filter(MatchEvent.Counted.class::isInstance).count());
        }
        assertThat(countedAfterEachFrame.stream().distinct()).containsExactly(0, 1, 2, 3);
    }

    private void open(Object level, int seed) {
        List<MatchEvent> opening = new ArrayList<>();
        game = MatchGame.start(MatchLevelReader.read(level), seed, Stakes.PRACTICE, opening);
        context = AnimationContext.of(game.level(), game.level()::presentation, SKIN, false);
        Choreographer choreographer = new Choreographer(context, shown::add);
        play = new BoardInputRunner(
                game,
                new PlayClock(new FakePlatform(), game),
                choreographer,
                new BoardInputRunner.Listener() {
                    @Override
                    public void played(MatchInput input, List<Event> events) {
                        outcomes.add("played");
                    }

                    @Override
                    public void refused(Refusal refusal) {
                        outcomes.add(refusal.reason().code());
                    }
                },
                new Server(),
                () -> {});
        choreographer.plan(opening);
        finish(1);
        shown.clear();
    }

    private void offer(MatchInput input) {
        play.offer(tick -> input);
    }

    private void finish(double frame) {
        while (!context.timeline().isIdle()) {
            context.timeline().advance(frame);
            assertThat(context.spriteLayer().sprites().stream()
                            .filter(sprite -> sprite.text.isEmpty() && !SKIN.hasSprite(sprite.picture)))
                    .isEmpty();
            play.playWaiting();
        }
    }

    private List<String> onStage() {
        return context.spriteLayer().sprites().stream()
                .map(AnimationTest::describe)
                .toList();
    }

    private List<String> onBoard() {
        Board board = game.position().board();
        List<Sprite> sprites = BoardSpriteTracker.fixtures(game.level());
        for (int i = 0; i < board.grid().cellCount(); i++) {
            int cell = board.grid().cell(i);
            CellLayer.ALL.stream()
                    .map(layer -> board.thing(layer, cell))
                    .filter(BoardSpriteTracker::isShown)
                    .forEach(thing ->
                            sprites.add(BoardSpriteTracker.newPart(thing, cell).sprite()));
        }
        return sprites.stream().map(AnimationTest::describe).toList();
    }

    private static String describe(Sprite sprite) {
        return sprite.picture
                + sprite.props.stream().map(AnimationTest::describe).toList()
                + DoubleStream.of(
                                sprite.x,
                                sprite.y,
                                sprite.scaleX,
                                sprite.scaleY,
                                sprite.alpha,
                                sprite.turn,
                                Math.max(0, sprite.top))
                        .mapToObj(value -> " " + Math.round(value * 1000))
                        .collect(Collectors.joining());
    }

    private static MatchInput swap(int fromColumn, int fromRow, int toColumn, int toRow) {
        return new MatchInput.Swap(new Position(fromColumn, fromRow), new Position(toColumn, toRow), Input.NO_TICK);
    }
}
