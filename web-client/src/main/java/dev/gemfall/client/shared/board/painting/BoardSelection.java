package dev.gemfall.client.shared.board.painting;

import dev.gemfall.rules.match.grid.Cell;

/** What this player has picked up, and where their cursor is; each is {@link Cell#NONE} if there is none. */
public record BoardSelection(int picked, int cursor) {
    public static final BoardSelection NONE = new BoardSelection(Cell.NONE, Cell.NONE);
}
