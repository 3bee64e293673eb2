package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.model.NewRoom;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.routes.GamesRoutes;
import dev.gemfall.client.shared.api.routes.TogetherRoutes;
import dev.gemfall.rules.game.Status;
import org.jspecify.annotations.Nullable;

/** The ways into a room and out of it. */
public final class RoomActions {

    private final PlayerApi api;
    private final Navigator navigator;
    private final RequestFailures failures;
    private final GameLauncher games;

    /** The room whose players the next one is for, if the player has just finished a game with them. */
    private @Nullable String lastRoom;

    public RoomActions(PlayerApi api, Navigator navigator, RequestFailures failures, GameLauncher games) {
        this.api = api;
        this.navigator = navigator;
        this.failures = failures;
        this.games = games;
    }

    /** The next room that this player opens is shared with all who go on from this one to the same level. */
    public void goOnFrom(@Nullable String game) {
        lastRoom = game;
    }

    /** Whether the player has a seat in a game that is still being played. */
    public static boolean isInOne(Profile me) {
        return me.room() != null && me.room().status().equals(Status.PLAYING.word());
    }

    public boolean isGoingOn() {
        return lastRoom != null;
    }

    public void open(String level) {
        NewRoom room = new NewRoom().level(level).after(lastRoom);
        boolean invites = lastRoom == null;
        lastRoom = null;
        String key = ApiClient.newKey();
        games.enter(
                then -> api.write(TogetherRoutes.openRoom(room), key, then),
                game -> invites ? Route.invite(game) : Route.play(game));
    }

    public void join(String invitation) {
        games.enter(then -> api.write(TogetherRoutes.joinRoom(invitation), then), Route::play);
    }

    public void leave(String game) {
        navigator.beginLoading();
        api.write(
                GamesRoutes.abandonGame(game), failures.orErrorScreen(nothing -> navigator.toMap(), () -> leave(game)));
    }
}
