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
    public void fire(BoardActions actions, int cell, int colour) {
        takeOff(actions, word(), cell);
        strikeTarget(actions, cell);
    }

    @Override
    public boolean combine(BoardActions actions, Bonus other, int centre, int beside) {
        if (other instanceof Flyer) {
            takeOff(actions, "flyer+flyer", centre);
            for (int flyer = 0; flyer < FLOCK; flyer++) {
                strikeTarget(actions, centre);
            }
            return true;
        }
        if (other instanceof Rocket || other instanceof Bomb) {
            takeOff(actions, "flyer+cargo", centre);
            int target = actions.blasts().fly(centre, other);
            other.fire(actions, target == Cell.NONE ? centre : target, Gem.NO_COLOUR);
            return true;
        }
        return false;
    }

    private static void takeOff(BoardActions actions, String name, int cell) {
        Grid grid = actions.grid();
        actions.blasts().blast(name, cell, grid.addAround(cell, 0, 1, grid.addAround(cell, 1, 0, actions.scratch())));
    }

    private static void strikeTarget(BoardActions actions, int from) {
        int target = actions.blasts().fly(from, null);
        if (target != Cell.NONE) {
            actions.blasts().blast("flyer-strike", target, actions.grid().addAround(target, 0, 0, actions.scratch()));
        }
    }
}
