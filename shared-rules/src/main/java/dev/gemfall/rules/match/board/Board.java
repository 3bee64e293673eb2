package dev.gemfall.rules.match.board;

import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;

/** The things in every cell, in flat arrays that copy cheaply, with a mask per row of where each group of pieces is. */
public final class Board {
    private static final int ROWS_PER_MASK = Cell.SIDE + 2 * Grid.MARGIN;

    // After the masks of the groups come those of what the other layers do to their cell.
    private static final int HIDDEN = Thing.GROUPS;
    private static final int PINNED = HIDDEN + 1;
    private static final int PASSABLE = PINNED + 1;
    private static final int SPAWNING = PASSABLE + 1;
    private static final int MASKS = SPAWNING + 1;

    private final Grid grid;
    private final int span;

    /** Layer by layer, the pieces first and their labels next. */
    private final int[] things;

    private final int[] masks = new int[MASKS * ROWS_PER_MASK];

    /** An empty board. */
    public Board(Grid grid) {
        this.grid = grid;
        span = grid.span();
        things = new int[Layer.ALL.size() * span];
        for (int row = 0; row < grid.rows(); row++) {
            masks[maskIndex(Thing.VACANT, row)] = grid.cellsInRow(row);
        }
    }

    public Board copy() {
        Board copy = new Board(grid);
        copy.setTo(this);
        return copy;
    }

    /** Becomes equal to another board on the same grid. */
    public void setTo(Board other) {
        System.arraycopy(other.things, 0, things, 0, things.length);
        System.arraycopy(other.masks, 0, masks, 0, masks.length);
    }

    public Grid grid() {
        return grid;
    }

    public int piece(int cell) {
        return things[cell];
    }

    public int thing(Layer layer, int cell) {
        return things[index(layer, cell)];
    }

    /** What a hit on the cell reaches: its cover, else its piece, else its floor. */
    public int outermost(int cell) {
        if (isHidden(cell)) {
            return thing(Layer.COVER, cell);
        }
        return things[cell] == Thing.NONE ? thing(Layer.FLOOR, cell) : things[cell];
    }

    /** The top-left cell of the piece that is in this one. */
    public int corner(int cell) {
        return cell - Cell.inSquare(0, Thing.part(things[cell]));
    }

    /** The colour that the cell matches as, or {@link Gem#NO_COLOUR}. */
    public int colour(int cell) {
        return isHidden(cell) ? Gem.NO_COLOUR : Thing.colour(things[cell]);
    }

    public boolean isHidden(int cell) {
        return isIn(HIDDEN, cell);
    }

    public boolean isPinned(int cell) {
        return isIn(PINNED, cell);
    }

    /** Whether a piece can come into it. */
    public boolean isOpen(int cell) {
        return things[cell] == Thing.NONE && !isHidden(cell);
    }

    public boolean isPlainGem(int cell) {
        return Thing.isGem(things[cell]) && !isPinned(cell) && things[span + cell] == Thing.NONE;
    }

    public CellSet addPlainGems(CellSet cells) {
        for (int i = 0; i < grid.cellCount(); i++) {
            if (isPlainGem(grid.cell(i))) {
                cells.add(grid.cell(i));
            }
        }
        return cells;
    }

    public boolean letsPass(int cell) {
        return isIn(PASSABLE, cell);
    }

    public boolean spawns(int cell) {
        return isIn(SPAWNING, cell);
    }

    public boolean canSwap(int cell) {
        return (swappableInRow(Cell.row(cell)) & Cell.bit(cell)) != 0;
    }

    public boolean canFire(int cell) {
        return Thing.isBonus(things[cell]) && !isPinned(cell);
    }

    /** Whether its piece falls by itself, which a part of a big one does not. */
    public boolean canFall(int cell) {
        int group = Thing.group(things[cell]);
        return group != Thing.VACANT && group != Thing.OTHER && !isPinned(cell);
    }

    public void put(Layer layer, int cell, int thing) {
        if (layer == Layer.PIECE) {
            putPiece(cell, thing);
            return;
        }
        things[index(layer, cell)] = thing;
        boolean hidden = anyHas(cell, Trait.HIDES);
        mark(HIDDEN, cell, hidden);
        mark(PINNED, cell, anyHas(cell, Trait.PINS));
        mark(PASSABLE, cell, !hidden && anyHas(cell, Trait.LETS_PASS));
        mark(SPAWNING, cell, anyHas(cell, Trait.SPAWNS));
    }

    public void putPiece(int cell, int piece) {
        int row = Cell.row(cell);
        masks[maskIndex(Thing.group(things[cell]), row)] ^= Cell.bit(cell);
        masks[maskIndex(Thing.group(piece), row)] ^= Cell.bit(cell);
        things[cell] = piece;
    }

    /** Exchanges the pieces of two cells, with their labels. Either may be vacant. */
    public void exchange(int a, int b) {
        int piece = things[a];
        putPiece(a, things[b]);
        putPiece(b, piece);
        int label = things[span + a];
        things[span + a] = things[span + b];
        things[span + b] = label;
    }

    public int gemsInRow(int colour, int row) {
        return mask(Thing.FIRST_COLOUR + colour, row) & ~mask(HIDDEN, row);
    }

    public int openInRow(int row) {
        return mask(Thing.VACANT, row) & ~mask(HIDDEN, row);
    }

    /** Those that can fire. */
    public int bonusesInRow(int row) {
        return mask(Thing.BONUS, row) & ~mask(PINNED, row);
    }

    public int swappableInRow(int row) {
        return grid.cellsInRow(row)
                & ~(mask(Thing.VACANT, row) | mask(Thing.FALLER, row) | mask(Thing.OTHER, row) | mask(PINNED, row));
    }

    /** Covers, and all pieces but gems and bonuses. */
    public int touchableInRow(int row) {
        return mask(Thing.SWAPPER, row) | mask(Thing.FALLER, row) | mask(Thing.OTHER, row) | mask(HIDDEN, row);
    }

    public void hashInto(StateHash hash) {
        hash.addAll(things);
    }

    private boolean anyHas(int cell, Trait trait) {
        for (int index = span + cell; index < things.length; index += span) {
            if (Thing.has(things[index], trait)) {
                return true;
            }
        }
        return false;
    }

    private void mark(int mask, int cell, boolean on) {
        int index = maskIndex(mask, Cell.row(cell));
        masks[index] = on ? masks[index] | Cell.bit(cell) : masks[index] & ~Cell.bit(cell);
    }

    private boolean isIn(int mask, int cell) {
        return (mask(mask, Cell.row(cell)) & Cell.bit(cell)) != 0;
    }

    private int mask(int mask, int row) {
        return masks[maskIndex(mask, row)];
    }

    @SuppressWarnings("EnumOrdinal") // The order of the layers is part of the level format.
    private int index(Layer layer, int cell) {
        return layer.ordinal() * span + cell;
    }

    private static int maskIndex(int mask, int row) {
        return mask * ROWS_PER_MASK + Grid.MARGIN + row;
    }
}
