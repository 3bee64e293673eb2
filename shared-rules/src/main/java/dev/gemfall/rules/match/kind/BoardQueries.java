package dev.gemfall.rules.match.kind;

import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.ReachableCells;
import org.jspecify.annotations.Nullable;

/** What a kind can see of a board. */
public interface BoardQueries {
    Grid grid();

    ReachableCells reach();

    @Nullable
    Kind kindAt(CellLayer layer, int cell);

    /** The state of the thing there, or 0 if there is none. */
    int state(CellLayer layer, int cell);

    /** False only for the three cells of a big thing that are not its top-left one. */
    boolean isCorner(CellLayer layer, int cell);

    boolean isHidden(int cell);

    /** Removes from a set the cells that are hidden. */
    void keepInSight(CellSet cells);

    /** Removes from a set all but the gems with no label, cage, bubble or cover. */
    void keepPlainGems(CellSet cells);

    /** Adds the cells of a kind's things, the top-left one of each, to a set. */
    CellSet addCellsOf(Kind kind, CellSet cells);

    /** Whether any of these cells holds a thing of the kind, or a part of one. */
    boolean anyIn(Kind kind, CellSet cells);

    /** How many things of a kind there are. Gems are not counted. */
    int countOf(Kind kind);

    /** The sum of what each of the counted things of a kind {@link Kind#gives}. */
    int leftOf(Kind kind);

    /** Adds the gems of a colour that are not hidden to a set. */
    CellSet addGems(int colour, CellSet cells);

    /** The colour of most gems in sight; the lowest, in a tie. */
    int commonestColour();
}
