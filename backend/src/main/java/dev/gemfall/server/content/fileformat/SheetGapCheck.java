package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Keeps two boards on one sheet from being read as one. */
final class SheetGapCheck {
    /** So many dots may only settle the size of a board whose other gems are empty cells. */
    private static final int CORNERS = 4;

    private SheetGapCheck() {}

    /**
     * Refuses a gap with room for a board on each side. Only in a sheet that leaves its gems empty can an empty row or
     * column be gems, and there it brings a warning.
     */
    static void check(SheetGrid grid, FileContentBuilder builder) {
        int[] rows = filled(grid.rows().size(), grid::row);
        int[] columns = filled(grid.width(), grid::column);
        List<String> tiles = grid.filled();
        int empty = rows.length * columns.length - tiles.size();
        boolean writesGems =
                empty == 0 || Collections.frequency(tiles, MatchTiles.RANDOM_GEM) > Math.max(empty, CORNERS);

        // Lines are missing from the grid if they are blank, or hold only keys or a comment.
        int[] lines = IntStream.range(0, grid.rows().size())
                .filter(row -> !isTitle(grid.rows().get(row)))
                .map(grid::line)
                .toArray();
        int[] breaks = breaks(lines);
        if (breaks.length > 0 && partsBoards(breaks, lines.length)) {
            throw twoBoards("Line " + (lines[breaks[0] - 1] + 1), "leave nothing between its rows");
        }
        if (breaks.length > 0 && breaks.length < lines.length - 1) {
            builder.warnOfTiles(
                    "The rows above and below line " + (lines[breaks[0] - 1] + 1) + " are read as one board.");
        }
        refuseLoneCells(grid);
        check(rows, row -> "Line " + grid.line(row), writesGems, builder);
        check(columns, column -> "Column " + grid.letters(column), writesGems, builder);
    }

    private static void check(int[] filled, IntFunction<String> name, boolean writesGems, FileContentBuilder builder) {
        for (int after : breaks(filled)) {
            String gap = name.apply(filled[after - 1] + 1);
            boolean room = filled[after - 1] - filled[0] + 1 >= MatchTiles.SHORTEST_SIDE
                    && filled[filled.length - 1] - filled[after] + 1 >= MatchTiles.SHORTEST_SIDE;
            if (writesGems && partsBoards(new int[] {after}, filled.length)) {
                throw twoBoards(gap, "write a dot in the gap");
            }
            if (room || (writesGems && filled.length > MatchTiles.SHORTEST_SIDE)) {
                builder.warnOfTiles(
                        gap + " is empty, and is read as random gems of one board. If the board ends there, move what"
                                + " lies beyond to a sheet of its own.");
                return;
            }
        }
    }

    /** Among full rows, a word alone on its line is likelier to be a second board's title, or the rest of a key's value. */
    private static void refuseLoneCells(SheetGrid grid) {
        List<SheetLine> lone =
                grid.rows().stream().filter(row -> row.filled().size() == 1).toList();
        long full = grid.rows().stream()
                .filter(row -> row.filled().size() == grid.width())
                .count();
        boolean amongFullRows = full >= MatchTiles.SHORTEST_SIDE
                && full + lone.size() == grid.rows().size();
        for (SheetLine row : lone) {
            if (amongFullRows && row.number() > grid.line(0) && row.isRow()) {
                throw BadFileProblems.because(
                        row.quoted()
                                + "stands alone among full rows. If it is the title of a second board, give each board a sheet of its own. If it belongs to a key, put it on that key's line. If it is a row, write a dot in its other cells.");
            }
        }
    }

    private static RuntimeException twoBoards(String gap, String remedy) {
        return BadFileProblems.because(
                gap + " parts the sheet into two boards, but a sheet holds one level. Give each a sheet or"
                        + " a file of its own or, if they are one board, " + remedy + ".");
    }

    /** Such as "Level 2", but not a row whose one tile word is mistyped. */
    private static boolean isTitle(SheetLine line) {
        return line.filled().size() == 1
                && !line.isRow()
                && (line.cells().size() == 1 || !line.text().matches("[a-z:+\\d-]+"));
    }

    private static int[] filled(int count, IntFunction<List<String>> cells) {
        return IntStream.range(0, count)
                .filter(i -> !cells.apply(i).stream().allMatch(String::isEmpty))
                .toArray();
    }

    /** The places in a rising sequence before which a number is left out. */
    private static int[] breaks(int[] numbers) {
        return IntStream.range(1, numbers.length)
                .filter(i -> numbers[i] > numbers[i - 1] + 1)
                .toArray();
    }

    /** Whether each part is long enough for a board, unlike those of a file with a blank line after every row. */
    private static boolean partsBoards(int[] breaks, int length) {
        return IntStream.rangeClosed(0, breaks.length)
                .map(i -> (i < breaks.length ? breaks[i] : length) - (i == 0 ? 0 : breaks[i - 1]))
                .allMatch(part -> part >= MatchTiles.SHORTEST_SIDE);
    }
}
