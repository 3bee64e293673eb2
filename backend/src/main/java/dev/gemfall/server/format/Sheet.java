package dev.gemfall.server.format;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.server.format.Csv.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a level from a spreadsheet: a grid of tile words, with a title and level keys above or below it. */
final class Sheet {
    /** With more lines of other text, the numbers in a file are likelier to be a program's data than a board. */
    private static final int MOST_NOTES = 5;

    private static final Pattern LOWER_CASE_WORD = Pattern.compile("[a-z]+");
    private static final Pattern TILE_PATH = Pattern.compile("tiles\\[(\\d+)](?:\\[(\\d+)])?");

    private final Findings findings;
    private final Painting painting;
    private final SheetGrid grid;

    private Sheet(Findings findings, SheetGrid grid) {
        this.findings = findings;
        this.painting = new Painting(findings);
        this.grid = grid;
    }

    static void read(List<Line> lines, Findings findings) {
        List<Line> rows = lines.stream()
                .filter(line -> line.isRow() && KeyLine.of(line.text()).isEmpty())
                .toList();
        if (rows.isEmpty()) {
            throw BadFile.ofOtherFormat(
                    "It is neither JSON nor XML, and has no rows of tile words between commas, semicolons or tabs.");
        }
        int first = lines.indexOf(rows.get(opensWithTitle(rows) ? 1 : 0));
        int last = lines.indexOf(rows.get(rows.size() - 1));
        new Sheet(findings, SheetGrid.find(lines, first, last + 1, findings)).read(lines);
    }

    /** A first row that may be a title is one above rows that leave no cell empty. */
    private static boolean opensWithTitle(List<Line> rows) {
        return rows.size() > MatchTiles.SHORTEST_SIDE
                && mayBeTitle(rows.get(0))
                && rows.stream().skip(1).allMatch(row -> row.filled().equals(row.cells()));
    }

    /** Such as "Cherry" or "12", alone on its line. */
    private static boolean mayBeTitle(Line row) {
        return row.filled().size() == 1 && !Tiles.isSign(row.text());
    }

    private void read(List<Line> lines) {
        List<Line> notes = new ArrayList<>();
        for (Line line : lines) {
            if (!line.isEmpty() && !grid.contains(line)) {
                key(line).ifPresentOrElse(key -> set(key, line), () -> notes.add(line));
            }
        }
        if (notes.size() > MOST_NOTES) {
            throw BadFile.ofOtherFormat("It is neither JSON nor XML, and more than " + MOST_NOTES
                    + " of its lines are neither rows of tile words nor level keys.");
        }
        notes.forEach(this::leaveOut);
        Line top = grid.rows().get(0);
        if (mayBeTitle(top)) {
            findings.warn("", where(top) + "is read as the board's first row. If it is a title, take it out.");
        }
        Numbering.check(grid, findings);
        painting.finish(grid.cells(), this::locate);
    }

    /** Not the headings of a table whose first column is "name". */
    private Optional<KeyLine> key(Line line) {
        return KeyLine.of(line.text())
                .filter(key -> !(Text.fold(line.filled().get(0)).equals("name") && spansGrid(line)));
    }

    private void set(KeyLine key, Line line) {
        if (key.value().contains(" //")) {
            findings.warn("", where(line) + "is read whole. If it ends in a comment, give that a line of its own.");
        }
        painting.set(key.key(), key.value());
    }

    /** Only a title that cannot be a mistyped row or key is passed over in silence. */
    private void leaveOut(Line line) {
        boolean mayBeKey = line.filled().size() > 1 || KeyLine.isAttempted(line.text());
        if (spansGrid(line)) {
            findings.fault(
                    "",
                    where(line) + (line.filled().size() < grid.width() ? "is nearly" : "is")
                            + " as wide as the grid, but has no tile word. Correct it or take it out.");
        } else if (mayBeKey || mayBeRow(line) || line.number() > grid.line(0)) {
            findings.warn(
                    "",
                    where(line) + "is neither a row of tiles nor a level key, and is left out."
                            + (mayBeKey ? KeyLine.advice(line.text()) : ""));
        }
    }

    /** As headings do, which above a table of numbers may leave some columns out. */
    private boolean spansGrid(Line line) {
        int needed = grid.holdsOnlyNumbers() ? grid.width() / 2 + 1 : grid.width();
        return line.filled().size() >= Math.max(needed, MatchTiles.SHORTEST_SIDE);
    }

    private static boolean mayBeRow(Line line) {
        String text = line.text();
        return Tiles.isMeant(text)
                || (line.cells().size() > 1
                        && (Tiles.isMistyped(text)
                                || LOWER_CASE_WORD.matcher(text).matches()));
    }

    private static String where(Line line) {
        return "Line " + line.number() + ", " + Spelling.quote(line.text()) + ", ";
    }

    private Fault locate(Fault fault) {
        Matcher tile = TILE_PATH.matcher(fault.path());
        if (!tile.matches()) {
            return fault;
        }
        String column = tile.group(2) == null ? "" : ", column " + grid.letters(Integer.parseInt(tile.group(2)));
        return new Fault(
                fault.path(), "Line " + grid.line(Integer.parseInt(tile.group(1))) + column + ". " + fault.message());
    }
}
