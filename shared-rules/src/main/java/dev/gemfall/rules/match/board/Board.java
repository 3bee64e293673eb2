package dev.gemfall.rules.match.board;

import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.KindTrait;

/** The things in every cell, in flat arrays that copy cheaply, and masks that tell of a whole row at once. */
public final class Board {
    private final Grid grid;
    private final int span;

    /** Layer by layer, the pieces first and their labels next. */
    private final int[] things;

    private final PieceConditions conditions = new PieceConditions();
    private final KindCensus census;

    /** A hidden cell is in these as a fixed obstacle, whatever its piece. */
    private final RowMasks pieces = new RowMasks();

    private int vacancies;
    private int version;

    /** An empty board. */
    public Board(Grid grid) {
        this.grid = grid;
        span = grid.span();
        things = new int[CellLayer.ALL.size() * span];
        census = new KindCensus(grid);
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

        census.setTo(other.census);
        conditions.setTo(other.conditions);
        pieces.setTo(other.pieces);
        vacancies = other.vacancies;
        version++;
    }

    /** A number that is different after every change. */
    public int version() {
        return version;
    }

    /**
     * The kinds that have something new to look at since {@link #forgetChangedKinds}: those whose things have come or
     * moved, and all once something that stays in place has changed. Kinds may share their bit, {@code 1 << index}.
     */
    public int changedKinds() {
        return census.changedKinds();
    }

    public void forgetChangedKinds() {
        census.forgetChangedKinds();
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

    public int thing(CellLayer layer, int cell) {
        return things[index(layer, cell)];
    }

    /** What a hit on the cell reaches: its cover, else its piece, else its floor. */
    public int outermost(int cell) {
        if (isHidden(cell)) {
            return thing(CellLayer.COVER, cell);
        }
        return things[cell] == PackedThing.NONE ? thing(CellLayer.FLOOR, cell) : things[cell];
    }

    /** The top-left cell of the piece that is in this one. */
    public int corner(int cell) {
        return cell - Cell.inSquare(0, PackedThing.part(things[cell]));
    }

    /** The colour that the cell matches as, or {@link Gem#NO_COLOUR}. */
    public int colour(int cell) {
        return isHidden(cell) ? Gem.NO_COLOUR : PackedThing.colour(things[cell]);
    }

    public boolean isHidden(int cell) {
        return conditions.has(cell, PieceConditions.HIDDEN);
    }

    public boolean isPinned(int cell) {
        return conditions.has(cell, PieceConditions.PINNED);
    }

    public boolean letsPass(int cell) {
        return conditions.has(cell, PieceConditions.PASSABLE);
    }

    public boolean spawns(int cell) {
        return conditions.has(cell, PieceConditions.SPAWNING);
    }

    /** Whether a piece can come into it. */
    public boolean isOpen(int cell) {
        return things[cell] == PackedThing.NONE && !isHidden(cell);
    }

    public boolean isPlainGem(int cell) {
        return PackedThing.isGem(things[cell]) && !isPinned(cell) && things[span + cell] == PackedThing.NONE;
    }

    /** Whether it has a label, a hold or a floor. */
    public boolean isFurnished(int cell) {
        return (things[span + cell] | thing(CellLayer.HOLD, cell) | thing(CellLayer.FLOOR, cell)) != PackedThing.NONE;
    }

    public boolean canSwap(int cell) {
        return PackedThing.isIn(PackedThing.SWAPPING_GROUPS, things[cell]) && !isPinned(cell);
    }

    public boolean canFire(int cell) {
        return PackedThing.isBonus(things[cell]) && !isPinned(cell);
    }

    /** Whether its piece falls by itself, which a part of a big one does not. */
    public boolean canFall(int cell) {
        return PackedThing.isIn(PackedThing.FALLING_GROUPS, things[cell]) && !isPinned(cell);
    }

    /** Whether its piece is a part of a big one that falls. */
    public boolean canFallAsSquare(int cell) {
        boolean loose = PackedThing.has(things[cell], KindTrait.FALLS) && PackedThing.has(things[cell], KindTrait.BIG);
        for (int part = 0; loose && part < Cell.SQUARE; part++) {
            loose = !isPinned(Cell.inSquare(corner(cell), part));
        }
        return loose;
    }

    /** Whether the big piece with this corner has two open cells to drop into. */
    public boolean hasRoomToDrop(int corner) {
        int under = corner + 2 * Cell.SIDE;
        return grid.letsSquareDrop(corner) && isOpen(under) && isOpen(under + 1);
    }

    // Changes

    public void put(CellLayer layer, int cell, int thing) {
        if (layer == CellLayer.PIECE) {
            putPiece(cell, thing);
            return;
        }
        int was = thing(layer, cell);
        things[index(layer, cell)] = thing;
        census.replace(cell, was, thing);
        version++;
        if (PieceConditions.imposedBy(was) != PieceConditions.imposedBy(thing)) {
            renewConditions(cell);
        }
    }

    public void putPiece(int cell, int piece) {
        if (PackedThing.kindIndex(things[cell] | piece) != 0) {
            census.replace(cell, things[cell], piece);
        }
        pieces.flip(cell, isHidden(cell) ? 0 : PackedThing.group(things[cell] ^ piece));
        vacancies += (piece == PackedThing.NONE ? 1 : 0) - (things[cell] == PackedThing.NONE ? 1 : 0);
        things[cell] = piece;
        version++;
    }

    /** Puts a gem, or an unknown one, into an open cell. */
    public void addGem(int cell, int gem) {
        pieces.flip(cell, PackedThing.group(gem));
        things[cell] = gem;
        vacancies--;
        version++;
    }

    /** Empties a cell that has a gem in sight. */
    public void takeGem(int cell) {
        pieces.flip(cell, PackedThing.group(things[cell]));
        things[cell] = PackedThing.NONE;
        vacancies++;
        version++;
    }

    /** Exchanges the pieces of two cells, with their labels. Either may be vacant, but not hidden. */
    public void exchange(int a, int b) {
        int piece = things[a];
        int difference = PackedThing.group(piece ^ things[b]);
        pieces.flip(a, difference);
        pieces.flip(b, difference);
        things[a] = things[b];
        things[b] = piece;
        int label = things[span + a];
        things[span + a] = things[span + b];
        things[span + b] = label;
        census.noteMoved(KindCensus.bit(piece)
                | KindCensus.bit(things[a])
                | KindCensus.bit(label)
                | KindCensus.bit(things[span + a]));
        version++;
    }

    /**
     * In some columns, closes a gap of so many open cells by lowering all from the top row down to it. Each step of
     * each cell counts as a change.
     */
    public void closeGaps(int top, int gapRow, int height, int columns) {
        pieces.lower(top, gapRow + height - 1, height, columns);
        int distance = Cell.at(0, height);
        int moved = 0;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            for (int from = Cell.leftmost(rest, gapRow - 1); from >= Cell.at(0, top); from -= Cell.SIDE) {
                moved |= KindCensus.bit(things[from]) | KindCensus.bit(things[span + from]);
                things[from + distance] = things[from];
                things[from] = PackedThing.NONE;
                things[span + from + distance] = things[span + from];
                things[span + from] = PackedThing.NONE;
            }
            version += height * (gapRow - top) + height * (height - 1) / 2;
        }
        census.noteMoved(moved);
    }

