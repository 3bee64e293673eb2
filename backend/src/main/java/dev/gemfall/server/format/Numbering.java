package dev.gemfall.server.format;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.server.format.Csv.Line;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the numbers that people write along a grid's rows and columns, which would be read as gems. */
final class Numbering {
    private Numbering() {}

    /** Refuses numbers along two edges that meet in a corner with no tile, and warns of those that may be gems. */
    static void check(SheetGrid grid, Findings findings) {
        List<List<String>> cells = grid.cells();
        List<String> top = cells.get(0);
        List<String> left =
                cells.stream().map(row -> row.isEmpty() ? "" : row.get(0)).toList();
        String line = "Line " + grid.line(0);
        if (counts(rest(top)) && counts(rest(left)) && !hasCorner(grid)) {
            throw BadFile.because(line + " and column " + grid.letters(0) + " number the columns and rows."
                    + " Take them out or, if they are gems, write a dot in the corner where they meet.");
        }
        List<String> inner =
                rest(cells).stream().flatMap(row -> rest(row).stream()).toList();
        // Where most gems are painted, some will count up by chance.
        if (2 * inner.stream().filter(Tiles::isNumber).count() < inner.size()) {
            warnIfCounting(top, line, findings);
            warnIfCounting(left, "Column " + grid.letters(0), findings);
        }
    }

    private static void warnIfCounting(List<String> edge, String where, Findings findings) {
        if (counts(edge) || counts(rest(edge))) {
            findings.warn("", where + " counts up, and is read as tiles. If it only numbers the grid, take it out.");
        }
    }

    private static boolean hasCorner(SheetGrid grid) {
        Line top = grid.rows().get(0);
        String corner = top.cells().get(grid.left());
        return top.filled().contains(corner) && Tiles.isMeant(corner);
    }

    /** From 0 or from 1. */
    private static boolean counts(List<String> cells) {
        return cells.size() >= MatchTiles.SHORTEST_SIDE
                && IntStream.of(0, 1)
                        .anyMatch(first -> cells.equals(IntStream.range(first, first + cells.size())
                                .mapToObj(String::valueOf)
                                .toList()));
    }

    private static <T> List<T> rest(List<T> all) {
        return all.stream().skip(1).toList();
    }
}
