package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.kind.Fragile;
import dev.gemfall.rules.match.kind.Sight;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;

/** Fixed, and removed by a touch or blast. After a move that removed none, one takes over a plain gem next to it. */
public final class Thriving extends Fragile {
    public Thriving() {
        super("thriving", "thriving", Trait.BRITTLE, Trait.ROAMS);
    }

    @Override
    public int supply(Sight board) {
        return left(board) == 0 ? 0 : ENDLESS;
    }

    @Override
    public void endOfMove(Table table) {
        if (table.countedThisMove(this)) {
            return;
        }
        CellSet prey = table.scratch();
        for (int i = 0; i < table.grid().cellCount(); i++) {
            int cell = table.grid().cell(i);
            if (table.isPlainGem(cell) && growsBeside(table, cell)) {
                prey.add(cell);
            }
        }
        if (!prey.isEmpty()) {
            table.put(prey.pick(table.rng()), this, 0);
        }
    }

    private boolean growsBeside(Sight board, int cell) {
        for (int i = 0; i < Direction.ALL.size(); i++) {
            int neighbour = board.grid().neighbour(cell, Direction.ALL.get(i));
            if (neighbour != Cell.NONE && equals(board.kindAt(layer(), neighbour)) && !board.isHidden(neighbour)) {
                return true;
            }
        }
        return false;
    }
}
