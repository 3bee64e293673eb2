package dev.gemfall.rules.match.board;

import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.KindTrait;

/** The things in every cell, in flat arrays that copy cheaply, and masks that tell of a whole row or column at once. */
public final class Board {
    private static final int LABELS = bit(CellLayer.LABEL);

    private final Grid grid;
    private final int span;

    /** Layer by layer, the pieces first and their labels next. */
    private final int[] things;

    private final PieceConditions conditions;
    private final KindCensus census;

    /** A hidden cell is in these as a fixed obstacle, whatever its piece. */
    private final RowMasks pieces = new RowMasks();

    private final ColumnMasks columns = new ColumnMasks();

    /** A bit for each layer that has ever had anything. The others need not be copied or looked at. */
    private int usedLayers = bit(CellLayer.PIECE);

    /** A bit for each row that may have an obstacle. No other has. */
    private int obstacleRows;

    private int version;

    /** An empty board. */
    public Board(Grid grid) {
        this.grid = grid;
        span = grid.span();
        things = new int[CellLayer.ALL.size() * span];
        conditions = new PieceConditions(grid);
        census = new KindCensus(grid);
        for (int i = 0; i < grid.cellCount(); i++) {
            columns.vacate(grid.cell(i));
        }
    }

    public Board copy() {
        Board copy = new Board(grid);
        copy.setTo(this);
        return copy;
    }

    /** Becomes equal to another board on the same grid. */
    public void setTo(Board other) {
        for (int rest = usedLayers | other.usedLayers; rest != 0; rest &= rest - 1) {
            int start = Integer.numberOfTrailingZeros(rest) * span;
            System.arraycopy(other.things, start, things, start, span);
        }
        census.setTo(other.census);
        conditions.setTo(other.conditions);
        pieces.setTo(other.pieces);
        columns.setTo(other.columns);
        usedLayers = other.usedLayers;
        obstacleRows = other.obstacleRows;
        version++;
    }

    /** A number that is different after every change. */
    public int version() {
        return version;
    }

    public KindCensus census() {
        return census;
    }

    public ColumnMasks columns() {
        return columns;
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
        if (!PackedThing.has(things[cell], KindTrait.BIG) || !PackedThing.has(things[cell], KindTrait.FALLS)) {
            return false;
        }
        int row = Cell.row(corner(cell));
        return ((conditions.pinnedInRow(row) | conditions.pinnedInRow(row + 1)) & (0b11 << Cell.column(corner(cell))))
                == 0;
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
        usedLayers |= bit(layer);
        census.replace(cell, was, thing);
        version++;
        if (PieceConditions.imposedBy(was) != PieceConditions.imposedBy(thing)) {
            renewConditions(cell);
        }
    }

    public void putPiece(int cell, int piece) {
        int was = things[cell];
        things[cell] = piece;
        if (PackedThing.kindIndex(was | piece) != 0) {
            census.replace(cell, was, piece);
        }
        if (PackedThing.group(was ^ piece) != 0 && !isHidden(cell)) {
            pieces.flip(cell, PackedThing.group(was ^ piece));
            renewColumn(cell);
        }
        version++;
    }

    /** Puts a gem, or an unknown one, into an open cell. */
    public void addGem(int cell, int gem) {
        pieces.flip(cell, PackedThing.group(gem));
        columns.fill(cell);
        things[cell] = gem;
        version++;
    }

    /** Empties a cell that has a gem in sight. */
    public void takeGem(int cell) {
        pieces.clear(cell);
        columns.vacate(cell);
        things[cell] = PackedThing.NONE;
        version++;
    }

    /** Moves a piece that {@link #canFall}, with its label, into an open cell. */
    public void drop(int from, int to) {
        int piece = things[from];
        things[from] = PackedThing.NONE;
        things[to] = piece;
        pieces.clear(from);
        pieces.flip(to, PackedThing.group(piece));
        columns.vacate(from);
        columns.fill(to);
        if (PackedThing.kindIndex(piece) != 0) {
            census.noteMoved(KindCensus.bit(piece));
            obstacleRows |= 1 << Cell.row(to);
        }
        exchangeLabels(from, to);
        version++;
    }

    /** Exchanges the pieces of two cells, with their labels. Either may be vacant, but not hidden. */
    public void exchange(int a, int b) {
        int piece = things[a];
        int other = things[b];
        pieces.flip(a, PackedThing.group(piece ^ other));
        pieces.flip(b, PackedThing.group(piece ^ other));
        things[a] = other;
        things[b] = piece;
        if (!PackedThing.isGem(piece) || !PackedThing.isGem(other)) {
            renewColumn(a);
            renewColumn(b);
        }
        census.noteMoved(KindCensus.bit(piece) | KindCensus.bit(other));
        exchangeLabels(a, b);
        version++;
    }

