package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.animation.FrameLoop;
import dev.gemfall.client.shared.board.animation.AnimationContext;
import dev.gemfall.client.shared.board.animation.Choreographer;
import dev.gemfall.client.shared.board.animation.HintHand;
import dev.gemfall.client.shared.board.input.BoardControls;
import dev.gemfall.client.shared.board.input.BoardGestures;
import dev.gemfall.client.shared.board.painting.BoardLayout;
import dev.gemfall.client.shared.board.painting.BoardPainter;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.board.painting.TeammateCursor;
import dev.gemfall.client.shared.board.sound.ScreenReaderBoard;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.event.EventLog;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.LevelPresentation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A playable board in an element. It draws only while something moves. */
public final class BoardView implements RemotePlayControls {

    private final Element root;
    private final MatchGame game;
    private final FrameLoop frames;
    private final BoardHost host;
    private final AnimationContext context;
    private final Choreographer choreographer;
    private final BoardEventDispatcher dispatcher;
    private final BoardPainter painter;
    private final ScreenReaderBoard spoken;
    private final HintHand hand;
    private final BoardInputRunner play;
    private final BoardGestures gestures;
    private final BoardControls controls;

    private BoardLayout layout;
    private LevelPresentation look;
    private boolean paused;
    private boolean held;
    private boolean controllable;
    private boolean wasBusy;
    private double speed = 1;
    private BoardSelection pointer = BoardSelection.NONE;
    private List<TeammateCursor> marks = List.of();

    /**
     * Fills an element made from the {@code board} template.
     *
     * @param opening the events that lead to the game as it stands, beginning with one that lays the board
     */
    public BoardView(
            Element root,
            MatchGame game,
            List<? extends Event> opening,
            PlayClock clock,
            Timers timers,
            Theme theme,
            BoardHost host) {
        this.root = root;
        this.game = game;
        frames = new FrameLoop(timers, this::frame);
        this.host = host;
        Grid grid = game.level().grid();
        look = game.level().presentation();
        Canvas surface = root.find(".pieces").surface();
        layout = BoardLayout.fit(grid, 0, 0);
        controllable = look.controllable();
        context = AnimationContext.of(
                game.level(), () -> look, theme.skin(), theme.page().prefersReducedMotion());
        spoken = new ScreenReaderBoard(root, game.level(), theme.messages());
        dispatcher = new BoardEventDispatcher(root, game, theme, spoken, host);
        choreographer = new Choreographer(context, dispatcher::shown);
        painter = new BoardPainter(root.find(".backdrop").surface(), surface, theme.skin(), look);
        hand = new HintHand(context);
        play = new BoardInputRunner(game, clock, choreographer, dispatcher, host, this::wake);
        gestures = new BoardGestures(grid, new Moves());
        controls = new BoardControls(
                gestures, look.pickAction(), () -> layout, this::takesInput, this::skipFinale, this::wake);

        root.onPointer(controls);
        root.onKey(controls::key);
        root.on("pointerup", this::focus);
        root.onResize(this::resize);
        surface.onPictureLoaded(this::wake);
        spoken.describe(game.position().board());
        choreographer.plan(opening);
        wake();
    }

    /** The opening of a game that is taken up in the middle. */
    public static List<MatchEvent> asItStands(MatchGame game) {
        List<MatchEvent> events = new ArrayList<>();
        EventLog log = new EventLog(game.level().gems(), events::add);
        log.laid(MatchListener.Laying.START, game.position().board());
        log.rested(game.position().chain(), game.status());
        return events;
    }

    @Override
    public void play(IntFunction<MatchInput> input) {
        play.offer(input);
        wake();
    }

    @Override
    public boolean rehearse(MatchInput move) {
        boolean legal = play.rehearse(move);
        wake();
        return legal;
    }

    @Override
    public void slideBack() {
        choreographer.slideBack();
        wake();
    }

    public void setMarks(List<TeammateCursor> newMarks) {
        marks = newMarks;
        frames.wake();
    }

    @Override
    public void setSpeed(double newSpeed) {
        speed = newSpeed;
    }

    /** Takes the place of the level's colours, sounds, messages and pick action, and from the next move its timings. */
    public void setLook(LevelPresentation newLook) {
        look = newLook;
        dispatcher.setLook(look);
        controls.setPickAction(look.pickAction());
        painter.setLook(look);
        painter.repaintFrame(layout);
        wake();
    }

    /** Jumps to the end of what is showing, and goes on with events that the game has been through already. */
    public void skipTo(List<? extends Event> events) {
        choreographer.skip();
        choreographer.plan(events);
        wake();
    }

