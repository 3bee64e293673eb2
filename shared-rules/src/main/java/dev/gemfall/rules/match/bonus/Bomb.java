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
    public void fire(BoardActions actions, int cell, int colour) {
        actions.blasts().blast(word(), cell, actions.grid().addAround(cell, 1, 1, actions.scratch()));
    }

    @Override
    public boolean combine(BoardActions actions, Bonus other, int centre, int beside) {
        if (other instanceof Rocket) {
            actions.blasts().blast("rocket+bomb", centre, Rocket.cross(actions, centre, 1));
        } else if (other instanceof Bomb) {
            actions.blasts().blast("bomb+bomb", centre, actions.grid().addAround(centre, 2, 2, actions.scratch()));
        }
        return other instanceof Rocket || other instanceof Bomb;
    }
}
