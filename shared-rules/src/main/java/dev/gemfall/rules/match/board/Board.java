package dev.gemfall.rules.match.board;

import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;

/** The things in every cell, in flat arrays that copy cheaply, and masks that tell of a whole row at once. */
public final class Board {
    // What the other layers of a cell do to it.
    private static final int HIDDEN = 1;
    private static final int PINNED = 2;
    private static final int PASSABLE = 4;
    private static final int SPAWNING = 8;

    private final Grid grid;
    private final int span;

    /** Layer by layer, the pieces first and their labels next. */
    private final int[] things;

    private final int[] conditions;
    /** A hidden cell is in these as a fixed obstacle, whatever its piece. */
    private final RowMasks pieces = new RowMasks();

    /** With a margin, as the grid's masks have. */
    private final int[] pinnedInRow = new int[Cell.SIDE + 2 * Grid.MARGIN];

    private int vacancies;
    private int version;

    /** An empty board. */
    public Board(Grid grid) {
        this.grid = grid;
        span = grid.span();
        things = new int[Layer.ALL.size() * span];
        conditions = new int[span];
        vacancies = grid.cellCount();
    }

    public Board copy() {
        Board copy = new Board(grid);
        copy.setTo(this);
        return copy;
    }

    /** Becomes equal to another board on the same grid. */
    public void setTo(Board other) {
        System.arraycopy(other.things, 0, things, 0, things.length);
        System.arraycopy(other.conditions, 0, conditions, 0, conditions.length);

        System.arraycopy(other.pinnedInRow, 0, pinnedInRow, 0, pinnedInRow.length);
        pieces.setTo(other.pieces);
        vacancies = other.vacancies;
        version++;
    }

    /** A number that is different after every change. */
    public int version() {
        return version;
    }

    public boolean isFull() {
        return vacancies == 0;
    }

    public Grid grid() {
        return grid;
    }

    // One cell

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
        return (conditions[cell] & HIDDEN) != 0;
    }

    public boolean isPinned(int cell) {
        return (conditions[cell] & PINNED) != 0;
    }

    public boolean letsPass(int cell) {
        return (conditions[cell] & PASSABLE) != 0;
    }

    public boolean spawns(int cell) {
        return (conditions[cell] & SPAWNING) != 0;
    }

    /** Whether a piece can come into it. */
    public boolean isOpen(int cell) {
        return things[cell] == Thing.NONE && !isHidden(cell);
    }

    public boolean isPlainGem(int cell) {
        return Thing.isGem(things[cell]) && !isPinned(cell) && things[span + cell] == Thing.NONE;
    }

    public boolean canSwap(int cell) {
        return Thing.isIn(Thing.SWAPPING_GROUPS, things[cell]) && !isPinned(cell);
    }

    public boolean canFire(int cell) {
        return Thing.isBonus(things[cell]) && !isPinned(cell);
    }

    /** Whether its piece falls by itself, which a part of a big one does not. */
    public boolean canFall(int cell) {
        return Thing.isIn(Thing.FALLING_GROUPS, things[cell]) && !isPinned(cell);
    }

    // Changes

    public void put(Layer layer, int cell, int thing) {
        if (layer == Layer.PIECE) {
            putPiece(cell, thing);
            return;
        }
        things[index(layer, cell)] = thing;
        version++;
        boolean hidden = anyHas(cell, Trait.HIDES);
        if (hidden != isHidden(cell)) {
            pieces.flip(cell, Thing.group(things[cell]) ^ Thing.OBSTACLE);
        }
        conditions[cell] = (hidden ? HIDDEN : 0)
                | (anyHas(cell, Trait.PINS) ? PINNED : 0)
                | (!hidden && anyHas(cell, Trait.LETS_PASS) ? PASSABLE : 0)
                | (anyHas(cell, Trait.SPAWNS) ? SPAWNING : 0);
        int row = Grid.MARGIN + Cell.row(cell);
        pinnedInRow[row] = isPinned(cell) ? pinnedInRow[row] | Cell.bit(cell) : pinnedInRow[row] & ~Cell.bit(cell);
    }

    public void putPiece(int cell, int piece) {
        pieces.flip(cell, isHidden(cell) ? 0 : Thing.group(things[cell] ^ piece));
        vacancies += (piece == Thing.NONE ? 1 : 0) - (things[cell] == Thing.NONE ? 1 : 0);
        things[cell] = piece;
        version++;
    }

    /** Exchanges the pieces of two cells, with their labels. Either may be vacant, but not hidden. */
    public void exchange(int a, int b) {
        int piece = things[a];
        int difference = Thing.group(piece ^ things[b]);
        pieces.flip(a, difference);
        pieces.flip(b, difference);
        things[a] = things[b];
        things[b] = piece;
        int label = things[span + a];
        things[span + a] = things[span + b];
        things[span + b] = label;
        version++;
    }

    // Rows

    /** The gems in sight that have one of their colour so many columns to the right in another row, if that is on the board. */
    public int alike(int row, int otherRow, int columns) {
        return pieces.sameGroup(row, otherRow, columns) & pieces.withBit(Thing.GEM, row);
    }

    public int gemsInRow(int colour, int row) {
        return pieces.inGroup(Thing.GEM + colour, row);
    }

    public int openInRow(int row) {
        return pieces.inGroup(Thing.VACANT, row) & grid.cellsInRow(row);
    }

    /** Those that can fire. */
    public int bonusesInRow(int row) {
        return pieces.inGroup(Thing.BONUS, row) & ~pinnedInRow[Grid.MARGIN + row];
    }

    public int swappableInRow(int row) {
        return (pieces.withBit(Thing.GEM, row) | pieces.withBit(Thing.SWAPS, row)) & ~pinnedInRow[Grid.MARGIN + row];
    }

    /** Covers, and all pieces but gems and bonuses. */
    public int touchableInRow(int row) {
        return pieces.withBit(Thing.OBSTACLE, row) & ~pieces.withBit(Thing.GEM, row);
    }

    public CellSet addPlainGems(CellSet cells) {
        for (int i = 0; i < grid.cellCount(); i++) {
            if (isPlainGem(grid.cell(i))) {
                cells.add(grid.cell(i));
            }
        }
        return cells;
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

    @SuppressWarnings("EnumOrdinal") // The order of the layers is part of the level format.
    private int index(Layer layer, int cell) {
        return layer.ordinal() * span + cell;
    }
}
