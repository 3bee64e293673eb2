package dev.gemfall.server.game.store;

import java.util.UUID;

/** A co-op game in which the player has a seat; {@code link} is its invitation. */
public record OpenRoom(UUID game, String link, String level, String status) {}
