package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;

/**
 * Answers questions about a whole row of pieces at once, a bit for each column.
 *
 * <p>It stores the four bits of each piece's {@link PackedThing#group} as four planes, two in each half of two {@code int}s a
 * row. So two rows are compared for all colours together, in the time that one colour would take.
 */
final class RowMasks {
    private static final int HALF = Cell.SIDE;
    private static final int LOW_HALF = (1 << HALF) - 1;
    private static final int BOTH_HALVES = 1 | (1 << HALF);

    /** Planes 0 and 1, then planes 2 and 3, for each row and for the empty rows of the margin. */
    private final int[] planes = new int[2 * (Cell.SIDE + 2 * Grid.MARGIN)];

    void setTo(RowMasks other) {
        System.arraycopy(other.planes, 0, planes, 0, planes.length);
    }

    /** A cell's group has changed in these bits. */
    void flip(int cell, int groupBits) {
        int index = index(Cell.row(cell));
        planes[index] ^= spread(groupBits) << Cell.column(cell);
        planes[index + 1] ^= spread(groupBits >> 2) << Cell.column(cell);
    }

    /** A cell has become vacant. */
    void clear(int cell) {
        int index = index(Cell.row(cell));
        int others = ~(BOTH_HALVES << Cell.column(cell));
        planes[index] &= others;
        planes[index + 1] &= others;
    }

    /** The pieces in some columns of a row have moved to vacant cells of another. */
    void move(int columns, int fromRow, int toRow) {
        int from = index(fromRow);
        int to = index(toRow);
        int low = planes[from] & (BOTH_HALVES * columns);
        int high = planes[from + 1] & (BOTH_HALVES * columns);
        planes[from] ^= low;
        planes[from + 1] ^= high;
        planes[to] ^= low;
        planes[to + 1] ^= high;
    }

    /** The cells whose group has this one bit set. */
    int withBit(int groupBit, int row) {
        int pair = planes[index(row) + (groupBit >= 4 ? 1 : 0)];
        return (groupBit & 0b1010) != 0 ? pair >>> HALF : pair & LOW_HALF;
    }

    /** The places of a row, holes and those beyond its end included, that are of this group. */
    int inGroup(int group, int row) {
        int index = index(row);
        return zeros(
                (planes[index] ^ (spread(group) * LOW_HALF)) | (planes[index + 1] ^ (spread(group >> 2) * LOW_HALF)));
    }

    /** The places that are of the same group as the one so many columns to the right in another row, if that exists. */
    int sameGroup(int row, int otherRow, int columns) {
        int mine = index(row);
        int other = index(otherRow);
        return zeros(
                (planes[mine] ^ (planes[other] >>> columns)) | (planes[mine + 1] ^ (planes[other + 1] >>> columns)));
    }

    /** The columns in which both halves are 0. */
    private static int zeros(int pair) {
        return ~(pair | (pair >>> HALF)) & LOW_HALF;
    }

    /** The two low bits, each at the start of a half. */
    private static int spread(int bits) {
        return (bits & 1) | ((bits & 2) << (HALF - 1));
    }

    private static int index(int row) {
        return 2 * (Grid.MARGIN + row);
    }
}
