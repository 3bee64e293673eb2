package dev.gemfall.client.match;

import dev.gemfall.rules.match.grid.Cell;

/** What this player has picked up, and where their cursor is; each is {@link Cell#NONE} if there is none. */
public record Pointer(int picked, int cursor) {
    public static final Pointer NONE = new Pointer(Cell.NONE, Cell.NONE);
}
