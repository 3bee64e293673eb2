package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.SelfCollecting;

/** Falls, ignores hits, and leaves at the bottom: the toys and the ingredients. */
public final class FallingCollectable extends Kind implements SelfCollecting {
    private FallingCollectable(String word, String goal, KindTrait... traits) {
        super(word, CellLayer.PIECE, goal, traits);
    }

    /** One cell, and swaps. */
    public static FallingCollectable small(String word) {
        return new FallingCollectable(word, word, KindTrait.FALLS, KindTrait.LEAVES, KindTrait.IMMUNE, KindTrait.SWAPS);
    }

    public static FallingCollectable big(String word, String goal) {
        return new FallingCollectable(
                word, goal, KindTrait.FALLS, KindTrait.LEAVES, KindTrait.IMMUNE, KindTrait.BIG, KindTrait.ROAMS);
    }

    /** Hitting it does nothing, but clearing what it rests on does. */
    @Override
    public void addTargets(BoardQueries board, CellSet targets) {
        for (int i = 0; i < board.grid().cellCount(); i++) {
            int cell = board.grid().cell(i);
            int above = board.grid().feeder(cell);
            if (above >= 0 && equals(board.kindAt(layer(), above))) {
                targets.add(cell);
            }
        }
    }

    @Override
    public boolean dependsOn(Kind other) {
        return other.has(KindTrait.HIDES);
    }

    @Override
    public void review(BoardActions actions) {
        if (!actions.anyIn(this, actions.reach().bottoms())) {
            return;
        }
        CellSet mine = actions.addCellsOf(this, actions.scratch());
        for (int cell = mine.first(); cell != Cell.NONE; cell = mine.after(cell)) {
            if (isAtBottom(actions, cell)) {
                actions.remove(layer(), cell);
            }
        }
    }

    /** A big one can go no lower once either of its feet is at the bottom. */
    private boolean isAtBottom(BoardQueries board, int corner) {
        boolean down = false;
        for (int part = 0; part < (has(KindTrait.BIG) ? Cell.SQUARE : 1); part++) {
            int cell = Cell.inSquare(corner, part);
            if (board.isHidden(cell)) {
                return false;
            }
            down |= board.reach().bottoms().contains(cell);
        }
        return down;
    }
}
