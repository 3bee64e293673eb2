package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/**
 * How many things of each kind but gems a board has, and where those are that never move. It is kept up as they come
 * and go, so that goals and kinds need not search the board. Kinds go by their index, and big things by their corner.
 */
final class KindCensus {
    private final int rows;
    private final int[] counts = new int[KindCatalogue.size()];
    private final int[] gives = new int[KindCatalogue.size()];

    /** A mask for each row of each kind. Half the size of an {@code int} is enough, and copies faster. */
    private final char[] places;

    private int changedKinds;

    KindCensus(Grid grid) {
        rows = grid.rows();
        places = new char[KindCatalogue.size() * rows];
    }

    static boolean staysInPlace(Kind kind) {
        return !kind.has(KindTrait.FALLS) && !kind.has(KindTrait.SWAPS) && kind.layer() != CellLayer.LABEL;
    }

    /** The bit of a thing's kind in {@link Board#changedKinds}. */
    static int bit(int thing) {
        return 1 << PackedThing.kindIndex(thing);
    }

    void setTo(KindCensus other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        System.arraycopy(other.gives, 0, gives, 0, gives.length);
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

    int changedKinds() {
        return changedKinds;
    }

    void forgetChangedKinds() {
        changedKinds = 0;
    }

    int count(int kind) {
        return counts[kind];
    }

    /** The sum of what each thing of the kind {@link Kind#gives}. */
    int gives(int kind) {
        return gives[kind];
    }

    /** Only for a kind that {@link #staysInPlace}. */
    int placesInRow(int kind, int row) {
        return places[kind * rows + row];
    }

    private void tally(int cell, int thing, int change) {
        int kind = PackedThing.kindIndex(thing);
        if (kind != 0 && PackedThing.part(thing) == 0) {
            changedKinds |= staysInPlace(PackedThing.kind(thing)) ? -1 : bit(thing);
            counts[kind] += change;
            gives[kind] += change * PackedThing.kind(thing).gives(PackedThing.state(thing));
            places[kind * rows + Cell.row(cell)] ^= (char) Cell.bit(cell);
        }
    }
}
