package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.screen.play.IdleHint;
import dev.gemfall.client.game.screen.play.OpenedGame;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.function.Consumer;

/** A game on the board, with its HUD and boosters. */
public final class BoardScreen implements Screen, BoardHost, BoosterBar.Host {
    /** Time to see the last move's effect before a panel covers it. */
    private static final double BEFORE_RESULT = 0.7;

    private static final double NEWS_SECONDS = 5;

    private final App app;
    private final OpenedGame visit;
    private final MatchGame game;
    private final Element element;
    private final GamePanels panels;
    private final BoardHud hud;
    private final PlayClock clock;
    private final BoardView board;
    private final BoosterBar boosters;
    private final BoardTips tips;
    private final BoardTutorial teacher;
    private final IdleHint idle;
    private final MoveSender errands;
    private boolean startsPaused;
    private boolean moved;

    // The clock runs while none of these holds.
    private boolean opening = true;
    private boolean paused;
    private boolean waiting;

    /** {@code events} lead to the game as it stands. */
    public BoardScreen(App app, OpenedGame visit, MatchGame game, List<? extends Event> events) {
        this.app = app;
        this.visit = visit;
        this.game = game;
        moved = !visit.isFresh();
        element = app.theme.build("play");
        hud = new BoardHud(app, element, game);
        clock = new PlayClock(app.platform.timers(), game);
        board = new BoardView(
                Widgets.newBoard(app, element), game, events, clock, app.platform.timers(), app.theme, this);
        boosters = new BoosterBar(app, element.find(".boosters"), visit, game, board, clock, this);
        panels = new GamePanels(app, visit, element, () -> moved, boosters::restock);
        element.findAll(".boosters, .hint").forEach(help -> help.setHidden(visit.isUnaided()));
        boolean firstTime = visit.isListed() && visit.level().whole("stars") == 0;
        tips = new BoardTips(app, element.find(".tip"));
        teacher = new BoardTutorial(
                app,
                element,
                game,
                board,
                tips,
                firstTime ? game.level().presentation().lessons() : List.of());
        idle = new IdleHint(
                app.platform, () -> !visit.isUnaided() && isPlayersTurn() && !boosters.isArmed(), this::nudge);
        errands = visit.isCoOp()
                ? new RoomMoveSender(
                        app, visit, element, game, board, panels, words -> tips.sayBriefly(words, NEWS_SECONDS))
                : new SoloMoveSender(app, game, board);
        startsPaused = visit.isFresh()
                && !visit.isCoOp()
                && game.level().presentation().paused();
        app.onClick(element.find(".hint"), this::hint);
        if (game.position().limit().isTimed()) {
            new BoardCountdown(app, game, clock, board, hud).run();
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
    public boolean control(GamepadCommand control) {
        if (panels.isOpen()) {
            return panels.control(control);
        }
        switch (control) {
            case MENU -> panels.pause();
            case HINT -> hint();
            case BOOSTER -> aided(boosters::cycle);
            default -> {
                if (control != GamepadCommand.BACK || !boosters.disarm()) {
                    board.control(control);
                }
            }
        }
        return true;
    }

    @Override
    public boolean key(String code) {
        GamepadCommand arrow = GamepadCommand.ofArrowKey(code);
        if (code.equals("KeyP") && !panels.isOver()) {
            return control(GamepadCommand.MENU);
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
            return boosters.disarm() || control(GamepadCommand.MENU);
        }
        return code.equals("KeyH") && control(GamepadCommand.HINT);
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
    public void pointed(BoardSelection pointer) {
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
                app.later(BEFORE_RESULT, new BoardResultPanel(app, visit, game, clock, panels, errands)::show);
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
