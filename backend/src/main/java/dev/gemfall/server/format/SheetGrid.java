package dev.gemfall.server.format;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.server.format.Csv.Line;
import java.util.List;

/**
 * The part of a sheet that is the board.
 *
 * @param left its first column
 * @param right the column after its last
 */
record SheetGrid(List<Line> rows, int left, int right) {
    private static final int LETTERS = 26;

    /**
     * Empty cells around the tiles are either random gems or a margin. They are taken for gems in a sheet that leaves
     * most of its gems empty and writes none as a dot; either way, a warning gives the size that was read.
     *
     * @param top the first of the lines that hold tiles
     * @param bottom the one after the last
     */
    static SheetGrid find(List<Line> lines, int top, int bottom, Findings findings) {
        SheetGrid tight = around(lines.subList(top, bottom));
        // Empty lines that part the tiles from a title or a key are no rows in any case.
        boolean openAbove = lines.subList(0, top).stream().allMatch(Line::isEmpty);
        boolean openBelow = lines.subList(bottom, lines.size()).stream().allMatch(Line::isEmpty);
        int widest =
                tight.rows.stream().mapToInt(row -> row.cells().size()).max().orElseThrow();
        SheetGrid loose =
                new SheetGrid(lines.subList(openAbove ? 0 : top, openBelow ? lines.size() : bottom), 0, widest);
        if (loose.equals(tight)) {
            return tight;
        }
        boolean gems = tight.leavesGemsEmpty();
        SheetGrid grid = gems ? loose : tight;
        findings.warn(
                Painting.PATH + ".tiles",
                "The empty rows or columns around the tiles are " + (gems ? "read as random gems" : "left out")
                        + ", so the board is " + grid.width() + "×" + grid.rows.size()
                        + ". For another size, write a dot in its corners.");
        return grid;
    }

    int width() {
        return right - left;
    }

    boolean contains(Line line) {
        return line.number() >= line(0) && line.number() <= line(rows.size() - 1);
    }

    /** A row that is too short stays so, for the rules to refuse. */
    List<List<String>> cells() {
        return rows.stream()
                .map(row -> row.cells().stream()
                        .limit(right)
                        .skip(left)
                        .map(Tiles::cell)
                        .toList())
                .toList();
    }

    boolean holdsOnlyNumbers() {
        return rows.stream().flatMap(row -> row.filled().stream()).allMatch(Tiles::isNumber);
    }

    /** The line of the file that holds a row of the board. */
    int line(int row) {
        return rows.get(row).number();
    }

    /** What a spreadsheet calls a column of the board. */
    String letters(int column) {
        StringBuilder letters = new StringBuilder();
        for (int rest = left + column; rest >= 0; rest = rest / LETTERS - 1) {
            letters.insert(0, (char) ('A' + rest % LETTERS));
        }
        return letters.toString();
    }

    private static SheetGrid around(List<Line> rows) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        for (Line row : rows) {
            List<String> filled = row.filled();
            if (!filled.isEmpty()) {
                left = Math.min(left, row.cells().indexOf(filled.get(0)));
                right = Math.max(right, row.cells().lastIndexOf(filled.get(filled.size() - 1)) + 1);
            }
        }
        return new SheetGrid(rows, left, right);
    }

    private boolean leavesGemsEmpty() {
        List<String> filled =
                rows.stream().flatMap(row -> row.filled().stream()).toList();
        return !filled.contains(Tiles.RANDOM_GEM)
                && (2 * filled.size() < width() * rows.size()
                        || Math.min(width(), rows.size()) < MatchTiles.SHORTEST_SIDE);
    }
}
