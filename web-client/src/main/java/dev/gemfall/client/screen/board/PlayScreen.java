package dev.gemfall.client.screen.board;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.match.BoardHost;
import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.match.PlayClock;
import dev.gemfall.client.match.Pointer;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.screen.game.GamePanels;
import dev.gemfall.client.screen.game.IdleHint;
import dev.gemfall.client.screen.game.Visit;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.Route;
import dev.gemfall.client.screen.shell.Screen;
import dev.gemfall.client.screen.widget.Widgets;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.function.Consumer;

/** A game on the board, with its HUD and boosters. */
public final class PlayScreen implements Screen, BoardHost, BoosterBar.Host {
    /** Time to see the last move's effect before a panel covers it. */
    private static final double BEFORE_RESULT = 0.7;

    private static final double NEWS_SECONDS = 5;

    private final App app;
    private final Visit visit;
    private final MatchGame game;
    private final Element element;
    private final GamePanels panels;
    private final Hud hud;
    private final PlayClock clock;
    private final BoardView board;
    private final BoosterBar boosters;
    private final Tips tips;
    private final Teacher teacher;
    private final IdleHint idle;
    private final Errands errands;
    private boolean startsPaused;
    private boolean moved;

    // The clock runs while none of these holds.
    private boolean opening = true;
    private boolean paused;
    private boolean waiting;

    /** {@code events} lead to the game as it stands. */
    public PlayScreen(App app, Visit visit, MatchGame game, List<? extends Event> events) {
        this.app = app;
        this.visit = visit;
        this.game = game;
        moved = !visit.isFresh();
        element = app.theme.build("play");
        hud = new Hud(app, element, game);
        clock = new PlayClock(app.platform.timers(), game);
        board = new BoardView(
                Widgets.newBoard(app, element), game, events, clock, app.platform.timers(), app.theme, this);
        boosters = new BoosterBar(app, element.find(".boosters"), visit, game, board, clock, this);
        panels = new GamePanels(app, visit, element, () -> moved, boosters::restock);
        element.findAll(".boosters, .hint").forEach(help -> help.setHidden(visit.isUnaided()));
        boolean firstTime = visit.isListed() && visit.level().whole("stars") == 0;
        tips = new Tips(app, element.find(".tip"));
        teacher = new Teacher(
                app,
                element,
                game,
                board,
                tips,
                firstTime ? game.level().presentation().lessons() : List.of());
        idle = new IdleHint(
                app.platform, () -> !visit.isUnaided() && isPlayersTurn() && !boosters.isArmed(), this::nudge);
        errands = visit.isCoOp()
                ? new RoomErrands(
                        app, visit, element, game, board, panels, words -> tips.sayBriefly(words, NEWS_SECONDS))
                : new SoloErrands(app, game, board);
        startsPaused = visit.isFresh()
                && !visit.isCoOp()
                && game.level().presentation().paused();
        app.onClick(element.find(".hint"), this::hint);
        if (game.position().limit().isTimed()) {
            new Countdown(app, game, clock, board, hud).run();
        }
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        if (!panels.owns(route)) {
            return false;
        }
        if (panels.isOver()) {
            return true;
        }
        paused = panels.follow(route);
        // The others play on.
        board.setPaused(paused && !visit.isCoOp());
        updateClock();
        if (!paused) {
            board.focus();
            idle.stir();
        }
        if (startsPaused) {
            panels.pause();
        }
        startsPaused = false;
        return true;
    }

    @Override
    public boolean control(Control control) {
        if (panels.isOpen()) {
            return panels.control(control);
        }
        switch (control) {
            case MENU -> panels.pause();
            case HINT -> hint();
            case BOOSTER -> aided(boosters::cycle);
            default -> {
                if (control != Control.BACK || !boosters.disarm()) {
                    board.control(control);
                }
            }
        }
        return true;
    }

    @Override
    public boolean key(String code) {
        Control arrow = Control.ofArrowKey(code);
        if (code.equals("KeyP") && !panels.isOver()) {
            return control(Control.MENU);
        }
        if (panels.isOpen()) {
            return false;
        }
        if (arrow != null) {
            board.focus();
            return board.control(arrow);
        }
        if (code.startsWith("Digit")) {
            aided(() -> boosters.toggle(Numbers.parse(code.substring("Digit".length())) - 1));
            return true;
        }
        if (code.equals("Escape")) {
            return boosters.disarm() || control(Control.MENU);
        }
        return code.equals("KeyH") && control(Control.HINT);
    }

    @Override
    public void hidden() {
        if (game.position().limit().isTimed()) {
            panels.pause();
        }
    }

    @Override
    public void close() {
        board.close();
        errands.close();
        idle.stop();
        panels.close();
    }

    @Override
    public void played(MatchInput input) {
        moved = true;
        errands.played(input);
        tips.played(input);
        teacher.played(input);
        updateClock();
    }

    @Override
    public boolean takes(MatchInput move) {
        return errands.takes(move);
    }

    @Override
    public void pointed(Pointer pointer) {
        errands.pointed(pointer);
        idle.stir();
    }

    @Override
    public void stilled() {
        errands.stilled();
        teacher.rested();
        idle.stir();
    }

    @Override
    public void spend(MatchInput input, Consumer<Boolean> then) {
        errands.spend(input, input.toTree(), then);
    }

    @Override
    public void shown(MatchEvent event) {
        hud.show(event, board);
        tips.show(event);
        if (event instanceof MatchEvent.Rested rest) {
            opening = false;
            if (panels.isOver() && rest.status() == Status.PLAYING) {
                // An extra has reopened it.
                panels.close();
                board.focus();
            }
            panels.setOver(rest.status() != Status.PLAYING);
            updateClock();
            if (panels.isOver()) {
                boosters.disarm();
                app.later(BEFORE_RESULT, new BoardResult(app, visit, game, clock, panels, errands)::show);
            }
        }
    }

    @Override
    public void say(String tip) {
        teacher.stopPointing();
        tips.say(tip);
        if (tip.isEmpty()) {
            teacher.rested();
        }
    }

    @Override
    public void remark(String tip) {
        tips.sayBriefly(tip, NEWS_SECONDS);
        app.later(NEWS_SECONDS, () -> {
            if (!boosters.isArmed()) {
                teacher.rested();
            }
        });
    }

    @Override
    public void setWaiting(boolean newWaiting) {
        waiting = newWaiting;
        board.setControllable(!waiting && game.level().presentation().controllable());
        element.find(".boosters").setAttribute("inert", waiting ? "" : null);
        updateClock();
    }

    @Override
    public void openShop() {
        panels.openShop();
    }

    private void updateClock() {
        clock.setRunning(isPlayersTurn() && !teacher.holdsTheClock());
    }

    private boolean isPlayersTurn() {
        return !opening && !paused && !waiting && !panels.isOver();
    }

    private void aided(Runnable help) {
        if (visit.isUnaided()) {
            tips.say(app.text("challenge.unaided"));
        } else {
            help.run();
        }
    }

    private void nudge() {
        if (teacher.isTeaching()) {
            teacher.rested();
        } else {
            board.showHint();
        }
    }

    private void hint() {
        aided(board::showHint);
        board.focus();
    }
}
