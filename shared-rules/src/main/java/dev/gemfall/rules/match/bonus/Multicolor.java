package dev.gemfall.rules.match.bonus;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.MatchShape;

/** Blasts every gem of one colour: the one it was swapped with, else the commonest. It touches like a match. */
public final class Multicolor extends Bonus {
    public Multicolor() {
        super("multicolor", MatchShape.FIVE_IN_LINE);
    }

    @Override
    public void fire(BoardActions actions, int cell, int swappedWith) {
        int colour = swappedWith == Gem.NO_COLOUR ? actions.commonestColour() : swappedWith;
        CellSet area = actions.addGems(colour, actions.scratch());
        area.add(cell);
        actions.blasts().blastLikeMatch(word(), cell, area, colour);
    }

    @Override
    public boolean combine(BoardActions actions, Bonus other, int centre, int beside) {
        if (other instanceof Multicolor) {
            actions.blasts()
                    .blast(
                            "multicolor+multicolor",
                            centre,
                            actions.grid().addAround(centre, Cell.SIDE, Cell.SIDE, actions.scratch()));
            return true;
        }
        CellSet pair = actions.scratch();
        pair.add(centre);
        pair.add(beside);
        actions.blasts().blast("multicolor+bonus", centre, pair);

        CellSet gems = actions.addGems(actions.commonestColour(), actions.scratch());
        for (int cell = gems.first(); cell != Cell.NONE; cell = gems.after(cell)) {
            actions.turnGemInto(cell, other);
            actions.blasts().light(cell);
        }
        return true;
    }
}
