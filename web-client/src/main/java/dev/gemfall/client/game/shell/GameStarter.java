package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ways into a game. */
public final class GameStarter {
    /** In place of a level's id. */
    public static final String ENDLESS = "endless";

    public static final String DAILY = "daily";

    private final App app;

    GameStarter(App app) {
        this.app = app;
    }

    /** Puts a new visitor straight into the first level. Another tab may have signed in since this one loaded. */
    public void welcome() {
        app.navigator.beginLoading();
        app.server.session(app.orTrouble(session -> {
            if (session.child("player").exists()) {
                app.toMap();
            } else {
                startAsGuest();
            }
        }));
    }

    public void start(String level) {
        String key = PlayerApi.newKey();
        enter(then -> app.server.startGame(level, key, then), Route::play);
    }

    /** Sends a request that answers with a game and is safe to repeat, and goes to that game. */
    void enter(Consumer<Consumer<Reply>> request, Function<String, Route> routeOfGame) {
        app.navigator.beginLoading();
        // Starting abandons the open game, so its last moves, which may have won it, must reach the server first.
        app.afterUnsentInputs(() -> request.accept(app.orTrouble(
                game -> {
                    app.navigator.endDetour(Route.HOME);
                    app.navigator.replace(routeOfGame.apply(game.text("id")));
                },
                () -> enter(request, routeOfGame))));
    }

    private void startAsGuest() {
        app.server.becomeGuest(app.orTrouble(guest -> app.server.levels(app.orTrouble(levels -> {
            List<JsonValue> all = levels.children("items");
            if (all.isEmpty()) {
                app.navigator.replace(Route.MAP);
            } else {
                start(all.get(0).text("id"));
            }
        }))));
    }
}
