package dev.gemfall.server.play;

import java.util.UUID;

/** A shared game has new inputs, players or links. Listeners hear of it only once that is committed. */
public record GameChanged(UUID game) {}
