package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The level keys of a sheet. A key may stand in any cell, and its value runs to the right as far as the next key or the
 * next empty cell; a list may skip one.
 *
 * @param rest the sheet with those cells emptied, and without the lines that held nothing else
 */
record SheetKeys(List<Entry> entries, List<SheetLine> rest) {
    private static final ObjectNormalizer KEYS = DocumentNormalizers.MATCH_LEVEL;
    private static final String NAME = "(\\p{L}[\\p{L}\\h_-]{0,40})";

    private static final Pattern PARTED = Pattern.compile("(?s)" + NAME + "(?:[:=,][\\h,]*(.*))?");
    private static final Pattern SPACED = Pattern.compile("(?iu)" + NAME + "\\h(-?\\d[\\d\\h,.-]*|true|false)");
    private static final Pattern OPENING = Pattern.compile(NAME);
    private static final Pattern UNSPLIT = Pattern.compile("(?:^|[\\t,;|])[\\h\"]*+" + NAME + "\"?(?=[:=,;|\\t])");

    /**
     * @param key in its proper spelling
     * @param values one for each cell
     */
    record Entry(SheetLine line, String key, List<String> values) {
        String value() {
            return String.join(", ", values);
        }

        boolean isText() {
            return KEYS.has(key, ValueNormalizers.TEXT);
        }

        boolean isSingle() {
            return isText()
                    || KEYS.has(key, ValueNormalizers.NUMBER)
                    || KEYS.has(key, ValueNormalizers.FLAG)
                    || KEYS.has(key, ValueNormalizers.WORD);
        }
    }

    static SheetKeys of(List<SheetLine> lines) {
        SheetKeys keys = new SheetKeys(new ArrayList<>(), new ArrayList<>());
        for (SheetLine line : lines) {
            SheetLine rest = keys.takeFrom(line);
            if (line.isEmpty() || !rest.isEmpty()) {
                keys.rest.add(rest);
            }
        }
        return keys;
    }

    static void refuseHeadings(List<SheetLine> lines) {
        for (int i = 1; i < lines.size(); i++) {
            if (areHeadings(lines.get(i - 1), lines.get(i))) {
                throw BadFileProblems.because(
                        lines.get(i - 1).quoted() + "has keys as the headings of columns. Write each key with its"
                                + " value in the cell to its right, such as moves and then 20.");
            }
        }
    }

    IntStream lineNumbers() {
        return entries.stream().mapToInt(entry -> entry.line().number());
    }

    /** Whether a line that is not yet split into cells sets a name, a message or a path. */
    static boolean setsText(String unsplit) {
        return UNSPLIT.matcher(unsplit).results().anyMatch(name -> KEYS.has(name.group(1), ValueNormalizers.TEXT));
    }

    /** A sentence, with a space before it, on the key that a line of other text may mean; empty if none is near. */
    static String advice(String text) {
        Matcher opening = OPENING.matcher(text);
        String name = opening.lookingAt() ? opening.group(1).strip() : "";
        String whole = KEYS.find(name);
        String key = whole == null ? KEYS.find(name.replaceFirst("\\h.*", "")) : whole;
        if (key != null) {
            return " To set " + SpellingHints.quote(key) + ", write its value in the cell to its right.";
        }
        // No spelling leads from a time limit to its key.
        return SpellingHints.suggestion(
                ObjectNormalizer.fold(name).startsWith("time") ? "seconds" : ObjectNormalizer.fold(name), KEYS.names());
    }

    /** Such as "name, moves" above "Pear Lane, 20": several keys, of which one has no value beside it. */
    private static boolean areHeadings(SheetLine line, SheetLine below) {
        List<String> cells = line.filled();
        int[] keys = IntStream.range(0, cells.size())
                .filter(i -> KEYS.find(cells.get(i)) != null)
                .toArray();
        return keys.length > 1
                && IntStream.of(keys).anyMatch(i -> i + 1 == cells.size() || KEYS.find(cells.get(i + 1)) != null)
                && cells.stream().noneMatch(TileWordNormalizer::isMeant)
                && below.filled().size() > 1
                && !below.filled().stream().allMatch(SheetKeys::isUsualTile)
                && opening(below, below.filled().get(0)).isEmpty()
                && IntStream.range(0, below.cells().size())
                        .filter(below::isFilled)
                        .allMatch(line::isFilled);
    }

    /** Not a number such as 20, which is likelier to be a key's value. */
    private static boolean isUsualTile(String cell) {
        return ValueNormalizers.number(cell) instanceof Integer number
                ? number < MatchTiles.MOST_GEMS
                : TileWordNormalizer.isMeant(cell);
    }

    private SheetLine takeFrom(SheetLine line) {
        List<String> rest = new ArrayList<>(line.cells());
        int last = line.isEmpty()
                ? -1
                : rest.lastIndexOf(line.filled().get(line.filled().size() - 1));
        int column = 0;
        while (column <= last) {
            Optional<Entry> entry = entryAt(line, column, last);
            int end = column + 1;
            if (entry.isPresent()) {
                end = readValues(entry.get(), end, last);
                entries.add(entry.get());
                Collections.fill(rest.subList(column, end), "");
            }
            column = end;
        }
        return new SheetLine(line.number(), rest);
    }

    /** Gives the column after the last value. */
    private static int readValues(Entry entry, int first, int last) {
        SheetLine line = entry.line();
        int column = first;
        while (column <= last && !endsAt(entry, column, last)) {
            if (line.isFilled(column)) {
                entry.values().add(line.cell(column).strip());
            }
            column++;
        }
        return column;
    }

    private static boolean endsAt(Entry entry, int column, int last) {
        SheetLine line = entry.line();
        if (!line.isFilled(column)) {
            return !entry.values().isEmpty() && (entry.isSingle() || !line.isFilled(column + 1));
        }
        boolean afterGap = !line.isFilled(column - 1);
        if (entry.values().isEmpty()) {
            return afterGap && entryAt(line, column, last).isPresent();
        }
        // Some lessons have the name of a key, such as "teleports".
        boolean mayBeKey = afterGap || !entry.key().equals("introduces");
        return (mayBeKey && entryAt(line, column, last).isPresent())
                || (afterGap && TileWordNormalizer.isSign(line.cell(column)));
    }

    /** A key with nothing after it is none. */
    private static Optional<Entry> entryAt(SheetLine line, int column, int last) {
        return opening(line, line.cell(column))
                .filter(entry -> column < last || !entry.values().isEmpty());
    }

    /** {@code moves}, {@code moves: 20} or, as no title reads so, {@code moves 20}. */
    private static Optional<Entry> opening(SheetLine line, String cell) {
        for (Pattern form : List.of(PARTED, SPACED)) {
            Matcher parts = form.matcher(cell.strip());
            String key = parts.matches() ? KEYS.find(parts.group(1)) : null;
            if (key != null) {
                String value = parts.group(2);
                return Optional.of(new Entry(
                        line, key, new ArrayList<>(value == null || value.isEmpty() ? List.of() : List.of(value))));
            }
        }
        return Optional.empty();
    }
}
