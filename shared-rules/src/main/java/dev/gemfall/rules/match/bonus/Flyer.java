package dev.gemfall.rules.match.bonus;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.MatchShape;

/** Blasts the four cells next to it, and then one target, to which it can carry a rocket or a bomb. */
public final class Flyer extends Bonus {
    private static final int FLOCK = 3;

    public Flyer() {
        super("flyer", MatchShape.SQUARE);
    }

    @Override
    public void fire(BoardActions table, int cell, int colour) {
        takeOff(table, word(), cell);
        strikeTarget(table, cell);
    }

    @Override
    public boolean combine(BoardActions table, Bonus other, int centre, int beside) {
        if (other instanceof Flyer) {
            takeOff(table, "flyer+flyer", centre);
            for (int flyer = 0; flyer < FLOCK; flyer++) {
                strikeTarget(table, centre);
            }
            return true;
        }
        if (other instanceof Rocket || other instanceof Bomb) {
            takeOff(table, "flyer+cargo", centre);
            int target = table.blasts().fly(centre, other);
            other.fire(table, target == Cell.NONE ? centre : target, Gem.NO_COLOUR);
            return true;
        }
        return false;
    }

    private static void takeOff(BoardActions table, String name, int cell) {
        Grid grid = table.grid();
        table.blasts().blast(name, cell, grid.addAround(cell, 0, 1, grid.addAround(cell, 1, 0, table.scratch())));
    }

    private static void strikeTarget(BoardActions table, int from) {
        int target = table.blasts().fly(from, null);
        if (target != Cell.NONE) {
            table.blasts().blast("flyer-strike", target, table.grid().addAround(target, 0, 0, table.scratch()));
        }
    }
}
