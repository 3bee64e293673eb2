package dev.gemfall.server.core.database;

import java.util.UUID;
import java.util.stream.Stream;

/** Locks a player's row until the caller's transaction ends. An interface, because the accounts own that table. */
public interface PlayerLocks {
    /** Tells whether the player exists. Take this before any other row, so that one player's requests cannot deadlock. */
    boolean hold(UUID player);

    /** In one order, or two games with the same players could deadlock. */
    default void holdAll(Stream<UUID> players) {
        players.sorted().forEach(this::hold);
    }
}
