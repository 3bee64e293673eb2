package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Numbers;

/**
 * A short cut for {@link MoveResolver#glanceAt}, for a swap whose matches clear gems and reach nothing else, as most do.
 * It leaves the board alone, and tells a listener of the same changes, counts and points in the same order.
 */
public final class SwapPreview {
    /** What {@link #tell} gives for a move that it cannot judge. */
    public static final int NOT_PLAIN = -1;

    private final MatchLevel level;
    private final MatchListener listener;
    private final LocalMatchFinder finder;

    /** The cells in which a match would reach something besides its gems. */
    private final CellSet eventful = new CellSet();

    public SwapPreview(MatchLevel level, MatchListener listener) {
        this.level = level;
        this.listener = listener;
        finder = new LocalMatchFinder(level);
    }

    /** Looks over the position from which the next moves are previewed. */
    public void study(MatchState position) {
        eventful.clear();
        for (int rows = position.board.obstacleRows(); rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            eventful.addRow(row, position.board.touchableInRow(row));
        }
        level.grid().addNeighbours(eventful);
        for (int i = 0; i < level.kinds().size(); i++) {
            if (level.kinds().get(i).layer() != CellLayer.PIECE) {
                position.queries.addCellsOf(level.kinds().get(i), eventful);
            }
        }
    }

    /** Previews a listed move and gives how many changes it makes to the board; or tells nothing, and is {@link #NOT_PLAIN}. */
    public int tell(MatchState position, int move) {
        Board board = position.board;
        int from = Move.from(move);
        int to = Move.to(move);
        if (!board.isPlainGem(from) || !board.isPlainGem(to) || !position.isKnownToHaveNoMatch()) {
            return NOT_PLAIN;
        }
        int matches = finder.findAll(board, to, board.colour(from), from, board.colour(to));
        for (int i = 0; i < matches; i++) {
            if (finder.match(i).cells.overlaps(eventful)) {
                return NOT_PLAIN;
            }
        }
        int changes = 1;
        int score = position.score;
        for (int i = 0; i < matches; i++) {
            int gems = clear(finder.match(i));
            int before = score;
            score = Numbers.cappedSum(before, (double) level.rules().points() * gems);
            listener.scored(score - before);
            changes += gems;
        }
        int first = Cell.row(from) == Cell.row(to) ? Math.min(from, to) : Math.max(from, to);
        return changes + makeBonus(first, matches) + makeBonus(first == from ? to : from, matches);
    }

    /** Counts its gems. */
    private int clear(Match match) {
        int gem = PackedThing.gem(match.colour);
        int gems = 0;
        for (int rows = match.cells.usedRows(); rows != 0; ) {
            int row = Cell.lowestRow(rows);
            rows ^= 1 << row;
            for (int rest = match.cells.row(row); rest != 0; rest &= rest - 1, gems++) {
                listener.changed(Cell.leftmost(rest, row), CellLayer.PIECE, gem, PackedThing.NONE);
                listener.counted(Cell.leftmost(rest, row), match.colour);
            }
        }
        return gems;
    }

    /** Gives 1 if one appears in this cell of the swap, else 0. */
    private int makeBonus(int cell, int matches) {
        for (int i = 0; i < matches; i++) {
            Match match = finder.match(i);
            if (match.shape != null && match.cells.contains(cell)) {
                listener.changed(
                        cell, CellLayer.PIECE, PackedThing.NONE, PackedThing.of(KindCatalogue.madeBy(match.shape), 0));
                return 1;
            }
        }
        return 0;
    }
}
