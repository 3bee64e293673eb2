package dev.gemfall.server.play;

import java.util.UUID;

/** A co-op game in which the player has a seat; {@code link} is its invitation. */
public record OpenRoom(UUID game, String link, String level, String status) {}
