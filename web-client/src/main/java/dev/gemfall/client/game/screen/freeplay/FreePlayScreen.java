package dev.gemfall.client.game.screen.freeplay;

import dev.gemfall.client.game.freeplay.FreeGame;
import dev.gemfall.client.game.screen.board.BoardCountdown;
import dev.gemfall.client.game.screen.board.BoardHud;
import dev.gemfall.client.game.screen.board.BoardTips;
import dev.gemfall.client.game.screen.play.GamePictures;
import dev.gemfall.client.game.screen.play.IdleHint;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.MatchInput.Verb;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.List;

/** One game of free play, which costs and pays nothing and asks the server nothing. */
public final class FreePlayScreen implements Screen, BoardHost {
    /** Time to see the last move's effect before a panel covers it. */
    private static final double BEFORE_RESULT = 0.7;

    private final App app;
    private final FreeGame free;
    private final MatchGame game;
    private final Element element;
    private final PanelHost panels;
    private final BoardHud hud;
    private final PlayClock clock;
    private final BoardView board;
    private final BoardTips tips;
    private final IdleHint idle;
    private final boolean opensWithMenu;
    private boolean opening = true;

    private FreePlayScreen(App app, FreeGame free, boolean opensWithMenu) {
        this.app = app;
        this.free = free;
        this.opensWithMenu = opensWithMenu;
        game = free.game();
        element = app.theme.build("play");
        element.setClass("free", true);
        element.find("h1").setText(app.text("free"));
        element.find(".score span").setClass("unseen", false);
        app.platform.page().setTitle(app.text("free"));
        panels = new PanelHost(app, element);
        hud = new BoardHud(app, element, game);
        Timers timers = app.platform.timers();
        clock = new PlayClock(timers, game);
        board = new BoardView(
                Widgets.newBoard(app, element), game, BoardView.asItStands(game), clock, timers, app.theme, this);
        tips = new BoardTips(app, element.find(".tip"));
        idle = new IdleHint(app.platform, clock::isRunning, board::showHint);

        Element tools = Widgets.replaceTools(app, element, "free-tools");
        app.onClick(tools.find(".hint"), this::hint);
        app.onClick(tools.find(".rewind"), this::rewind);
        app.onClick(tools.find(".shuffle"), () -> command(Verb.SHUFFLE));
        app.onClick(tools.find(".pause"), this::openMenu);
        showRewind();
        if (game.position().limit().isTimed()) {
            new BoardCountdown(app, game, clock, board, hud).run();
        }
    }

    /** Shows the kept game behind the menu. */
    public static void resume(App app) {
        FreeGame kept = FreeGame.resume(app.platform, newSeed());
        GamePictures.loadThenShow(app, kept.game(), () -> new FreePlayScreen(app, kept, true));
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        if (!route.equals(Route.FREE)) {
            return false;
        }
        board.focus();
        if (opensWithMenu) {
            openMenu();
        }
        return true;
    }

    @Override
    public boolean control(GamepadCommand control) {
        if (panels.isOpen()) {
            return panels.control(control);
        }
        switch (control) {
            case MENU -> openMenu();
            case HINT -> hint();
            case BOOSTER -> rewind();
            case HURRY -> command(Verb.SHUFFLE);
            default -> board.control(control);
        }
        return true;
    }

    @Override
    public boolean key(String code) {
        if (panels.isOpen()) {
            return code.equals("KeyP") && control(GamepadCommand.MENU);
        }
        GamepadCommand control = switch (code) {
            case "KeyP", "Escape" -> GamepadCommand.MENU;
            case "KeyH" -> GamepadCommand.HINT;
            case "KeyR" -> GamepadCommand.BOOSTER;
            case "KeyS" -> GamepadCommand.HURRY;
            default -> GamepadCommand.ofArrowKey(code);
        };
        if (control != null) {
            board.focus();
        }
        return control != null && control(control);
    }

    @Override
    public void hidden() {
        if (clock.isRunning() && game.position().limit().isTimed()) {
            openMenu();
        }
    }

    @Override
    public void close() {
        board.close();
        idle.stop();
        panels.close();
    }

    @Override
    public void played(MatchInput input) {
        free.played(input);
        tips.played(input);
        showRewind();
    }

    @Override
    public void shown(MatchEvent event) {
        hud.show(event, board);
        tips.show(event);
        if (event instanceof MatchEvent.Rested) {
            opening = false;
            updateClock();
            if (isOver()) {
                app.later(BEFORE_RESULT, this::showResult);
            }
        }
    }

    @Override
    public void pointed(BoardSelection pointer) {
        idle.stir();
    }

    @Override
    public void stilled() {
        idle.stir();
    }

    private static int newSeed() {
        return (int) (Math.random() * Integer.MAX_VALUE);
    }

    private void start() {
        app.navigator.beginLoading();
        FreeGame next = FreeGame.start(app.platform, free.choices(), newSeed());
        GamePictures.loadThenShow(app, next.game(), () -> new FreePlayScreen(app, next, false));
    }

    private boolean isOver() {
        return game.status() != Status.PLAYING;
    }

    private void updateClock() {
        clock.setRunning(!opening && !panels.isOpen() && !isOver());
    }

    private void hint() {
        board.showHint();
        board.focus();
    }

    private void rewind() {
        if (free.canRewind()) {
            command(Verb.REWIND);
        }
    }

    private void command(Verb verb) {
        if (!isOver()) {
            // At once, so that however quickly they come none is dropped.
            board.skipTo(List.of());
            board.play(tick -> new MatchInput.Command(verb, tick));
        }
        board.focus();
    }

    private void showRewind() {
        element.find(".rewind").setDisabled(!free.canRewind());
    }

    private void openMenu() {
        panels.show(new FreePlayMenu(app, free, this::closeMenu, this::start).element(), this::closeMenu);
        // Only against the clock is there anything to gain from a look at a paused board.
        board.setPaused(game.position().limit().isTimed() && !isOver());
        updateClock();
    }

    private void closeMenu() {
        if (free.hasNewChoices() && !free.isBegun()) {
            start();
            return;
        }
        panels.close();
        board.setPaused(false);
        idle.stir();
        board.focus();
        updateClock();
        if (isOver()) {
            showResult();
        }
    }

    private void showResult() {
        Element panel = app.theme.build("free-result");
        panel.find("h2").setText(app.text(game.position().limit().isUsedUp() ? "free.timeUp" : "lost.stuck"));
        panel.find(".score b").setText(app.theme.messages().number(game.score()));
        panel.find(".made")
                .setText(app.text("free.moves", game.position().limit().swaps()));
        app.onClick(panel.find(".restart"), this::start);
        app.onClick(panel.find(".change"), this::openMenu);
        app.onClick(panel.find(".to-map"), app::toMap);
        panels.show(panel, this::openMenu);
    }
}