    /**
     * Lets the pieces in some rows sink to the lowest of them, in columns that have their gaps in the same of these rows.
     * Gives the rows that are then open. Each step of each piece counts as a change, as do the steps that new pieces
     * would take from the highest row to those.
     */
    public int closeGaps(int someColumns, int rows, int gaps) {
        int free = rows;
        // An obstacle among them may end up in any row below its own.
        obstacleRows |= rows & -Integer.lowestOneBit(rows & obstacleRows);
        for (int rest = rows & ~gaps; rest != 0; ) {
            int fromRow = Cell.lowestRow(rest);
            int toRow = Cell.lowestRow(free);
            moveRow(someColumns, fromRow, toRow);
            rest ^= 1 << fromRow;
            free ^= 1 << toRow;
        }
        for (int rest = someColumns; rest != 0; rest &= rest - 1) {
            columns.flipOpen(Integer.numberOfTrailingZeros(rest), gaps ^ free);
        }
        for (int rest = gaps; rest != 0; rest &= rest - 1) {
            version += Integer.bitCount(someColumns) * Integer.bitCount(rows & ((rest & -rest) - 1));
        }
        return free;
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
        return (pieces.withBit(PackedThing.GEM, row) | pieces.withBit(PackedThing.FALLS, row))
                & ~conditions.pinnedInRow(row);
    }

    public int hiddenInRow(int row) {
        return conditions.hiddenInRow(row);
    }

    /** The cells of a row that may hold a piece like the sample. No other does. */
    int candidatesInRow(int sample, int row) {
        return pieces.inGroup(PackedThing.group(sample), row) | hiddenInRow(row);
    }

    /** Those that can fire. */
    public int bonusesInRow(int row) {
        return pieces.inGroup(PackedThing.BONUS, row) & ~conditions.pinnedInRow(row);
    }

    public int swappableInRow(int row) {
        return (pieces.withBit(PackedThing.GEM, row) | pieces.withBit(PackedThing.SWAPS, row))
                & ~conditions.pinnedInRow(row);
    }

    /** A bit for each row for which {@link #touchableInRow} may give any cell. */
    public int obstacleRows() {
        return obstacleRows;
    }

    /** Covers, and all pieces but gems and bonuses. */
    public int touchableInRow(int row) {
        return pieces.withBit(PackedThing.OBSTACLE, row) & ~pieces.withBit(PackedThing.GEM, row);
    }

    /** Those of some cells of a row of which {@link #isPlainGem} is true. */
    int plainGemsAmong(int cells, int row) {
        int gems = cells & pieces.withBit(PackedThing.GEM, row) & ~conditions.pinnedInRow(row);
        for (int rest = hasLabels() ? gems : 0; rest != 0; rest &= rest - 1) {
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

    private boolean hasLabels() {
        return (usedLayers & LABELS) != 0;
    }

    /** Moves the pieces in some columns of a row, with their labels, to open cells of another. */
    private void moveRow(int someColumns, int fromRow, int toRow) {
        pieces.move(someColumns, fromRow, toRow);
        int moved = 0;
        for (int rest = someColumns; rest != 0; rest &= rest - 1) {
            int from = Cell.leftmost(rest, fromRow);
            int to = Cell.leftmost(rest, toRow);
            moved |= KindCensus.bit(things[from]);
            things[to] = things[from];
            things[from] = PackedThing.NONE;
            exchangeLabels(from, to);
        }
        census.noteMoved(moved);
    }

    private void exchangeLabels(int a, int b) {
        if (hasLabels() && things[span + a] != things[span + b]) {
            int label = things[span + a];
            things[span + a] = things[span + b];
            things[span + b] = label;
            census.noteMoved(KindCensus.bit(label) | KindCensus.bit(things[span + a]));
        }
    }

    private void renewColumn(int cell) {
        boolean open = isOpen(cell);
        if (open) {
            columns.vacate(cell);
        } else {
            columns.fill(cell);
        }
        columns.setStopping(cell, !open && !canFall(cell) && !letsPass(cell));
        if (isHidden(cell) || PackedThing.isObstacle(things[cell])) {
            obstacleRows |= 1 << Cell.row(cell);
        }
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
        columns.setSpawning(cell, spawns(cell));
        columns.setPassable(cell, letsPass(cell));
        renewColumn(cell);
    }

    @SuppressWarnings("EnumOrdinal") // Never stored.
    private static int bit(CellLayer layer) {
        return 1 << layer.ordinal();
    }

    @SuppressWarnings("EnumOrdinal") // The order of the layers is part of the level format.
    private int index(CellLayer layer, int cell) {
        return layer.ordinal() * span + cell;
    }
}
