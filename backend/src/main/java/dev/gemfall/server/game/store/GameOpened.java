package dev.gemfall.server.game.store;

/** Published inside the transaction that starts a game. */
public record GameOpened(StoredGame game) {}
