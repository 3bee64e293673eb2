package dev.gemfall.server.level;

/** A level as players meet it, at its position in the order of play. */
public record ListedLevel(String id, String mode, int position, Revision revision) {}
