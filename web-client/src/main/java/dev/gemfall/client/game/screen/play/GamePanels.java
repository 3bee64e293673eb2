package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.screen.panel.HelpPanel;
import dev.gemfall.client.game.screen.panel.SettingsPanel;
import dev.gemfall.client.game.screen.panel.SharePanel;
import dev.gemfall.client.game.screen.panel.ShopPanel;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The panels that lie over a game of either mode: pause, the shop and the result. */
public final class GamePanels {
    private final App app;
    private final OpenedGame visit;
    private final PanelHost panels;
    private final Consumer<JsonValue> restocked;
    private final BooleanSupplier moved;
    private Route beforeShop;
    private boolean over;

    /** {@code moved} tells whether the game has had an input; {@code restocked} gets the player anew after each purchase. */
    public GamePanels(App app, OpenedGame visit, Element screen, BooleanSupplier moved, Consumer<JsonValue> restocked) {
        this.moved = moved;
        this.app = app;
        this.visit = visit;
        this.restocked = restocked;
        panels = new PanelHost(app, screen);
        beforeShop = Route.pause(visit.id());
        ChapterScenery.dressFor(app, visit.stored());
        screen.find("h1").setText(visit.title(app));
        app.platform.page().setTitle(visit.title(app));
        app.onClick(screen.find(".pause"), this::pause);
    }

    public boolean owns(Route route) {
        return route.isPlay() && route.id().equals(visit.id());
    }

    public boolean isOpen() {
        return panels.isOpen();
    }

    public boolean isOver() {
        return over;
    }

    /** A game that is over cannot be paused. */
    public void setOver(boolean newOver) {
        over = newOver;
        if (over && !app.navigator.route().panel().isEmpty() && visit.isCoOp()) {
            // Another player has ended it.
            resume();
        }
    }

    /** Shows the route's panel, and tells whether it has one. */
    public boolean follow(Route route) {
        if (route.panel().isEmpty()) {
            panels.close();
        } else if (route.panel().equals(Route.INVITE) && visit.isCoOp()) {
            panels.show(SharePanel.ofRoom(app, visit.stored().text("room")), this::resume);
        } else if (!route.equals(Route.shopIn(visit.id()))) {
            panels.show(pausePanel(), this::resume);
        } else {
            panels.show(new ShopPanel(app, restocked).element(), () -> app.navigator.returnTo(beforeShop));
        }
        return panels.isOpen();
    }

    public void pause() {
        if (!over && app.navigator.route().panel().isEmpty()) {
            app.navigator.go(Route.pause(visit.id()));
        }
    }

    public void invite() {
        if (!over) {
            app.navigator.go(Route.invite(visit.id()));
        }
    }

    public void stopInviting() {
        if (app.navigator.route().panel().equals(Route.INVITE)) {
            resume();
        }
    }

    public void openShop() {
        if (app.connection.require()) {
            beforeShop = app.navigator.route();
            app.navigator.go(Route.shopIn(visit.id()));
        }
    }

    public void showResult(ResultPanel result) {
        panels.interrupt(result.element(), app::toMap);
    }

    public boolean control(GamepadCommand control) {
        return panels.control(control);
    }

    public void close() {
        panels.close();
    }

    private void resume() {
        app.navigator.returnTo(Route.play(visit.id()));
    }

    private void backToPause() {
        follow(app.navigator.route());
    }

    private void openSettings() {
        panels.show(
                SettingsPanel.build(app, () -> panels.show(HelpPanel.build(app), this::openSettings)),
                this::backToPause);
    }

    private Element pausePanel() {
        Element panel = app.theme.build("pause");
        Widgets.addVolumes(app, panel.find(".slot"));
        app.onClick(panel.find(".resume"), this::resume);
        app.onClick(panel.find(".to-shop"), this::openShop);
        app.onClickOnline(
                panel.find(".share"),
                () -> panels.show(SharePanel.ofOwn(app, visit.id(), this::backToPause), this::backToPause));
        app.onClick(panel.find(".to-settings"), this::openSettings);
        // There is no second ranked attempt to start over with.
        panel.find(".restart").setHidden(visit.isUnaided() || visit.isCoOp());
        panel.find(".restart .price").setHidden(!(moved.getAsBoolean() && visit.costsLife()));
        if (visit.isCoOp()) {
            panel.find("h2").setText(app.text("kind.coop"));
            panel.findAll(".of-room").forEach(part -> part.setHidden(false));
            app.onClickOnline(panel.find(".leave-room"), () -> app.rooms.leave(visit.id()));
        }
        app.onClickOnline(panel.find(".restart"), () -> app.games.start(visit.choice()));
        app.onClick(panel.find(".to-map"), app::toMap);
        return panel;
    }
}
