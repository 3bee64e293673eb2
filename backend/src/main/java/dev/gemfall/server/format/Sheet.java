package dev.gemfall.server.format;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.server.format.Csv.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a level from a spreadsheet: a grid of tile words, with a title and level keys above or below it. */
final class Sheet {
    /** A line's cells, joined by commas: {@code moves, 20} or {@code moves: 20}. */
    private static final Pattern KEY_AND_VALUE = Pattern.compile("(?s)^(\\p{L}+)\\h*[:=,][\\h,]*(.+)");

    /** With more lines of other text, the numbers in a file are likelier to be a program's data than a board. */
    private static final int MOST_NOTES = 5;

    private static final Pattern LOWER_CASE_WORD = Pattern.compile("[a-z]+");
    private static final Pattern TILE_PATH = Pattern.compile("tiles\\[(\\d+)](?:\\[(\\d+)])?");

    private final Content content;
    private final Painting painting;
    private final SheetGrid grid;

    private Sheet(Content content, SheetGrid grid) {
        this.content = content;
        this.painting = new Painting(content);
        this.grid = grid;
    }

    static void read(List<Line> lines, Content content) {
        List<Line> rows = lines.stream()
                .filter(line -> line.isRow() && key(line).isEmpty())
                .toList();
        if (rows.isEmpty()) {
            throw BadFile.ofOtherFormat(
                    "It is neither JSON nor XML, and has no rows of tile words between commas, semicolons or tabs.");
        }
        int first = lines.indexOf(rows.get(opensWithTitle(rows) ? 1 : 0));
        int last = lines.indexOf(rows.get(rows.size() - 1));
        new Sheet(content, SheetGrid.find(lines, first, last + 1, content)).read(lines);
    }

    /** Such as "Cherry" or "12", alone on its line above rows that leave no cell empty. */
    private static boolean opensWithTitle(List<Line> rows) {
        return rows.size() > Painting.SHORTEST_SIDE
                && rows.get(0).filled().equals(rows.get(0).cells().subList(0, 1))
                && rows.stream().skip(1).allMatch(row -> row.filled().equals(row.cells()));
    }

    private void read(List<Line> lines) {
        List<Line> notes = new ArrayList<>();
        for (Line line : lines) {
            if (!line.isEmpty() && !grid.contains(line)) {
                key(line).ifPresentOrElse(pair -> painting.set(pair.group(1), pair.group(2)), () -> notes.add(line));
            }
        }
        if (notes.size() > MOST_NOTES) {
            throw BadFile.ofOtherFormat("It is neither JSON nor XML, and more than " + MOST_NOTES
                    + " of its lines are neither rows of tile words nor level keys.");
        }
        notes.forEach(this::leaveOut);
        painting.finish(grid.cells(), this::locate);
    }

    /** Only a title that cannot be a mistyped row or key is passed over in silence. */
    private void leaveOut(Line line) {
        String text = joined(line);
        String where = "Line " + line.number() + ", " + Spelling.quote(text) + ", ";
        String nearestKey = pair(line)
                .map(pair -> Spelling.suggestion(pair.group(1), Documents.MATCH_LEVEL.names()))
                .orElse("");
        boolean mayBeRow = Tiles.isMeant(text)
                || (line.cells().size() > 1 && LOWER_CASE_WORD.matcher(text).matches());
        if (line.filled().size() >= Math.max(grid.width(), Painting.SHORTEST_SIDE)) {
            content.fault("", where + "is as wide as the grid, but has no tile word. Correct it or take it out.");
        } else if (line.number() > grid.line(0) || line.filled().size() > 1 || mayBeRow || !nearestKey.isEmpty()) {
            content.warn("", where + "is neither a row of tiles nor a level key, and is left out." + nearestKey);
        }
    }

    /** Not the heading of a table whose first column is "name". */
    private static Optional<MatchResult> key(Line line) {
        return pair(line).filter(pair -> {
            String key = Documents.MATCH_LEVEL.find(pair.group(1));
            return key != null && (!key.equals("name") || line.filled().size() <= 2);
        });
    }

    private static Optional<MatchResult> pair(Line line) {
        return KEY_AND_VALUE.matcher(joined(line)).results().findFirst();
    }

    private static String joined(Line line) {
        return String.join(", ", line.filled());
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
