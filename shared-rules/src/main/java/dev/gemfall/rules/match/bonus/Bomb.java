package dev.gemfall.rules.match.bonus;

import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.MatchShape;

/** Blasts 3×3 cells. */
public final class Bomb extends Bonus {
    public Bomb() {
        super("bomb", MatchShape.CROSS);
    }

    @Override
    public void fire(BoardActions table, int cell, int colour) {
        table.blasts().blast(word(), cell, table.grid().addAround(cell, 1, 1, table.scratch()));
    }

    @Override
    public boolean combine(BoardActions table, Bonus other, int centre, int beside) {
        if (other instanceof Rocket) {
            table.blasts().blast("rocket+bomb", centre, Rocket.cross(table, centre, 1));
        } else if (other instanceof Bomb) {
            table.blasts().blast("bomb+bomb", centre, table.grid().addAround(centre, 2, 2, table.scratch()));
        }
        return other instanceof Rocket || other instanceof Bomb;
    }
}
