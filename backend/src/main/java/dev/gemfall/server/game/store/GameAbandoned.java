package dev.gemfall.server.game.store;

/** Published inside the transaction that closes a game which was lost, or still being played. */
public record GameAbandoned(StoredGame game) {}
