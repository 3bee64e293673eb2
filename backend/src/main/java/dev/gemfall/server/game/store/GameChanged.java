package dev.gemfall.server.game.store;

import java.util.UUID;

/** A shared game has new inputs, players or links. Listeners hear of it only once that is committed. */
public record GameChanged(UUID game) {}
