package dev.gemfall.client.screen;

import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.match.Looks;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.SavedGame;
import dev.gemfall.client.pool.PoolLooks;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.tree.BadDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Fetches all that a game's screen needs, and rebuilds the game from the server's record of it. */
final class GameLoader {
    /** The HUD and the panels must be able to show these after the connection has gone. */
    private static final List<String> INTERFACE_SPRITES = List.of(
            "icon-pause",
            "icon-hint",
            "icon-close",
            "icon-restart",
            "icon-map",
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

    private final App app;

    GameLoader(App app) {
        this.app = app;
    }

    void load(String id) {
        app.server.game(
                id,
                app.orTrouble(stored -> app.server.level(
                        stored.text("levelId"),
                        app.orTrouble(
                                level -> app.server.me(app.orTrouble(me -> open(new Visit(stored, level, me))))))));
    }

    private void open(Visit visit) {
        app.rememberMode(visit.stored().text("mode"));
        List<Event> start = new ArrayList<>();
        Game game = rebuild(visit.stored(), start);
        if (game == null) {
            app.navigator.show(TroubleScreen.retrying(app, "outdated", app.platform.page()::reload));
        } else if (!visit.stored().flag("open") && !game.status().isFinal()) {
            // Back leads here after starting over.
            app.toMap();
        } else if (game instanceof PoolGame pool) {
            show(
                    visit,
                    PoolLooks.neededBy(pool.position().rules(), app.theme.skin()),
                    () -> new PoolScreen(app, visit, pool));
        } else if (game instanceof MatchGame match) {
            List<String> sprites = Looks.neededBy(match.level(), app.theme.skin());
            match.level().goals().collect().forEach(goal -> sprites.add(Looks.ofGoal(goal, match.level())));
            show(
                    visit,
                    sprites,
                    () -> new PlayScreen(app, visit, match, visit.isFresh() ? start : BoardView.asItStands(match)));
        }
    }

    private void show(Visit visit, List<String> sprites, Supplier<Screen> screen) {
        sprites.addAll(INTERFACE_SPRITES);
        app.theme.preload(sprites, app.navigator.whileHere(complete -> {
            if (complete) {
                app.outbox.open(visit.id(), visit.stored().whole("sequence"));
                app.navigator.show(screen.get());
            } else {
                app.navigator.show(TroubleScreen.retrying(app, "offline", app.navigator::refresh));
            }
        }));
    }

    /** Null if this page's rules are not the server's, as when it was loaded before an upgrade. */
    private static @Nullable Game rebuild(Doc stored, List<Event> start) {
        try {
            Game game = SavedGame.start(stored, Stakes.REAL, start);
            Replay.onto(game, stored.values("inputs"));
            return game.hash().equals(stored.child("state").text("hash")) ? game : null;
        } catch (BadDocument | Refusal newerRules) {
            return null;
        }
    }
}
