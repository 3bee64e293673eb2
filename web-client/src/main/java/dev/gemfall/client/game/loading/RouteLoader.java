package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.screen.freeplay.FreePlayScreen;
import dev.gemfall.client.game.screen.map.MapScreen;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;

/** Fetches what a route needs from the server, and then shows its screen. */
final class RouteLoader {
    private final App app;
    private final PlayerApi server;

    RouteLoader(App app) {
        this.app = app;
        server = app.server;
    }

    void load(Route route) {
        if (route.equals(Route.FREE)) {
            FreePlayScreen.resume(app);
        } else if (route.isPlay()) {
            new OpenGameLoader(app, route.id()).load();
        } else {
            app.afterUnsentInputs(() -> app.withSkinInForce(() -> fetch(route)));
        }
    }

    private void fetch(Route route) {
        if (route.isRecording()) {
            asAnybody(() -> new GameScreenLoader(app).loadRecording(route));
        } else if (route.equals(Route.join(route.id()))) {
            asAnybody(this::loadMap);
        } else {
            ifSignedIn(
                    route.equals(Route.HOME) ? app::toMap : this::loadMap,
                    () -> app.navigator.show(new TitleScreen(app)));
        }
    }

    /** Runs a task that needs a player, for which a visitor becomes a guest without being asked. */
    private void asAnybody(Runnable task) {
        ifSignedIn(task, () -> server.becomeGuest(app.orTrouble(guest -> task.run())));
    }

    private void ifSignedIn(Runnable then, Runnable otherwise) {
        server.session(app.orTrouble(session -> (session.child("player").exists() ? then : otherwise).run()));
    }

    private void loadMap() {
        server.me(app.orTrouble(me -> server.levels(app.orTrouble(levels -> server.get(
                "endless",
                app.orTrouble(
                        endless -> app.navigator.show(new MapScreen(app, me, levels.children("items"), endless))))))));
    }
}
