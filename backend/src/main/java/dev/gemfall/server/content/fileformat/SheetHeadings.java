package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Finds the letters and numbers that people write along a grid's edges. */
final class SheetHeadings {
    private static final int NONE = -9;

    private SheetHeadings() {}

    /** The grid of the lines from {@code top} to before {@code bottom}, and of any line of letters next to them. */
    static SheetGrid include(List<SheetLine> lines, int top, int bottom) {
        boolean above = top > 0 && isLettered(lines.get(top - 1).filled());
        boolean below = bottom < lines.size() && isLettered(lines.get(bottom).filled());
        return SheetGrid.around(lines.subList(above ? top - 1 : top, below ? bottom + 1 : bottom));
    }

    /**
     * Takes off each edge that runs A, B, C, and each edge of numbers that lies beyond the ends of those letters.
     *
     * @return empty if no edge has letters
     */
    static Optional<SheetGrid> remove(SheetGrid grid, FileContentBuilder builder) {
        int height = grid.rows().size();
        if (Math.min(grid.width(), height) <= 2) {
            return Optional.empty();
        }
        List<String> top = grid.row(0);
        List<String> bottom = grid.row(height - 1);
        List<String> left = grid.column(0);
        List<String> right = grid.column(grid.width() - 1);
        int above = isHeading(top, 0, left, right) ? 1 : 0;
        int below = isHeading(bottom, height - 1, left, right) ? 1 : 0;
        int before = isHeading(left, 0, top, bottom) ? 1 : 0;
        int after = isHeading(right, grid.width() - 1, top, bottom) ? 1 : 0;
        if (above + below + before + after == 0) {
            return Optional.empty();
        }
        SheetGrid board =
                new SheetGrid(grid.rows().subList(above, height - below), grid.left() + before, grid.right() - after);
        builder.warnOfTiles("The headings along the grid's edges are left out, so the board is " + board.size() + ".");
        return Optional.of(board);
    }

    /** Numbers with no letters may be gems. Two edges of them that meet in a corner with no tile are refused. */
    static void checkNumbers(SheetGrid grid, FileContentBuilder builder) {
        List<String> top = grid.row(0);
        List<String> left = grid.column(0);
        String line = "Line " + grid.line(0);
        if (counts(rest(top))
                && counts(rest(left))
                && (top.get(0).isEmpty() || !TileWordNormalizer.isMeant(top.get(0)))) {
            throw BadFileProblems.because(line + " and column " + grid.letters(0) + " number the columns and rows."
                    + " Take them out or, if they are gems, write a dot in the corner where they meet.");
        }
        List<String> inner =
                rest(grid.cells()).stream().flatMap(row -> rest(row).stream()).toList();
        // Where most gems are painted, some will count up by chance.
        if (2 * inner.stream().filter(TileWordNormalizer::isNumber).count() < inner.size()) {
            int lastRow = grid.rows().size() - 1;
            warnIfCounting(top, line, builder);
            warnIfCounting(grid.row(lastRow), "Line " + grid.line(lastRow), builder);
            warnIfCounting(left, "Column " + grid.letters(0), builder);
            warnIfCounting(grid.column(grid.width() - 1), "Column " + grid.letters(grid.width() - 1), builder);
        }
    }

    /** {@code place} is where the edge meets the two that cross it. */
    private static boolean isHeading(List<String> edge, int place, List<String> one, List<String> other) {
        return isLettered(edge)
                || (runs(edge, SheetHeadings::number)
                        && List.of(one, other).stream()
                                .anyMatch(across -> isLettered(across) && letter(across.get(place)) == NONE));
    }

    private static boolean isLettered(List<String> edge) {
        return runs(edge, SheetHeadings::letter);
    }

    /** Whether the cells count up or down by one, but for a corner at either end that is no tile. */
    private static boolean runs(List<String> edge, ToIntFunction<String> rank) {
        int[] ranks = IntStream.range(0, edge.size())
                .filter(i -> (i > 0 && i < edge.size() - 1) || !isCorner(edge.get(i), rank))
                .map(i -> rank.applyAsInt(edge.get(i)))
                .toArray();
        return ranks.length >= MatchTiles.SHORTEST_SIDE
                && IntStream.of(1, -1)
                        .anyMatch(step ->
                                IntStream.range(0, ranks.length).allMatch(i -> ranks[i] == ranks[0] + i * step));
    }

    private static boolean isCorner(String cell, ToIntFunction<String> rank) {
        return rank.applyAsInt(cell) == NONE && (TileWordNormalizer.isSign(cell) || !TileWordNormalizer.isMeant(cell));
    }

    private static int letter(String cell) {
        String text = FileText.fold(cell);
        return text.length() == 1 && Character.isLetter(text.charAt(0)) ? text.charAt(0) : NONE;
    }

    private static int number(String cell) {
        return ValueNormalizers.number(cell) instanceof Integer number ? number : NONE;
    }

    private static void warnIfCounting(List<String> edge, String where, FileContentBuilder builder) {
        if (counts(edge) || counts(rest(edge))) {
            builder.warn(where + " counts up or down, and is read as tiles. If it only numbers the grid, take it out.");
        }
    }

    /** Up from 0 or 1, or down to there. */
    private static boolean counts(List<String> cells) {
        List<Integer> numbers = cells.stream().map(SheetHeadings::number).toList();
        return !numbers.contains(NONE) && runs(cells, SheetHeadings::number) && numbers.contains(1);
    }

    private static <T> List<T> rest(List<T> all) {
        return all.stream().skip(1).toList();
    }
}
