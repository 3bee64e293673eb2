package dev.gemfall.rules.match.bonus;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.MatchShape;

/** Blasts its row or its column, across the line of four that made it. */
public final class Rocket extends Bonus {
    private final boolean horizontal;

    private Rocket(String word, MatchShape shape, boolean horizontal) {
        super(word, shape);
        this.horizontal = horizontal;
    }

    public static Rocket horizontal() {
        return new Rocket("rocket-h", MatchShape.FOUR_IN_A_COLUMN, true);
    }

    public static Rocket vertical() {
        return new Rocket("rocket-v", MatchShape.FOUR_IN_A_ROW, false);
    }

    @Override
    public void fire(BoardActions actions, int cell, int colour) {
        CellSet line = actions.grid()
                .addAround(cell, horizontal ? Cell.SIDE : 0, horizontal ? 0 : Cell.SIDE, actions.scratch());
        actions.blasts().blast(word(), cell, line);
    }

    @Override
    public boolean combine(BoardActions actions, Bonus other, int centre, int beside) {
        if (other instanceof Rocket) {
            actions.blasts().blast("rocket+rocket", centre, cross(actions, centre, 0));
            return true;
        }
        return false;
    }

    /** A row and a column, each widened by so many cells on both sides. */
    static CellSet cross(BoardActions actions, int centre, int widening) {
        Grid grid = actions.grid();
        return grid.addAround(
                centre, widening, Cell.SIDE, grid.addAround(centre, Cell.SIDE, widening, actions.scratch()));
    }
}
