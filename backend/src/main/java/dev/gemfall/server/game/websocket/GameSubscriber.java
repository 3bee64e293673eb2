package dev.gemfall.server.game.websocket;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A socket that follows a game, and how much of it that socket has been sent. Only its {@link GameSubscribers} sends updates. */
final class GameSubscriber {
    final SocketConnection connection;
    final UUID game;

    /** Null for one of the game's own players, and for staff who help players. */
    final @Nullable String link;

    volatile int sequence;

    /** Below any game's at first, so that the first update is always sent. */
    volatile int version = -1;

    GameSubscriber(SocketConnection connection, UUID game, @Nullable String link, int sequence) {
        this.connection = connection;
        this.game = game;
        this.link = link;
        this.sequence = sequence;
    }

    /** Unless the socket has turned to something else. */
    void send(String message) {
        if (equals(connection.follower())) {
            connection.send(message);
        }
    }
}
