package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.ReachableCells;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import org.jspecify.annotations.Nullable;

/** Shows a board to kinds, without the way in which it is stored. */
public class ReadOnlyBoard implements BoardQueries {
    protected final Board board;

    private final ReachableCells reach;

    public ReadOnlyBoard(Board board, ReachableCells reach) {
        this.board = board;
        this.reach = reach;
    }

    @Override
    public final Grid grid() {
        return board.grid();
    }

    @Override
    public final ReachableCells reach() {
        return reach;
    }

    @Override
    public final @Nullable Kind kindAt(CellLayer layer, int cell) {
        int thing = board.thing(layer, cell);
        return thing == PackedThing.NONE ? null : PackedThing.kind(thing);
    }

    @Override
    public final int state(CellLayer layer, int cell) {
        return PackedThing.state(board.thing(layer, cell));
    }

    @Override
    public final boolean isCorner(CellLayer layer, int cell) {
        return PackedThing.part(board.thing(layer, cell)) == 0;
    }

    @Override
    public final boolean isHidden(int cell) {
        return board.isHidden(cell);
    }

    @Override
    public final void keepInSight(CellSet cells) {
        for (int rows = cells.usedRows(); rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            cells.keepInRow(row, ~board.hiddenInRow(row));
        }
    }

    @Override
    public final void keepPlainGems(CellSet cells) {
        for (int rows = cells.usedRows(); rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            cells.keepInRow(row, board.plainGemsAmong(cells.row(row), row));
        }
    }

    @Override
    public final CellSet addCellsOf(Kind kind, CellSet cells) {
        int index = KindCatalogue.indexOf(kind);
        if (KindCensus.staysInPlace(index)) {
            board.census().addPlaces(index, cells);
        } else if (kind instanceof Gem || board.census().count(index) > 0) {
            int sample = PackedThing.of(kind, 0);
            for (int rows = rowsFor(kind); rows != 0; rows &= rows - 1) {
                int row = Integer.numberOfTrailingZeros(rows);
                cells.addRow(row, findInRow(kind, sample, row, grid().cellsInRow(row), false));
            }
        }
        return cells;
    }

    @Override
    public final boolean anyIn(Kind kind, CellSet cells) {
        int sample = PackedThing.of(kind, 0);
        for (int rows = cells.usedRows(); rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            if (findInRow(kind, sample, row, cells.row(row), true) != 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public final int countOf(Kind kind) {
        return board.census().count(KindCatalogue.indexOf(kind));
    }

    @Override
    public final int leftOf(Kind kind) {
        return board.census().gives(KindCatalogue.indexOf(kind));
    }

    @Override
    public final CellSet addGems(int colour, CellSet cells) {
        for (int row = 0; row < grid().rows(); row++) {
            cells.addRow(row, board.gemsInRow(colour, row));
        }
        return cells;
    }

    @Override
    public final int commonestColour() {
        int commonest = 0;
        int most = 0;
        for (int colour = 0; colour < Gem.MOST_COLOURS; colour++) {
            int count = 0;
            for (int row = 0; row < grid().rows(); row++) {
                count += Integer.bitCount(board.gemsInRow(colour, row));
            }
            if (count > most) {
                most = count;
                commonest = colour;
            }
        }
        return commonest;
    }

    /** A bit for each row that may have things of the kind. */
    private int rowsFor(Kind kind) {
        boolean isObstacle = kind.layer() == CellLayer.PIECE && PackedThing.isObstacle(PackedThing.of(kind, 0));
        return isObstacle ? board.obstacleRows() : (1 << grid().rows()) - 1;
    }

    /** Of some cells of a row, the top-left ones of things of the sample's kind, or all that hold a part of one. */
    private int findInRow(Kind kind, int sample, int row, int among, boolean allParts) {
        boolean hasOneGroup = kind.layer() == CellLayer.PIECE && !PackedThing.isGem(sample);
        int found = 0;
        for (int rest = hasOneGroup ? among & board.candidatesInRow(sample, row) : among; rest != 0; rest &= rest - 1) {
            int cell = Cell.leftmost(rest, row);
            int thing = board.thing(kind.layer(), cell);
            boolean isOne = thing != PackedThing.NONE && PackedThing.kindIndex(thing ^ sample) == 0;
            found |= isOne && (allParts || PackedThing.part(thing) == 0) ? Cell.bit(cell) : 0;
        }
        return found;
    }
}
