package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.screen.play.IdleHint;
import dev.gemfall.client.game.screen.play.OpenedGame;
import dev.gemfall.client.game.screen.play.ResultPanel;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolView;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolState;

/** A game in the pool: the pool itself, its HUD and its timer. */
public final class PoolScreen implements Screen, PoolView.Host {
    /** Time to see the last merge before a panel covers it. */
    private static final double BEFORE_RESULT = 0.8;

    private final App app;
    private final OpenedGame visit;
    private final PoolGame game;
    private final Element element;
    private final GamePanels panels;
    private final PoolView pool;
    private final PoolHud hud;
    private final DropTimerButton timer;
    private final PoolTips coach;
    private final IdleHint idle;
    /** A game that is taken up in the middle waits for its player. */
    private boolean startsPaused;

    private boolean moved;

    public PoolScreen(App app, OpenedGame visit, PoolGame game) {
        this.app = app;
        this.visit = visit;
        this.game = game;
        element = app.theme.build("pool");
        moved = !visit.isFresh();
        panels = new GamePanels(app, visit, element, () -> moved, me -> {});
        pool = new PoolView(element.find(".board"), game, app.platform.timers(), app.theme, this);
        hud = new PoolHud(app, element, game, visit.stored().child("terms"));
        timer = new DropTimerButton(app, element.find(".timer"), pool::hurry);
        coach = new PoolTips(app, element.find(".tip"), pool, timer);
        idle = new IdleHint(
                app.platform, () -> !panels.isOpen() && !panels.isOver(), () -> coach.hint(game.position()));
        startsPaused = !visit.isFresh();
        app.onClick(element.find(".hint"), this::hint);
        element.find(".timer").on("pointerup", pool::focus);
        timer.show(game.position());
        if (game.status() != Status.PLAYING) {
            finish();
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
        if (!panels.isOver()) {
            boolean covered = panels.follow(route);
            boolean waits = startsPaused || !app.platform.page().isVisible();
            startsPaused = false;
            pool.setPaused(covered || waits);
            if (waits) {
                panels.pause();
            } else if (!covered) {
                pool.focus();
                idle.stir();
            }
        }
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
            case BOOSTER, HURRY -> timer.tap();
            default -> pool.control(control);
        }
        return true;
    }

    @Override
    public boolean key(String code) {
        if (code.equals("KeyP") && !panels.isOver()) {
            return control(GamepadCommand.MENU);
        }
        GamepadCommand arrow = GamepadCommand.ofArrowKey(code);
        if (panels.isOpen()) {
            return false;
        }
        if (arrow != null) {
            pool.focus();
            return control(arrow);
        }
        return switch (code) {
            case "Escape" -> pool.control(GamepadCommand.BACK) || control(GamepadCommand.MENU);
            case "KeyT" -> control(GamepadCommand.HURRY);
            case "KeyH" -> control(GamepadCommand.HINT);
            default -> false;
        };
    }

    @Override
    public void hidden() {
        if (!panels.isOver()) {
            // At once, for the page may be closing, and would never get to its new route.
            pool.setPaused(true);
            panels.pause();
        }
    }

    @Override
    public void close() {
        pool.close();
        idle.stop();
        panels.close();
    }

    @Override
    public void played(PoolInput input) {
        moved = true;
        if (input instanceof PoolInput.Release || input instanceof PoolInput.Hurry) {
            idle.stir();
        } else if (input instanceof PoolInput.Grab) {
            idle.stop();
        }
        // A booster has been to the server before it is played.
        if (input.spends() == null) {
            app.outbox.addSoon(input, game.hash());
        }
    }

    @Override
    public void shown(PoolEvent event) {
        coach.show(event);
        if (event instanceof PoolEvent.Merged merge) {
            hud.collect(pool.above(merge.position()));
        } else if (event instanceof PoolEvent.Finished) {
            finish();
        }
    }

    @Override
    public void drawn() {
        hud.show();
        timer.show(game.position());
        coach.watch(game.position());
    }

    private void hint() {
        coach.hint(game.position());
        pool.focus();
    }

    private void finish() {
        panels.setOver(true);
        app.later(BEFORE_RESULT, () -> panels.showResult(game.status() == Status.WON ? won() : lost()));
    }

    private ResultPanel won() {
        ResultPanel result = ResultPanel.won(app, visit, game);
        new PoolGoldSummary(
                        app, result.element(), game.position(), visit.stored().child("terms"))
                .countUp(visit.wasPaid(), result::pay);
        return result;
    }

    private ResultPanel lost() {
        ResultPanel result = ResultPanel.lost(app, visit, game, "lost.time");
        PoolState state = game.position();
        Element panel = result.element();
        panel.find(".needed p")
                .setText(app.text("lost.objects", state.world().balls().size() + state.toDrop()));

        panel.find(".score span").setText(app.text("lost.gold"));
        if (state.canReopen()) {
            app.theme.showSprite(panel.find(".extra > img"), "timer");
            PoolInput extra = new PoolInput.Extra(state.tick());
            result.offerExtra(
                    app.text("lost.moreTime", PoolInput.Extra.SECONDS),
                    extra,
                    sent -> app.spend(game, extra, sent, () -> {
                        pool.reopen();
                        panels.setOver(false);
                        startsPaused = false;
                        show(app.navigator.route());
                    }));
        }
        return result;
    }
}
