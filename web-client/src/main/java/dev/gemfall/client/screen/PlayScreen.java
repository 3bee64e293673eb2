package dev.gemfall.client.screen;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.match.PlayClock;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;

/** A game of a listed level: the board, its HUD and boosters, and the panels for pausing and for the result. */
final class PlayScreen implements Screen, BoardView.Host, BoosterBar.Host {
    /** Time to see the last move's effect before a panel covers it. */
    private static final double BEFORE_RESULT = 0.7;

    private final App app;
    private final GameLoader.Loaded loaded;
    private final MatchGame game;
    private final Element element;
    private final Panels panels;
    private final Hud hud;
    private final PlayClock clock;
    private final BoardView board;
    private final BoosterBar boosters;
    private final Tips tips;
    private boolean startsPaused;

    // The clock runs while none of these holds.
    private boolean opening = true;
    private boolean paused;
    private boolean waiting;
    private boolean over;

    PlayScreen(App app, GameLoader.Loaded loaded) {
        this.app = app;
        this.loaded = loaded;
        game = loaded.game();
        element = app.theme.build("play");
        panels = new Panels(app, element);
        hud = new Hud(app, element, game);
        clock = new PlayClock(app.platform.timers(), game);
        board = new BoardView(
                element.find(".board"), game, loaded.opening(), clock, app.platform.timers(), app.theme, this);
        boosters = new BoosterBar(app, element.find(".boosters"), loaded.boosters(), game, board, clock, this);
        boolean firstTime = loaded.fresh() && loaded.level().whole("stars") == 0;
        tips = new Tips(
                app,
                element.find(".tip"),
                board,
                firstTime ? game.level().presentation().lessons() : List.of());
        startsPaused = loaded.fresh() && game.level().presentation().paused();

        String title = app.text(
                "level.title", loaded.level().whole("position"), loaded.level().text("name"));
        element.find("h1").setText(title);
        app.platform.page().setTitle(title);
        app.onClick(element.find(".pause"), this::pause);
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
        if (!route.isPlay() || !route.id().equals(loaded.id())) {
            return false;
        }
        if (over) {
            return true;
        }
        paused = route.paused();
        board.setPaused(paused);
        updateClock();
        if (paused) {
            panels.show(pausePanel(), this::resume);
        } else {
            panels.close();
            board.focus();
            if (startsPaused) {
                pause();
            }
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
            case MENU -> pause();
            case HINT -> hint();
            case BOOSTER -> boosters.cycle();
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
        if (code.equals("KeyP") && !over) {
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
            boosters.toggle(Numbers.parse(code.substring("Digit".length())) - 1);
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
            pause();
        }
    }

    @Override
    public void close() {
        board.close();
        panels.close();
    }

    @Override
    public void played(MatchInput input) {
        // A booster has been to the server before it is played.
        if (input.spends() == null) {
            app.outbox.add(input, game.hash());
        }
        tips.played(input);
    }

    @Override
    public void shown(MatchEvent event) {
        hud.show(event, board);
        tips.show(event);
        if (event instanceof MatchEvent.Rested rest) {
            opening = false;
            over = rest.status() != Status.PLAYING;
            updateClock();
            if (over) {
                boosters.disarm();
                app.later(BEFORE_RESULT, this::showResult);
            }
        }
    }

    @Override
    public void say(String tip) {
        tips.say(tip);
    }

    @Override
    public void setWaiting(boolean newWaiting) {
        waiting = newWaiting;
        board.setControllable(!waiting && game.level().presentation().controllable());
        element.find(".boosters").setAttribute("inert", waiting ? "" : null);
        updateClock();
    }

    private void updateClock() {
        clock.setRunning(!opening && !paused && !waiting && !over);
    }

    private void hint() {
        board.showHint();
        board.focus();
    }

    private void pause() {
        if (!over && !paused) {
            app.navigator.go(Route.pause(loaded.id()));
        }
    }

    private void resume() {
        app.navigator.returnTo(Route.play(loaded.id()));
    }

    private Element pausePanel() {
        Element panel = app.theme.build("pause");
        Widgets.addVolumes(app, panel.find(".slot"));
        app.onClick(panel.find(".resume"), this::resume);
        app.onClickOnline(
                panel.find(".restart"), () -> app.startGame(loaded.level().text("id")));
        app.onClickOnline(panel.find(".to-map"), () -> app.navigator.replace(Route.MAP));
        return panel;
    }

    private void showResult() {
        Element panel = ResultPanel.build(app, loaded.id(), loaded.level(), game);
        if (game.status() == Status.LOST && boosters.canReopen()) {
            ResultPanel.offerExtra(app, panel, game, boosters.stock(Booster.EXTRA), () -> {
                panels.close();
                board.focus();
                boosters.reopen();
            });
        }
        panels.show(panel, () -> {
            if (app.requireConnection()) {
                app.navigator.replace(Route.MAP);
            }
        });
    }
}
