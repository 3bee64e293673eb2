package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.ErrorScreen;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.shared.board.painting.PieceNames;
import dev.gemfall.client.shared.pool.PoolObjectNames;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.pool.PoolGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The pictures that a game needs. */
public final class GamePictures {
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

    private GamePictures() {}

    /** Shows a screen once all the pictures of its game are there. */
    public static void loadThenShow(App app, Game game, Supplier<Screen> screen) {
        List<String> sprites = new ArrayList<>(INTERFACE_SPRITES);
        if (game instanceof PoolGame pool) {
            sprites.addAll(PoolObjectNames.neededBy(pool.position().rules(), app.theme.skin()));
        } else if (game instanceof MatchGame match) {
            sprites.addAll(PieceNames.neededBy(match.level(), app.theme.skin()));
            match.level().goals().collect().forEach(goal -> sprites.add(PieceNames.ofGoal(goal, match.level())));
        }
        app.theme.preload(
                sprites,
                app.navigator.whileHere(complete -> app.navigator.show(
                        complete ? screen.get() : ErrorScreen.retrying(app, "offline", app.navigator::refresh))));
    }
}
