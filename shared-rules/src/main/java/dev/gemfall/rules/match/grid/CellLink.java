package dev.gemfall.rules.match.grid;

/** Two cells: the sides of a separator, or a teleport's entrance and exit. */
public record CellLink(int from, int to) {}
