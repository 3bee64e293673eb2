package dev.gemfall.client.screen;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.match.Looks;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game of a listed level: the board, its HUD, and the panels for pausing and for the result. */
final class PlayScreen implements Screen, BoardView.Host {
    /** Time to see the last move's effect before a panel covers it. */
    private static final double BEFORE_RESULT = 0.7;

    private static final double SHUFFLE_TIP_SECONDS = 2;

    private final App app;
    private final String id;
    private final Doc level;
    private final MatchGame game;
    private final Element element;
    private final Element tip;
    private final Panels panels;
    private final Hud hud;
    private final BoardView board;
    private boolean teaching;
    private boolean startsPaused;
    private boolean over;

    private PlayScreen(App app, String id, Doc level, MatchGame game, List<MatchEvent> opening, boolean fresh) {
        this.app = app;
        this.id = id;
        this.level = level;
        this.game = game;
        element = app.theme.build("play");
        tip = element.find(".tip");
        panels = new Panels(app, element);
        hud = new Hud(app, element, game);
        board = new BoardView(element.find(".board"), game, opening, app.platform.timers(), app.theme, this);
        teaching = fresh && level.whole("position") == 1 && level.whole("stars") == 0;
        startsPaused = fresh && game.level().presentation().paused();

        String title = app.text("level.title", level.whole("position"), level.text("name"));
        element.find("h1").setText(title);
        app.platform.page().setTitle(title);
        app.onClick(element.find(".pause"), this::pause);
        app.onClick(element.find(".hint"), this::hint);
        element.onKey(this::key);
    }

    /** Rebuilds a game from the server's record of it, and shows it once its pictures have loaded. */
    static void open(App app, Doc stored, Doc level) {
        List<MatchEvent> start = new ArrayList<>();
        MatchGame game = rebuild(stored, start);
        if (game == null) {
            app.navigator.show(TroubleScreen.retrying(app, "outdated", app.platform.page()::reload));
            return;
        }
        if (!stored.flag("open") && !game.status().isFinal()) {
            app.navigator.show(TroubleScreen.leaving(app, "game_abandoned"));
            return;
        }
        List<String> pictures = new ArrayList<>();
        Looks.neededBy(game.level())
                .forEach(sprite -> pictures.add(app.theme.skin().spriteUrl(sprite)));
        Consumer<MatchGame> show = app.navigator.whileHere(ready -> {
            boolean fresh = stored.whole("sequence") == 0;
            app.outbox.open(stored.text("id"), stored.whole("sequence"));
            app.navigator.show(new PlayScreen(
                    app, stored.text("id"), level, ready, fresh ? start : BoardView.asItStands(ready), fresh));
        });
        app.platform.page().preload(pictures, () -> show.accept(game));
    }

    /** Null if this page's rules are not the server's, as when it was loaded before an upgrade. */
    private static @Nullable MatchGame rebuild(Doc stored, List<MatchEvent> start) {
        try {
            MatchGame game = MatchGame.start(
                    MatchLevelReader.read(stored.raw("level")), stored.whole("seed"), Stakes.REAL, start);
            Replay.onto(game, stored.values("inputs"));
            return game.hash().equals(stored.child("state").text("hash")) ? game : null;
        } catch (BadDocument | Refusal newerRules) {
            return null;
        }
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        if (!route.isPlay() || !route.id().equals(id)) {
            return false;
        }
        if (over) {
            return true;
        }
        board.setPaused(route.paused());
        if (route.paused()) {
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
        if (control == Control.MENU) {
            pause();
        } else if (control == Control.HINT) {
            hint();
        } else {
            board.control(control);
        }
        return true;
    }

    @Override
    public void close() {
        board.close();
        panels.close();
    }

    @Override
    public void played(MatchInput input) {
        app.outbox.add(input, game.hash());
        hud.showMoves();
        tip.setText("");
    }

    @Override
    public void shown(MatchEvent event) {
        hud.show(event, board);
        if (event instanceof MatchEvent.Laid laid && laid.why() == MatchListener.Laying.SHUFFLE) {
            tip.setText(app.text("tip.shuffle"));
            later(SHUFFLE_TIP_SECONDS, () -> tip.setText(""));
        } else if (event instanceof MatchEvent.Rested rest && rest.status() != Status.PLAYING) {
            over = true;
            later(
                    BEFORE_RESULT,
                    () -> panels.show(ResultPanel.build(app, id, level, game), () -> app.navigator.replace(Route.MAP)));
        } else if (event instanceof MatchEvent.Rested && teaching) {
            teaching = false;
            tip.setText(app.text("tip.swap"));
            board.showHint();
        }
    }

    private boolean key(String code) {
        if (panels.isOpen()) {
            return false;
        }
        Control arrow = Control.ofArrowKey(code);
        if (arrow != null) {
            board.focus();
            return board.control(arrow);
        }
        switch (code) {
            case "Escape", "KeyP" -> pause();
            case "KeyH" -> hint();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void hint() {
        board.showHint();
        board.focus();
    }

    private void pause() {
        if (!over) {
            app.navigator.go(Route.pause(id));
        }
    }

    private void resume() {
        app.navigator.returnTo(Route.play(id));
    }

    private Element pausePanel() {
        Element panel = app.theme.build("pause");
        Widgets.addVolumes(app, panel.find(".slot"));
        app.onClick(panel.find(".resume"), this::resume);
        app.onClick(panel.find(".restart"), () -> app.startGame(level.text("id")));
        app.onClick(panel.find(".to-map"), () -> app.navigator.replace(Route.MAP));
        return panel;
    }

    private void later(double seconds, Runnable task) {
        Consumer<Runnable> ifStillHere = app.navigator.whileHere(Runnable::run);
        app.platform.timers().after(seconds, () -> ifStillHere.accept(task));
    }
}
