package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.mode.GameModes;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import java.util.ArrayList;
import java.util.List;

/** Shows the screen on which a game is played. */
record GameScreenLoader(
        Navigator navigator, RequestFailures failures, InputOutbox outbox, GameModes modes, GamePictures pictures) {
    void open(OpenedGame opened) {
        // This drops the answers that are still on their way from the server, or the wait for them.
        navigator.beginLoading();
        GameView stored = opened.stored();
        GameMode mode = modes.select(stored.mode());
        List<Event> opening = new ArrayList<>();
        Game game = GameRebuilder.rebuild(stored, opening);
        if (game == null) {
            failures.showOutdated();
        } else if (opened.isCoOp() && stored.seat() == null) {
            navigator.replace(Route.join(opened.invitation()));
        } else if (!stored.open() && !game.status().isFinal()) {
            // Back leads here after starting over.
            navigator.toMap();
        } else {
            pictures.loadThenShow(mode.sprites(game, NumbersByAsset.lockedUntil(opened.me())), () -> {
                if (!opened.isTest()) {
                    outbox.open(stored);
                }
                pictures.showBackdrop(mode, opened.rules());
                return mode.playScreen(opened, game, opening);
            });
        }
    }
}
