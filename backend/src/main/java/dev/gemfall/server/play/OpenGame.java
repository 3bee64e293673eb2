package dev.gemfall.server.play;

import java.util.UUID;

/** A game that its player can go on with. */
public record OpenGame(UUID id, String kind, String level, String mode, String status, boolean unaided) {}
