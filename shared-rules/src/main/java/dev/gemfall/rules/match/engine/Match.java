package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.MatchShape;
import org.jspecify.annotations.Nullable;

/** One match. The finder fills the same object again for the next. */
final class Match {
    final CellSet cells = new CellSet();
    int colour;

    /** Null if it makes no bonus. */
    @Nullable
    MatchShape shape;

    /** Where a row and a column of it cross, or {@link Cell#NONE}. */
    int crossing;
}
