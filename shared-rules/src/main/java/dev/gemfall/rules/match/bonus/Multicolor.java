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
    public void fire(BoardActions table, int cell, int swappedWith) {
        int colour = swappedWith == Gem.NO_COLOUR ? table.commonestColour() : swappedWith;
        CellSet area = table.addGems(colour, table.scratch());
        area.add(cell);
        table.blasts().blastLikeMatch(word(), cell, area, colour);
    }

    @Override
    public boolean combine(BoardActions table, Bonus other, int centre, int beside) {
        if (other instanceof Multicolor) {
            table.blasts()
                    .blast(
                            "multicolor+multicolor",
                            centre,
                            table.grid().addAround(centre, Cell.SIDE, Cell.SIDE, table.scratch()));
            return true;
        }
        CellSet pair = table.scratch();
        pair.add(centre);
        pair.add(beside);
        table.blasts().blast("multicolor+bonus", centre, pair);

        CellSet gems = table.addGems(table.commonestColour(), table.scratch());
        for (int cell = gems.first(); cell != Cell.NONE; cell = gems.after(cell)) {
            table.turnGemInto(cell, other);
            table.blasts().light(cell);
        }
        return true;
    }
}
