package dev.gemfall.client.match;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.platform.Box;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Surface;
import dev.gemfall.client.platform.Timers;
import dev.gemfall.client.skin.Theme;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.event.EventLog;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.Presentation;
import java.util.ArrayList;
import java.util.List;

/** A playable board in an element. It draws only while something moves. */
public final class BoardView {
    /** A frame that comes later than this, as in a hidden tab, does not skip the animation. */
    private static final double LONGEST_FRAME = 0.25;

    /** Whoever holds the board. */
    public interface Host {
        /** The rules have taken an input, and its animation is about to start. */
        void played(MatchInput input);

        /** An event is showing now. */
        void shown(MatchEvent event);
    }

    private final Element root;
    private final MatchGame game;
    private final Timers timers;
    private final Theme theme;
    private final Host host;
    private final Theatre theatre;
    private final Choreographer choreographer;
    private final Commentary commentary;
    private final BoardPainter painter;
    private final SpokenBoard spoken;
    private final HintHand hand;
    private final BoardPlay play;
    private final Gestures gestures;
    private final BoardControls controls;

    private BoardLayout layout;
    private boolean paused;
    private boolean framePending;
    private double lastFrame;

    /**
     * Fills an element made from the {@code board} template.
     *
     * @param opening the events that lead to the game as it stands, beginning with one that lays the board
     */
    public BoardView(
            Element root, MatchGame game, List<? extends Event> opening, Timers timers, Theme theme, Host host) {
        this.root = root;
        this.game = game;
        this.timers = timers;
        this.theme = theme;
        this.host = host;
        Grid grid = game.level().grid();
        Presentation look = game.level().presentation();
        Surface surface = root.find(".pieces").surface();
        layout = BoardLayout.fit(grid, 0, 0);
        theatre = Theatre.of(look, theme.page().prefersReducedMotion());
        commentary = new Commentary(look, theme.sounds(), root::emit);
        choreographer = new Choreographer(theatre, this::shown);
        painter = new BoardPainter(root.find(".backdrop").surface(), surface, theme.skin(), look);
        spoken = new SpokenBoard(root, grid, theme.messages());
        hand = new HintHand(theatre);
        play = new BoardPlay(game, choreographer, new Outcomes());
        gestures = new Gestures(grid, new Moves());
        controls = new BoardControls(gestures, look.pickAction(), () -> layout, this::takesInput, this::wake);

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
        EventLog log = new EventLog(game.level().gems(), events);
        log.laid(MatchListener.Laying.START, game.position().board());
        log.rested(game.position().chain(), game.status());
        return events;
    }

    /** Plays an input as if the player had made it, such as a practice game's shuffle, restart or rewind. */
    public void play(MatchInput input) {
        if (!paused) {
            hand.hide();
            play.offer(input);
            wake();
        }
    }

    /** While paused, the board is hidden, nothing moves and no move is taken. */
    public void setPaused(boolean newPaused) {
        paused = newPaused;
        gestures.cancel();
        root.setClass("paused", paused);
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
    public boolean control(Control control) {
        return controls.control(control);
    }

    public void showHint() {
        if (!play.isBusy() && Hints.next(game) instanceof MatchInput.Swap swap) {
            int from = layout.grid().cellAt(swap.from());
            int to = layout.grid().cellAt(swap.to());
            hand.show(from, to);
            spoken.say(theme.messages().text("board.hint", spoken.place(from), spoken.place(to)));
            wake();
        }
    }

    /** Where a cell is in the viewport. */
    public Box bounds(int cell) {
        Box element = root.bounds();
        return layout.box(cell).movedBy(element.x(), element.y());
    }

    private boolean takesInput() {
        return !paused && game.level().presentation().controllable() && game.status() == Status.PLAYING;
    }

    private void shown(MatchEvent event) {
        commentary.show(event);
        host.shown(event);
    }

    private void resize() {
        Box box = root.bounds();
        layout = BoardLayout.fit(layout.grid(), box.width(), box.height());
        painter.resize(layout, box.width(), box.height());
        spoken.resize(layout);
        paint();
    }

    private void wake() {
        spoken.show(play.isBusy(), gestures.picked(), gestures.cursor());
        if (!framePending) {
            framePending = true;
            lastFrame = timers.now();
            timers.nextFrame(this::frame);
        }
    }

    private void frame() {
        framePending = false;
        if (paused) {
            return;
        }
        double now = timers.now();
        theatre.timeline().advance(Math.min(LONGEST_FRAME, now - lastFrame));
        play.playWaiting();
        paint();
        if (!theatre.timeline().isIdle()) {
            wake();
        }
        lastFrame = now;
    }

    private void paint() {
        painter.paint(layout, theatre.stage(), gestures.picked(), gestures.cursor());
        spoken.show(play.isBusy(), gestures.picked(), gestures.cursor());
    }

    private final class Moves implements Gestures.Target {
        @Override
        public boolean canPick(int cell) {
            return game.position().board().canSwap(cell);
        }

        @Override
        public void swap(int from, int to) {
            play(MatchInput.of(Move.of(from, to), Input.NO_TICK));
        }

        @Override
        public void refuse(int cell) {
            choreographer.planRefusal(cell);
        }
    }

    private final class Outcomes implements BoardPlay.Listener {
        @Override
        public void played(MatchInput input, List<Event> events) {
            spoken.describe(game.position().board());
            spoken.sayOutcome(events, game.position());
            host.played(input);
        }

        @Override
        public void refused(Refusal refusal) {
            commentary.refused();
            spoken.say(theme.messages()
                    .text(refusal.reason() == Refusal.Reason.NO_MATCH ? "board.noMatch" : "board.refused"));
        }
    }
}
