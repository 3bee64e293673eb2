package dev.gemfall.server.format;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.server.format.Csv.Line;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a level from a spreadsheet: a grid of tile words, with a title and level keys above or below it. */
final class Sheet {
    /** A line's cells, joined by commas: {@code moves, 20} or {@code moves: 20}. */
    private static final Pattern KEY_AND_VALUE = Pattern.compile("(?s)(\\p{L}+)\\h*[:=,][\\h,]*(.+)");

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
                .filter(line -> line.isRow() && !isKey(line))
                .toList();
        if (rows.size() < 2) {
            throw BadFile.ofOtherFormat(
                    "It is neither JSON nor XML, and has no rows of tile words between commas, semicolons or tabs.");
        }
        int first = lines.indexOf(rows.get(0));
        int last = lines.indexOf(rows.get(rows.size() - 1));
        new Sheet(content, SheetGrid.find(lines, first, last + 1, content)).read(lines);
    }

    private void read(List<Line> lines) {
        for (Line line : lines) {
            if (!line.isEmpty() && !grid.contains(line)) {
                readOutsideGrid(line);
            }
        }
        painting.finish(grid.cells(), this::locate);
    }

    private void readOutsideGrid(Line line) {
        String text = joined(line);
        String where = "Line " + line.number() + ", " + Spelling.quote(text) + ", ";
        Matcher pair = KEY_AND_VALUE.matcher(text);
        boolean isPair = pair.matches();
        if (isPair && isKey(line)) {
            painting.set(pair.group(1), pair.group(2));
        } else if (line.filled().size() >= Math.max(grid.width(), Painting.SHORTEST_SIDE)) {
            content.fault("", where + "is as wide as the grid, but has no tile word. Correct it or take it out.");
        } else if (!isTitle(line)) {
            content.warn(
                    "",
                    where + "is neither a row of tiles nor a level key, and is left out."
                            + (isPair ? Spelling.suggestion(pair.group(1), Documents.MATCH_LEVEL.names()) : ""));
        }
    }

    /** Only what cannot be a mistyped row or key is passed over in silence. */
    private boolean isTitle(Line line) {
        String text = joined(line);
        return line.number() < grid.line(0)
                && !mistypesKey(text)
                && !Tiles.isMeant(text)
                && (line.cells().size() == 1 || (line.filled().size() == 1 && !text.matches("[a-z]+")));
    }

    private static boolean mistypesKey(String text) {
        Matcher pair = KEY_AND_VALUE.matcher(text);
        return pair.matches()
                && !Spelling.suggestion(pair.group(1), Documents.MATCH_LEVEL.names())
                        .isEmpty();
    }

    private static boolean isKey(Line line) {
        Matcher pair = KEY_AND_VALUE.matcher(joined(line));
        return pair.matches() && Documents.MATCH_LEVEL.find(pair.group(1)) != null;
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
