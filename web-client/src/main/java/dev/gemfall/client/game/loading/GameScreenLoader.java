package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.replay.GameRecording;
import dev.gemfall.client.game.screen.board.BoardScreen;
import dev.gemfall.client.game.screen.play.GamePictures;
import dev.gemfall.client.game.screen.play.OpenedGame;
import dev.gemfall.client.game.screen.pool.PoolScreen;
import dev.gemfall.client.game.screen.replay.ReplayScreen;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.ErrorScreen;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.SavedGame;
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
import org.jspecify.annotations.Nullable;

/** Fetches all that a game's screen needs, and rebuilds the game from the server's record of it. */
final class GameScreenLoader {
    private final App app;

    GameScreenLoader(App app) {
        this.app = app;
    }

    /** Opens a replay or a watch link. */
    void loadRecording(Route route) {
        app.server.get((route.isWatch() ? "watch/" : "replays/") + route.id(), app.orTrouble(stored -> {
            GameRecording recording = record(stored);
            if (recording == null) {
                showOutdated();
            } else {
                GamePictures.loadThenShow(app, recording.end(), () -> new ReplayScreen(app, route, stored, recording));
            }
        }));
    }

    void open(OpenedGame visit) {
        app.rememberMode(visit.stored().text("mode"));
        List<Event> start = new ArrayList<>();
        Game game = rebuild(visit.stored(), start);
        if (game == null) {
            showOutdated();
        } else if (visit.isCoOp() && visit.stored().raw("seat") == null) {
            app.navigator.replace(Route.join(visit.stored().text("room")));
        } else if (!visit.stored().flag("open") && !game.status().isFinal()) {
            // Back leads here after starting over.
            app.toMap();
        } else {
            GamePictures.loadThenShow(app, game, () -> play(visit, game, start));
        }
    }

    private Screen play(OpenedGame visit, Game game, List<Event> start) {
        app.outbox.open(visit.id(), visit.stored().whole("sequence"));
        return game instanceof MatchGame match
                ? new BoardScreen(app, visit, match, visit.isFresh() ? start : BoardView.asItStands(match))
                : new PoolScreen(app, visit, (PoolGame) game);
    }

    private void showOutdated() {
        app.navigator.show(ErrorScreen.retrying(app, "outdated", app.platform.page()::reload));
    }

    /** Null as for {@link #rebuild}. */
    private static @Nullable GameRecording record(JsonValue stored) {
        try {
            GameRecording recording = new GameRecording(SavedGame.start(stored, Stakes.REAL, new ArrayList<>()));
            recording.add(stored.values("inputs"));
            return isAsStored(recording.end(), stored) ? recording : null;
        } catch (BadDocument | Refusal newerRules) {
            return null;
        }
    }

    private static boolean isAsStored(Game game, JsonValue stored) {
        return game.hash().equals(stored.child("state").text("hash"));
    }

    /** Null if this page's rules are not the server's, as when it was loaded before an upgrade. */
    static @Nullable Game rebuild(JsonValue stored, List<Event> start) {
        try {
            Game game = SavedGame.start(stored, Stakes.REAL, start);
            Replay.onto(game, stored.values("inputs"));
            return isAsStored(game, stored) ? game : null;
        } catch (BadDocument | Refusal newerRules) {
            return null;
        }
    }
}
