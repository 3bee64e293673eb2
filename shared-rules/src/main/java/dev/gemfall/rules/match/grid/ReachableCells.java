package dev.gemfall.rules.match.grid;

/**
 * Where pieces can get to in a level. Neither set is ever changed.
 *
 * @param cells those that can ever hold a piece that moves
 * @param bottoms the lowest of them in each column, unless that is a teleport's entrance
 */
public record ReachableCells(CellSet cells, CellSet bottoms) {}
