package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import java.util.List;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * The part of a sheet that is the board.
 *
 * @param left its first column
 * @param right the column after its last
 */
record SheetGrid(List<SheetLine> rows, int left, int right) {
    /** The smallest that has all the filled cells of these rows. */
    static SheetGrid around(List<SheetLine> rows) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        for (SheetLine row : rows) {
            List<String> filled = row.filled();
            if (!filled.isEmpty()) {
                left = Math.min(left, row.cells().indexOf(filled.get(0)));
                right = Math.max(right, row.cells().lastIndexOf(filled.get(filled.size() - 1)) + 1);
            }
        }
        return new SheetGrid(rows, left, right);
    }

    /**
     * Empty cells around the tiles are either random gems or a margin. They are taken for gems in a sheet that leaves
     * most of its gems empty and writes none as a dot; either way, a warning gives the size that was read.
     *
     * @param cropped whether the file may have lost empty cells
     */
    SheetGrid withMargin(SheetKeys keys, boolean cropped, FileContentBuilder builder) {
        List<SheetLine> lines = keys.rest();
        int top = lines.indexOf(rows.get(0));
        int bottom = top + rows.size();
        // Empty cells that part the tiles from a title or a key are no gems in any case.
        boolean openAbove = lines.subList(0, top).stream().allMatch(SheetLine::isEmpty)
                && keys.lineNumbers().noneMatch(number -> number < line(0));
        boolean openBelow = lines.subList(bottom, lines.size()).stream().allMatch(SheetLine::isEmpty)
                && keys.lineNumbers().noneMatch(number -> number > line(rows.size() - 1));
        int widest = rows.stream().mapToInt(row -> row.cells().size()).max().orElseThrow();
        List<SheetLine> keyed = keys.entries().stream()
                .map(SheetKeys.Entry::line)
                .filter(this::contains)
                .toList();
        SheetGrid loose = new SheetGrid(
                lines.subList(openAbove ? 0 : top, openBelow ? lines.size() : bottom),
                isAnyFilled(keyed, 0, left) ? left : 0,
                isAnyFilled(keyed, right, widest) ? right : widest);
        boolean gems = leavesGemsEmpty();
        if (loose.equals(this) && !(cropped && gems)) {
            return this;
        }
        SheetGrid grid = gems ? loose : this;
        builder.warnOfTiles("The empty rows or columns around the tiles are "
                + (loose.equals(this) || !gems ? "left out" : "read as random gems") + ", so the board is "
                + grid.size() + ". For another size, write a dot in its corners.");
        return grid;
    }

    int width() {
        return right - left;
    }

    /** Such as 5×4. */
    String size() {
        return width() + "×" + rows.size();
    }

    boolean contains(SheetLine line) {
        return line.number() >= line(0) && line.number() <= line(rows.size() - 1);
    }

    /** A row that is too short stays so, for the rules to refuse. */
    List<List<String>> cells() {
        return rows.stream()
                .map(row -> row.cells().stream()
                        .limit(right)
                        .skip(left)
                        .map(TileWordNormalizer::cell)
                        .toList())
                .toList();
    }

    /** As they are written, in lower case, here and in {@link #column}. */
    List<String> row(int row) {
        return IntStream.range(left, right)
                .mapToObj(column -> FileText.fold(rows.get(row).cell(column)))
                .toList();
    }

    List<String> column(int column) {
        return rows.stream().map(row -> FileText.fold(row.cell(left + column))).toList();
    }

    /** The cells that are not empty. */
    List<String> filled() {
        return IntStream.range(0, rows.size())
                .mapToObj(this::row)
                .flatMap(List::stream)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** Whether so many cells of text would be its headings, which above a table of numbers may leave columns out. */
    boolean isSpannedBy(int cells) {
        int needed = filled().stream().allMatch(TileWordNormalizer::isNumber) ? width() / 2 + 1 : width();
        return cells >= Math.max(needed, MatchTiles.SHORTEST_SIDE);
    }

    /** The line of the file that holds a row of the board. */
    int line(int row) {
        return rows.get(row).number();
    }

    /** What a spreadsheet calls a column of the board. */
    String letters(int column) {
        return CellAddress.convertNumToColString(left + column);
    }

    private static boolean isAnyFilled(List<SheetLine> lines, int from, int to) {
        return lines.stream().anyMatch(line -> IntStream.range(from, to).anyMatch(line::isFilled));
    }

    private boolean leavesGemsEmpty() {
        List<String> filled = filled();
        return !filled.contains(MatchTiles.RANDOM_GEM)
                && (2 * filled.size() < width() * rows.size()
                        || Math.min(width(), rows.size()) < MatchTiles.SHORTEST_SIDE);
    }
}
