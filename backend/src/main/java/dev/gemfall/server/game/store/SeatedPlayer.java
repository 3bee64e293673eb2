package dev.gemfall.server.game.store;

/** One of a game's players, as the others and its watchers see them. */
public record SeatedPlayer(int seat, String name, int face) {}
