package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways into a room and out of it. */
public final class RoomEntry {

    private final App app;

    /** The room whose players the next one is for, if the player has just finished a game with them. */
    private @Nullable String lastRoom;

    RoomEntry(App app) {
        this.app = app;
    }

    /** The next room that this player opens is shared with all who go on from this one to the same level. */
    public void goOnFrom(@Nullable String game) {
        lastRoom = game;
    }

    /** Whether the player has a seat in a game that is still being played. */
    public static boolean isInOne(JsonValue me) {
        return me.child("room").text("status").equals(Status.PLAYING.word());
    }

    public boolean isGoingOn() {
        return lastRoom != null;
    }

    public void open(String level) {
        Map<String, Object> request =
                TreeBuilder.of("level", level).and("after", lastRoom).build();
        boolean invites = lastRoom == null;
        lastRoom = null;
        String key = PlayerApi.newKey();
        app.games.enter(
                then -> app.server.sendOnce("rooms", request, key, then),
                game -> invites ? Route.invite(game) : Route.play(game));
    }

    public void join(String invitation) {
        app.games.enter(then -> app.server.send("PUT", "rooms/" + invitation + "/seat", null, then), Route::play);
    }

    public void leave(String game) {
        app.navigator.beginLoading();
        app.server.send("DELETE", "games/" + game, null, app.orTrouble(nothing -> app.toMap(), () -> leave(game)));
    }
}
