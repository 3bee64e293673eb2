package dev.gemfall.rules.match.board;

import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;

/** The things in every cell, in flat arrays that copy cheaply, with a mask per row of where each group of pieces is. */
public final class Board {
    private static final int ROWS_PER_GROUP = Cell.SIDE + 2 * Grid.MARGIN;

    private final Grid grid;
    private final int span;

    /** Layer by layer, the pieces first. */
    private final int[] things;

    private final int[] masks = new int[Thing.GROUPS * ROWS_PER_GROUP];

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

    /** The colour that the cell matches as, or {@link Gem#NO_COLOUR}. */
    public int colour(int cell) {
        return Thing.colour(things[cell]);
    }

    public boolean canSwap(int cell) {
        return Thing.has(things[cell], Trait.SWAPS);
    }

    public boolean canFall(int cell) {
        return Thing.has(things[cell], Trait.FALLS);
    }

    public void put(Layer layer, int cell, int thing) {
        if (layer == Layer.PIECE) {
            putPiece(cell, thing);
        } else {
            things[index(layer, cell)] = thing;
        }
    }

    public void putPiece(int cell, int piece) {
        int row = Cell.row(cell);
        masks[maskIndex(Thing.group(things[cell]), row)] ^= Cell.bit(cell);
        masks[maskIndex(Thing.group(piece), row)] ^= Cell.bit(cell);
        things[cell] = piece;
    }

    /** Exchanges the pieces of two cells, either of which may be vacant. */
    public void exchange(int a, int b) {
        int piece = things[a];
        putPiece(a, things[b]);
        putPiece(b, piece);
    }

    public int gemsInRow(int colour, int row) {
        return masks[maskIndex(Thing.FIRST_COLOUR + colour, row)];
    }

    public int vacantInRow(int row) {
        return masks[maskIndex(Thing.VACANT, row)];
    }

    public int swappableInRow(int row) {
        return grid.cellsInRow(row) & ~vacantInRow(row) & ~masks[maskIndex(Thing.OTHER, row)];
    }

    public void hashInto(StateHash hash) {
        hash.addAll(things);
    }

    @SuppressWarnings("EnumOrdinal") // The order of the layers is part of the level format.
    private int index(Layer layer, int cell) {
        return layer.ordinal() * span + cell;
    }

    private static int maskIndex(int group, int row) {
        return group * ROWS_PER_GROUP + Grid.MARGIN + row;
    }
}
