package dev.gemfall.client.screen;

import dev.gemfall.client.api.Server;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Tree;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways into a room and out of it. */
final class RoomDoor {
    private final App app;

    /** The room whose players the next one is for, if the player has just finished a game with them. */
    private @Nullable String lastRoom;

    RoomDoor(App app) {
        this.app = app;
    }

    /** The next room that this player opens is shared with all who go on from this one to the same level. */
    void goOnFrom(@Nullable String game) {
        lastRoom = game;
    }

    /** Whether the player has a seat in a game that is still being played. */
    static boolean isInOne(Doc me) {
        return me.child("room").text("status").equals(Status.PLAYING.word());
    }

    boolean isGoingOn() {
        return lastRoom != null;
    }

    void open(String level) {
        Map<String, Object> request =
                Tree.of("level", level).and("after", lastRoom).build();
        boolean invites = lastRoom == null;
        lastRoom = null;
        String key = Server.newKey();
        app.enter(
                then -> app.server.sendOnce("rooms", request, key, then),
                game -> invites ? Route.invite(game) : Route.play(game));
    }

    void join(String invitation) {
        app.enter(then -> app.server.send("PUT", "rooms/" + invitation + "/seat", null, then), Route::play);
    }

    void leave(String game) {
        app.navigator.beginLoading();
        app.server.send("DELETE", "games/" + game, null, app.orTrouble(nothing -> app.toMap()));
    }
}
