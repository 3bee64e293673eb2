package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.MatchLevel;
import org.jspecify.annotations.Nullable;

/** Finds the matches on a board. Lines and squares that share a cell are one match. */
final class MatchFinder {
    private static final int ROWS = Cell.SIDE + Grid.MARGIN;

    private final MatchState state;
    private final Board board;
    private final Grid grid;
    private final GemPairs pairs;
    private final int length;
    private final boolean bonuses;

    /** Per row, the pairs that are part of a line. */
    private final int[] inLineRight = new int[ROWS];

    private final int[] inLineDown = new int[ROWS];

    /** Per row, the top-left cells of squares. */
    private final int[] squares = new int[ROWS];

    private final CellSet unclaimed = new CellSet();

    private final Match scanned = new Match();

    private final LocalMatchFinder local;
    private int localMatches;
    private int localMatchesGiven;
    private int versionOfLocalMatches = -1;

    MatchFinder(MatchState state, GemPairs pairs) {
        MatchLevel level = state.level;
        this.state = state;
        board = state.board;
        local = new LocalMatchFinder(level);
        grid = level.grid();
        this.pairs = pairs;
        length = level.rules().matchLength();
        bonuses = level.rules().bonuses();
    }

    /** Looks over the whole board, and tells whether {@link #next} has anything to give. */
    boolean scan() {
        if (state.isKnownToHaveNoMatch()) {
            return false;
        }
        pairs.look();
        int any = 0;
        for (int row = 0; row < grid.rows(); row++) {
            any |= rowLines(row) | columnLines(row) | squaresAt(row);
        }
        unclaimed.clear();
        if (any == 0) {
            state.versionWithoutMatch = board.version();
        } else {
            markMatches();
        }
        return any != 0;
    }

    /** Finds out anew whether the board has no match, which lets swaps on it and on its copies be judged locally. */
    void recheck() {
        scan();
        unclaimed.clear();
    }

    /** As {@link #scan}, when the last change to the board was a swap of these cells. */
    boolean scanAfterSwap(int from, int to) {
        boolean isLocal = versionOfLocalMatches == board.version() || findLocally(from, to);
        return isLocal ? localMatches > 0 : scan();
    }

    /** Whether the swap of these cells, which was the last change to the board, has put either gem in a match. */
    boolean swapHasMatched(int from, int to) {
        if (findLocally(from, to)) {
            return localMatches > 0;
        }
        return wouldMatch(to, board.colour(to)) || wouldMatch(from, board.colour(from));
    }

    /** Gives the next match of the last scan: the lowest colour first, then the lowest on screen, then the leftmost. */
    @Nullable
    Match next() {
        if (localMatchesGiven < localMatches) {
            return local.match(localMatchesGiven++);
        }
        return unclaimed.isEmpty() ? null : claimNext(scanned);
    }

    /** Whether a gem of this colour in this cell is, or would be, part of a match. */
    boolean wouldMatch(int cell, int colour) {
        return local.wouldMatch(board, cell, colour);
    }

    /** Finds the matches of the swap just made, unless the board may have had others before it. */
    private boolean findLocally(int from, int to) {
        if (state.versionWithoutMatch != board.version() - 1) {
            return false;
        }
        localMatches = local.findAll(board, to, board.colour(to), from, board.colour(from));
        localMatchesGiven = 0;
        versionOfLocalMatches = board.version();
        return true;
    }

    private Match claimNext(Match match) {
        int start = unclaimed.first();
        boolean several = unclaimed.size() >= 2 * Math.min(length, Cell.SQUARE);
        for (int cell = unclaimed.after(start); several && cell != Cell.NONE; cell = unclaimed.after(cell)) {
            if (board.colour(cell) < board.colour(start)) {
                start = cell;
            }
        }
        match.colour = board.colour(start);
        if (several) {
            match.cells.clear();
            claim(start, match.cells);
        } else {
            match.cells.setTo(unclaimed);
            unclaimed.clear();
        }
        match.shape = null;
        if (bonuses && match.cells.size() > 3) {
            findShape(match);
        }
        return match;
    }

    /** The leftmost cells of lines across. */
    private int rowLines(int row) {
        int across = pairs.across(row);
        return across & (across >> 1) & (length > 3 ? across >> 2 : -1) & (length > 4 ? across >> 3 : -1);
    }

    /** The top cells of lines down. */
    private int columnLines(int row) {
        return pairs.down(row)
                & pairs.down(row + 1)
                & (length > 3 ? pairs.down(row + 2) : -1)
                & (length > 4 ? pairs.down(row + 3) : -1);
    }

    private int squaresAt(int row) {
        return bonuses ? pairs.across(row) & pairs.across(row + 1) & pairs.down(row) & (pairs.down(row) >> 1) : 0;
    }

    private void markMatches() {
        int fromAbove = 0;
        // The lines down that began one, two and three rows above.
        int oneAbove = 0;
        int twoAbove = 0;
        int threeAbove = 0;
        for (int row = 0; row < grid.rows(); row++) {
            int across = rowLines(row);
            int down = columnLines(row);
            inLineRight[row] = across | (across << 1) | (length > 3 ? across << 2 : 0) | (length > 4 ? across << 3 : 0);
            inLineDown[row] = down | oneAbove | (length > 3 ? twoAbove : 0) | (length > 4 ? threeAbove : 0);
            squares[row] = squaresAt(row);
            unclaimed.addRow(row, inLineRight[row] | (inLineRight[row] << 1) | linkedDown(row) | fromAbove);
            fromAbove = linkedDown(row);
            threeAbove = twoAbove;
            twoAbove = oneAbove;
            oneAbove = down;
        }
    }

    private void claim(int cell, CellSet match) {
        if (!unclaimed.contains(cell)) {
            return;
        }
        unclaimed.remove(cell);
        match.add(cell);
        int row = Cell.row(cell);
        int bit = Cell.bit(cell);
        int right = inLineRight[row] | squares[row] | (row == 0 ? 0 : squares[row - 1]);
        if ((right & bit) != 0) {
            claim(cell + 1, match);
        }
        if (((right << 1) & bit) != 0) {
            claim(cell - 1, match);
        }
        if ((linkedDown(row) & bit) != 0) {
            claim(cell + Cell.SIDE, match);
        }
        if (row > 0 && (linkedDown(row - 1) & bit) != 0) {
            claim(cell - Cell.SIDE, match);
        }
    }

    private int linkedDown(int row) {
        return inLineDown[row] | squares[row] | (squares[row] << 1);
    }

    private void findShape(Match match) {
        int across = 0;
        int down = 0;
        boolean square = false;
        match.crossing = Cell.NONE;
        for (int cell = match.cells.first(); cell != Cell.NONE; cell = match.cells.after(cell)) {
            int row = Cell.row(cell);
            int bit = Cell.bit(cell);
            across = Math.max(across, 1 + Integer.numberOfTrailingZeros(~(inLineRight[row] >> Cell.column(cell))));
            int gems = 1;
            while ((inLineDown[row + gems - 1] & bit) != 0) {
                gems++;
            }
            down = Math.max(down, gems);
            square |= (squares[row] & bit) != 0;
            int inColumn = inLineDown[row] | (row == 0 ? 0 : inLineDown[row - 1]);
            if (match.crossing == Cell.NONE && ((inLineRight[row] | (inLineRight[row] << 1)) & inColumn & bit) != 0) {
                match.crossing = cell;
            }
        }
        match.findShape(length, across, down, square);
    }
}