    /** Shows the cursor on a cell of the board. */
    public void placeCursor(int cell) {
        gestures.moveCursor(cell);
        wake();
    }

    @Override
    public void putDown() {
        gestures.cancel();
        wake();
    }

    @Override
    public BoardSelection pointer() {
        return new BoardSelection(gestures.picked(), gestures.cursor());
    }

    @Override
    public boolean isBusy() {
        return play.isBusy();
    }

    /** Whether the board listens to pointer, keys and gamepad. It plays on either way. */
    public void setControllable(boolean newControllable) {
        controllable = newControllable;
    }

    /** Has the player choose a cell in place of making a move, until this is called with null. */
    public void aim(@Nullable IntConsumer chosen) {
        hand.hide();
        gestures.aim(chosen);
        root.setClass("aiming", chosen != null);
        wake();
    }

    /** While paused, the board is hidden, nothing moves and no move is taken. */
    public void setPaused(boolean newPaused) {
        paused = newPaused;
        gestures.cancel();
        root.setClass("paused", paused);
        wake();
    }

    /** While held, the board stands still in full view, and no move is taken. */
    public void setHeld(boolean newHeld) {
        held = newHeld;
        wake();
    }

    /** Stops for good, still showing its last frame. */
    public void close() {
        paused = true;
    }

    public void focus() {
        spoken.focus();
    }

    /** Takes a gamepad's command, and tells whether it was used. */
    public boolean control(GamepadCommand control) {
        return controls.control(control);
    }

    /** Takes a key that was pressed elsewhere, by its {@code KeyboardEvent.code}, and tells whether it was used. */
    public boolean key(String code) {
        return controls.key(code);
    }

    public void showHint() {
        showMove(play.isBusy() ? null : Hints.next(game));
    }

    /** Has the hand show a swap or a tap. */
    public void showMove(@Nullable Input hint) {
        if (hint instanceof MatchInput.Swap swap) {
            point(swap.from(), swap.to());
        } else if (hint instanceof MatchInput.Tap tap) {
            point(tap.at(), tap.at());
        }
    }

    /** Where a cell is in the viewport. */
    public Rectangle bounds(int cell) {
        Rectangle element = root.bounds();
        return layout.box(cell).movedBy(element.x(), element.y());
    }

    private void point(Position from, Position to) {
        Grid grid = layout.grid();
        hand.show(grid.cellAt(from), grid.cellAt(to));
        dispatcher.hint(grid.cellAt(from), grid.cellAt(to));
        wake();
    }

    private boolean takesInput() {
        return !paused && !held && controllable && game.status() == Status.PLAYING;
    }

    private void skipFinale() {
        if (dispatcher.isInFinale() && !paused && !held) {
            dispatcher.hushDuring(choreographer::skip);
            wake();
        }
    }

    private void resize() {
        Rectangle box = root.bounds();
        layout = BoardLayout.fit(layout.grid(), box.width(), box.height());
        painter.resize(layout, box.width(), box.height());
        spoken.resize(layout);
        paint();
    }

    private void wake() {
        wasBusy |= play.isBusy();
        if (!pointer.equals(pointer())) {
            pointer = pointer();
            host.pointed(pointer);
        }
        spoken.show(play.isBusy(), gestures.picked(), gestures.cursor());
        frames.wake();
    }

    private boolean frame(double seconds) {
        if (paused) {
            return false;
        }
        if (held) {
            paint();
            return false;
        }
        context.timeline().advance(seconds * speed);
        play.playWaiting();
        if (wasBusy && !play.isBusy()) {
            wasBusy = false;
            host.stilled();
        }
        paint();
        return !context.timeline().isIdle();
    }

    private void paint() {
        painter.paint(layout, context.spriteLayer(), pointer(), marks);
        spoken.show(play.isBusy(), gestures.picked(), gestures.cursor());
    }

    private final class Moves implements BoardGestures.Target {
        @Override
        public boolean canPick(int cell) {
            return game.position().board().canSwap(cell);
        }

        @Override
        public boolean canTap(int cell) {
            // While the board moves, the bonus that will end up here may not be what the player sees.
            return !play.isBusy() && game.position().board().canFire(cell);
        }

        @Override
        public void move(int move) {
            hand.hide();
            if (!host.takes(MatchInput.of(move, Input.NO_TICK))) {
                play(tick -> MatchInput.of(move, tick));
            }
        }

        @Override
        public void refuse(int cell) {
            choreographer.planRefusal(cell);
        }
    }
}
