package dev.gemfall.server.content.level;

/** Published inside a transaction that may have listed, retired or moved levels. */
public record LevelOrderChanged() {}
