package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/**
 * How many things of each kind but gems a board has, and where those are that never move. It is kept up as they come
 * and go, so that goals and kinds need not search the board. Kinds go by their index, and big things by their corner.
 */
public final class KindCensus {
    private static final boolean[] STAYS_IN_PLACE = thoseThatStay();

    // A kind's totals: how many there are, what they give, and a bit for each row where one has ever been put.
    private static final int COUNT = 0;
    private static final int GIVES = 1;
    private static final int ROWS = 2;
    private static final int TOTALS = 3;

    private final int rows;
    private final int[] totals = new int[TOTALS * KindCatalogue.size()];

    /** A mask for each row of each kind. Half the size of an {@code int} is enough, and copies faster. */
    private final char[] places;

    private int changedKinds;

    KindCensus(Grid grid) {
        rows = grid.rows();
        places = new char[KindCatalogue.size() * rows];
    }

    static boolean staysInPlace(int kind) {
        return STAYS_IN_PLACE[kind];
    }

    /** The bit of a thing's kind in {@link #changedKinds}. */
    static int bit(int thing) {
        return 1 << PackedThing.kindIndex(thing);
    }

    void setTo(KindCensus other) {
        System.arraycopy(other.totals, 0, totals, 0, totals.length);
        System.arraycopy(other.places, 0, places, 0, places.length);
        changedKinds = other.changedKinds;
    }

    void replace(int cell, int was, int now) {
        tally(cell, was, -1);
        tally(cell, now, 1);
    }

    void noteMoved(int kinds) {
        changedKinds |= kinds;
    }

    /**
     * The kinds, other than gems, whose things have come, gone, changed or moved since {@link #forgetChangedKinds}. A
     * kind's bit is {@code 1 << index}, which kinds beyond the 32nd share with others.
     */
    public int changedKinds() {
        return changedKinds;
    }

    public void forgetChangedKinds() {
        changedKinds = 0;
    }

    public int count(int kind) {
        return totals[TOTALS * kind + COUNT];
    }

    /** The sum of what each thing of the kind {@link Kind#gives}. */
    int gives(int kind) {
        return totals[TOTALS * kind + GIVES];
    }

    /** Only for a kind that {@link #staysInPlace}. */
    void addPlaces(int kind, CellSet cells) {
        for (int rest = totals[TOTALS * kind + ROWS]; rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            cells.addRow(row, places[kind * rows + row]);
        }
    }

    private static boolean[] thoseThatStay() {
        boolean[] stays = new boolean[KindCatalogue.size()];
        for (int index = 0; index < stays.length; index++) {
            Kind kind = KindCatalogue.kind(index);
            stays[index] = !kind.has(KindTrait.FALLS) && !kind.has(KindTrait.SWAPS) && kind.layer() != CellLayer.LABEL;
        }
        return stays;
    }

    private void tally(int cell, int thing, int change) {
        int kind = PackedThing.kindIndex(thing);
        if (kind != 0 && PackedThing.part(thing) == 0) {
            totals[TOTALS * kind + COUNT] += change;
            totals[TOTALS * kind + GIVES] += change * PackedThing.kind(thing).gives(PackedThing.state(thing));
            if (STAYS_IN_PLACE[kind]) {
                totals[TOTALS * kind + ROWS] |= 1 << Cell.row(cell);
                places[kind * rows + Cell.row(cell)] ^= (char) Cell.bit(cell);
            }
            changedKinds |= bit(thing);
        }
    }
}
