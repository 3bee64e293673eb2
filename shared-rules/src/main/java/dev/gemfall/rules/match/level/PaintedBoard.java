package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import java.util.List;

/** A board as its designer painted it. */
public final class PaintedBoard {
    private final Board painted;
    private final CellSet randomGems;

    /** Cells of {@code randomGems} hold a gem of colour 0 until a game deals them. */
    PaintedBoard(Board painted, CellSet randomGems) {
        this.painted = painted;
        this.randomGems = randomGems;
    }

    public Grid grid() {
        return painted.grid();
    }

    public void paint(Board board) {
        board.setTo(painted);
    }

    public boolean isRandomGem(int cell) {
        return randomGems.contains(cell);
    }

    List<Integer> randomGems() {
        return randomGems.toList();
    }

    Board board() {
        return painted;
    }
}
