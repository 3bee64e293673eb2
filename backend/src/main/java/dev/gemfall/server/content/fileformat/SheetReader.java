package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a level from a spreadsheet: one grid of tile words, and level keys around it. All other text is named. */
final class SheetReader {
    /** Far more than a board, its title and its keys take. */
    static final int MOST_CELLS = 20_000;

    static final int LONGEST_CELL = 2_000;

    /** With more lines of other text, the numbers in a file are likelier to be a program's data than a board. */
    private static final int MOST_NOTES = 5;

    private static final Pattern TILE_PATH = Pattern.compile("tiles\\[(\\d+)](?:\\[(\\d+)])?");

    private final SheetKeys keys;
    private final List<SheetLine> rows;
    private final FileContentBuilder builder;

    private SheetReader(List<SheetLine> lines, FileContentBuilder builder) {
        this.builder = builder;
        keys = SheetKeys.of(lines);
        rows = keys.rest().stream().filter(SheetLine::isRow).toList();
    }

    static boolean hasBoard(List<SheetLine> lines) {
        return SheetKeys.of(lines).rest().stream().anyMatch(SheetLine::isRow);
    }

    /** {@code cropped} tells that the file keeps no empty cells after the last that is filled, as a workbook does. */
    static void read(List<SheetLine> lines, boolean cropped, FileContentBuilder builder) {
        SheetKeys.refuseHeadings(lines);
        new SheetReader(lines, builder).read(cropped);
    }

    private void read(boolean cropped) {
        if (rows.isEmpty()) {
            throw BadFileProblems.ofOtherFormat(
                    "It is neither JSON nor XML, and has no rows of tile words between commas, semicolons or tabs.");
        }
        List<SheetLine> lines = keys.rest();
        int top = lines.indexOf(rows.get(opensWithTitle() ? 1 : 0));
        int bottom = lines.indexOf(rows.get(rows.size() - 1)) + 1;
        SheetGrid tiles = SheetGrid.around(lines.subList(top, bottom));
        SheetGrid headed = SheetHeadings.include(lines, top, bottom);
        SheetGrid grid =
                SheetHeadings.remove(headed, builder).orElseGet(() -> tiles.withMargin(keys, cropped, builder));
        SheetGapCheck.check(grid, builder);
        SheetMistakeCheck.check(grid, keys.entries());

        GridLevelBuilder gridLevel = new GridLevelBuilder(builder);
        keys.entries().forEach(entry -> set(entry, grid, gridLevel));
        List<SheetLine> notes = lines.stream()
                .filter(line -> !line.isEmpty() && !headed.contains(line))
                .toList();
        leaveOut(notes, grid);
        if (mayBeTitle(grid.rows().get(0)) && !grid.row(0).stream().allMatch(String::isEmpty)) {
            builder.warn(
                    grid.rows().get(0).quoted() + "is read as the board's first row. If it is a title, take it out.");
        }
        SheetHeadings.checkNumbers(grid, builder);
        gridLevel.finish(grid.cells(), fault -> locate(fault, grid));
    }

    /** A first row that may be a title is one above rows that leave no cell empty. */
    private boolean opensWithTitle() {
        return rows.size() > MatchTiles.SHORTEST_SIDE
                && mayBeTitle(rows.get(0))
                && rows.stream().skip(1).allMatch(row -> row.filled().equals(row.cells()));
    }

    /** Such as "Cherry" or "12", alone on its line. */
    private static boolean mayBeTitle(SheetLine row) {
        return row.filled().size() == 1 && !TileWordNormalizer.isSign(row.text());
    }

    private void set(SheetKeys.Entry entry, SheetGrid grid, GridLevelBuilder gridLevel) {
        int cells = entry.values().size();
        if (cells == 0) {
            builder.warn("Line " + entry.line().number() + " has no value for " + entry.key() + ", which is left out.");
            return;
        }
        if (entry.key().equals("name") && grid.isSpannedBy(cells + 1)) {
            refuseAsHeadings(entry.line(), grid);
        } else if (entry.value().contains(" //")) {
            builder.warn(
                    entry.line().quoted() + "is read whole. If it ends in a comment, give that a line of its own.");
        } else if (entry.isText()
                && (cells > 2 || (cells == 2 && entry.values().get(1).contains(":")))) {
            builder.warn("Line " + entry.line().number() + " sets " + entry.key() + " to "
                    + SpellingHints.quote(entry.value()) + ", from " + cells
                    + " cells. If that is too much, leave an empty cell after the value.");
        }
        gridLevel.set(entry.key(), entry.value());
    }

    private void leaveOut(List<SheetLine> notes, SheetGrid grid) {
        if (notes.size() > MOST_NOTES) {
            throw BadFileProblems.ofOtherFormat("It is neither JSON nor XML, and more than " + MOST_NOTES
                    + " of its lines are neither rows of tile words nor level keys.");
        }
        for (SheetLine note : notes) {
            if (grid.isSpannedBy(note.filled().size())) {
                refuseAsHeadings(note, grid);
            } else {
                builder.warn(note.quoted() + "is neither a row of tiles nor a level key, and is left out."
                        + SheetKeys.advice(note.text()));
            }
        }
    }

    private void refuseAsHeadings(SheetLine line, SheetGrid grid) {
        builder.fault(
                "",
                line.quoted() + (line.filled().size() < grid.width() ? "is nearly" : "is")
                        + " as wide as the grid, but has no tile word. Correct it or take it out.");
    }

    private static Fault locate(Fault fault, SheetGrid grid) {
        Matcher tile = TILE_PATH.matcher(fault.path());
        if (!tile.matches()) {
            return fault;
        }
        String column = tile.group(2) == null ? "" : ", column " + grid.letters(Integer.parseInt(tile.group(2)));
        return new Fault(
                fault.path(), "Line " + grid.line(Integer.parseInt(tile.group(1))) + column + ". " + fault.message());
    }
}
