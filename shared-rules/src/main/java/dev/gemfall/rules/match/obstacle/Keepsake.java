package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Sight;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;

/** Falls, ignores hits, and leaves at the bottom: the toys and the ingredients. */
public final class Keepsake extends Kind {
    private Keepsake(String word, String goal, Trait... traits) {
        super(word, Layer.PIECE, goal, traits);
    }

    /** One cell, and swaps. */
    public static Keepsake small(String word) {
        return new Keepsake(word, word, Trait.FALLS, Trait.LEAVES, Trait.IMMUNE, Trait.SWAPS);
    }

    public static Keepsake big(String word, String goal) {
        return new Keepsake(word, goal, Trait.FALLS, Trait.LEAVES, Trait.IMMUNE, Trait.BIG, Trait.ROAMS);
    }

    /** Hitting it does nothing, but clearing what it rests on does. */
    @Override
    public void addTargets(Sight board, CellSet targets) {
        for (int i = 0; i < board.grid().cellCount(); i++) {
            int cell = board.grid().cell(i);
            int above = board.grid().feeder(cell);
            if (above >= 0 && equals(board.kindAt(layer(), above))) {
                targets.add(cell);
            }
        }
    }

    @Override
    public void review(Table table) {
        if (!table.anyIn(this, table.reach().bottoms())) {
            return;
        }
        CellSet mine = table.addCellsOf(this, table.scratch());
        for (int cell = mine.first(); cell != Cell.NONE; cell = mine.after(cell)) {
            if (isAtBottom(table, cell)) {
                table.remove(layer(), cell);
            }
        }
    }

    /** A big one can go no lower once either of its feet is at the bottom. */
    private boolean isAtBottom(Sight board, int corner) {
        boolean down = false;
        for (int part = 0; part < (has(Trait.BIG) ? Cell.SQUARE : 1); part++) {
            int cell = Cell.inSquare(corner, part);
            if (board.isHidden(cell)) {
                return false;
            }
            down |= board.reach().bottoms().contains(cell);
        }
        return down;
    }
}
