package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.game.sync.OfflineGameStore;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.routes.GamesRoutes;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import java.util.List;
import java.util.function.Consumer;

/** Opens one of the player's games from the server's record of it, and keeps it for when the server is away. */
record OpenGameLoader(
        Ui ui,
        PlayerApi api,
        Navigator navigator,
        RequestFailures failures,
        OfflineGameStore offline,
        ConnectionStatus connection,
        GameScreenLoader screens) {
    /** A connection that is all but gone takes far longer to fail. */
    private static final double PATIENCE_SECONDS = 4;

    void load(String id) {
        api.fetch(GamesRoutes.showGame(id), orOffline(id, this::loadLevelAndPlayer));
    }

    void openOfflineIfServerIsSlow(String id) {
        ui.later(PATIENCE_SECONDS, () -> openOffline(id));
    }

    /** Opens a game from what this device has kept of it, and tells whether there is such a game. */
    boolean openOffline(String id) {
        OfflineGame kept = offline.withId(id);
        OpenedGame opened = kept == null ? null : GameRebuilder.catchUp(kept);
        if (opened != null) {
            connection.awaitServer(screens.outbox());
            screens.open(opened);
        }
        return opened != null;
    }

    /** A game goes on after its level is retired. */
    private void loadLevelAndPlayer(GameView stored) {
        String id = stored.id();
        Consumer<ApiResponse<LevelDetail>> usual =
                orOffline(id, level -> api.me(orOffline(id, me -> open(new OpenedGame(stored, level, me)))));
        api.fetch(
                LevelsRoutes.showLevel(stored.levelId()),
                level ->
                        usual.accept(level.code().equals("no_such_level") ? ApiResponse.ok(new LevelDetail()) : level));
    }

    private <T> Consumer<ApiResponse<T>> orOffline(String id, Consumer<T> then) {
        Consumer<ApiResponse<T>> usual = failures.orErrorScreen(then);
        return ui.scope().whileHere(response -> {
            String invitation = navigator.invitationInAddress();
            if (!invitation.isEmpty()
                    && List.of("no_such_game", "not_signed_in").contains(response.code())) {
                navigator.replace(Route.join(invitation));
                return;
            }
            if (response.code().equals("no_such_game")) {
                // It may be the game of whoever was signed in before. Asking who is signed in now removes that.
                api.session(session -> {});
            }
            if (!response.isTemporary() || !openOffline(id)) {
                usual.accept(response);
            }
        });
    }

    private void open(OpenedGame opened) {
        // A shared board cannot be played without the server.
        if (opened.stored().open() && !opened.isCoOp()) {
            offline.keep(opened.stored(), opened.level(), opened.me());
        } else {
            offline.forget(opened.id());
        }
        screens.open(opened);
    }
}