    // Rows

    /** The gems in sight that have one of their colour so many columns to the right in another row, if that is on the board. */
    public int alike(int row, int otherRow, int columns) {
        return pieces.sameGroup(row, otherRow, columns) & pieces.withBit(PackedThing.GEM, row);
    }

    public int gemsInRow(int colour, int row) {
        return pieces.inGroup(PackedThing.GEM + colour, row);
    }

    public int openInRow(int row) {
        return pieces.inGroup(PackedThing.VACANT, row) & grid.cellsInRow(row);
    }

    /** The cells of which {@link #canFall} is true. */
    public int fallingInRow(int row) {
        return (pieces.withBit(PackedThing.GEM, row) | pieces.withBit(PackedThing.FALLS, row)) & ~pinnedInRow(row);
    }

    /** The cells that a stack falls through freely: they are open or hold a piece that falls, and pin nothing. */
    public int looseInRow(int row) {
        int fixed = touchableInRow(row) & ~pieces.withBit(PackedThing.FALLS, row);
        return ~(fixed | pinnedInRow(row) | conditions.inRow(PieceConditions.PASSABLE, row));
    }

    public int hiddenInRow(int row) {
        return conditions.inRow(PieceConditions.HIDDEN, row);
    }

    public int spawningInRow(int row) {
        return conditions.inRow(PieceConditions.SPAWNING, row);
    }

    /** The cells of a row that may hold a piece like the sample. No other does. */
    int candidatesInRow(int sample, int row) {
        return pieces.inGroup(PackedThing.group(sample), row) | hiddenInRow(row);
    }

    /** Those that can fire. */
    public int bonusesInRow(int row) {
        return pieces.inGroup(PackedThing.BONUS, row) & ~pinnedInRow(row);
    }

    public int swappableInRow(int row) {
        return (pieces.withBit(PackedThing.GEM, row) | pieces.withBit(PackedThing.SWAPS, row)) & ~pinnedInRow(row);
    }

    /** Covers, and all pieces but gems and bonuses. */
    public int touchableInRow(int row) {
        return pieces.withBit(PackedThing.OBSTACLE, row) & ~pieces.withBit(PackedThing.GEM, row);
    }

    /** Those of some cells of a row of which {@link #isPlainGem} is true. */
    int plainGemsAmong(int cells, int row) {
        int gems = cells & pieces.withBit(PackedThing.GEM, row) & ~pinnedInRow(row);
        for (int rest = gems; rest != 0; rest &= rest - 1) {
            gems &= things[span + Cell.leftmost(rest, row)] == PackedThing.NONE ? -1 : ~(rest & -rest);
        }
        return gems;
    }

    public CellSet addPlainGems(CellSet cells) {
        for (int row = 0; row < grid.rows(); row++) {
            cells.addRow(row, plainGemsAmong(grid.cellsInRow(row), row));
        }
        return cells;
    }

    public void hashInto(StateHash hash) {
        hash.addAll(things);
    }

    KindCensus census() {
        return census;
    }

    private int pinnedInRow(int row) {
        return conditions.inRow(PieceConditions.PINNED, row);
    }

    private void renewConditions(int cell) {
        int imposed = 0;
        for (int index = span + cell; index < things.length; index += span) {
            imposed |= PieceConditions.imposedBy(things[index]);
        }
        boolean wasHidden = isHidden(cell);
        conditions.set(cell, imposed);
        if (isHidden(cell) != wasHidden) {
            pieces.flip(cell, PackedThing.group(things[cell]) ^ PackedThing.OBSTACLE);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The order of the layers is part of the level format.
    private int index(CellLayer layer, int cell) {
        return layer.ordinal() * span + cell;
    }
}
