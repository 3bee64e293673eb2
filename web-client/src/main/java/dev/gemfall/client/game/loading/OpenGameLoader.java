package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.ScreenCallbackGuard;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.routes.GamesRoutes;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import java.util.List;
import java.util.function.Consumer;

/** Opens one of the player's games from the server's record of it, and keeps it for when the server is away. */
record OpenGameLoader(
        ScreenCallbackGuard scope,
        PlayerApi api,
        Navigator navigator,
        RequestFailures failures,
        OfflineGameLoader offline,
        GameScreenLoader screens) {
    void load(String id) {
        api.fetch(
                GamesRoutes.showGame(id),
                orOffline(
                        id,
                        stored -> withLevel(
                                stored,
                                level -> api.me(orOffline(id, me -> open(new OpenedGame(stored, level, me)))))));
    }

    /** A game goes on after its level is retired. */
    private void withLevel(GameView stored, Consumer<LevelDetail> then) {
        Consumer<ApiResponse<LevelDetail>> usual = orOffline(stored.id(), then);
        api.fetch(
                LevelsRoutes.showLevel(stored.levelId()),
                level ->
                        usual.accept(level.code().equals("no_such_level") ? ApiResponse.ok(new LevelDetail()) : level));
    }

    private <T> Consumer<ApiResponse<T>> orOffline(String id, Consumer<T> then) {
        Consumer<ApiResponse<T>> usual = failures.orErrorScreen(then);
        return scope.whileHere(response -> {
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
            if (!response.isTemporary() || !offline.open(id)) {
                usual.accept(response);
            }
        });
    }

    private void open(OpenedGame opened) {
        // A shared board cannot be played without the server.
        if (opened.stored().open() && !opened.isCoOp()) {
            offline.store().keep(opened.stored(), opened.level(), opened.me());
        } else {
            offline.store().forget(opened.id());
        }
        screens.open(opened);
    }
}
