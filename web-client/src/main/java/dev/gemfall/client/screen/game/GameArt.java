package dev.gemfall.client.screen.game;

import dev.gemfall.client.match.Looks;
import dev.gemfall.client.pool.PoolLooks;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.Screen;
import dev.gemfall.client.screen.shell.TroubleScreen;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.pool.PoolGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The pictures that a game needs. */
public final class GameArt {
    /** The HUD and the panels must be able to show these after the connection has gone. */
    private static final List<String> INTERFACE_SPRITES = List.of(
            "icon-pause",
            "icon-hint",
            "icon-close",
            "icon-restart",
            "icon-map",
            "icon-share",
            "icon-ranking",
            "icon-together",
            "avatar",
            "icon-play",
            "icon-rewind",
            "icon-shuffle",
            "icon-sound",
            "icon-music",
            "coin",
            "star",
            "star-empty",
            "trophy",
            "wilted",
            "cloud-off",
            "hammer",
            "vacuum",
            "roller",
            "dice",
            "extra",
            "timer",
            "basket");

    private GameArt() {}

    /** Shows a screen once all the pictures of its game are there. */
    public static void loadThenShow(App app, Game game, Supplier<Screen> screen) {
        List<String> sprites = new ArrayList<>(INTERFACE_SPRITES);
        if (game instanceof PoolGame pool) {
            sprites.addAll(PoolLooks.neededBy(pool.position().rules(), app.theme.skin()));
        } else if (game instanceof MatchGame match) {
            sprites.addAll(Looks.neededBy(match.level(), app.theme.skin()));
            match.level().goals().collect().forEach(goal -> sprites.add(Looks.ofGoal(goal, match.level())));
        }
        app.theme.preload(
                sprites,
                app.navigator.whileHere(complete -> app.navigator.show(
                        complete ? screen.get() : TroubleScreen.retrying(app, "offline", app.navigator::refresh))));
    }
}
