package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.SpellingHints;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellAddress;

/** Refuses, with the cause, what looks like a level but was written by another convention or changed by a program. */
final class SheetMistakeCheck {
    /** In any language: 5-Jan, 05. Jan, Jan-05, 1月5日, 1/5/2027, 2027-01-05 and 05.01.2027. */
    private static final Pattern DATE = Pattern.compile("(?iu)\\d{1,2}[-./ ]+\\p{L}{3,5}\\.?([-./ ]+\\d{2,4})?"
            + "|\\p{L}{3,4}\\.?[-/ ]\\d{1,4}|\\d+[月월] ?\\d+[日일]|\\d{1,2}/\\d{1,2}"
            + "|\\d{1,4}([-./])\\d{1,2}\\2\\d{2,4}([ T].*)?");

    /** The first three letters of each month, in the commonest languages. */
    private static final List<String> MONTHS = Stream.concat(
                    Stream.of("mrz"),
                    Stream.of("en", "de", "fr", "es", "it", "nl", "pt", "pl", "sv", "tr", "ru")
                            .flatMap(language -> Stream.of(Month.values())
                                    .map(month ->
                                            month.getDisplayName(TextStyle.SHORT, Locale.forLanguageTag(language)))))
            .map(month -> FileText.fold(month).substring(0, 3))
            .distinct()
            .toList();

    private static final Pattern TIME = Pattern.compile("(?i)\\d+:\\d\\d(:\\d\\d([.,]\\d+)?(\\h?[ap]m)?|\\h?[ap]m)");

    /** What a spreadsheet makes of {@code 1:75}. */
    private static final Pattern PART_OF_A_DAY = Pattern.compile("0[.,]\\d{3,}");

    private static final Pattern FORMULA_ERROR = Pattern.compile("(?iu)#[\\p{L}¿¡/0 ]+[?!]|#n/a|err:\\d+");
    private static final Set<String> MASK = Set.of("0", "1");
    private static final Pattern TWO_GEMS = Pattern.compile("0 ?[-,;] ?1");

    private SheetMistakeCheck() {}

    static void check(SheetGrid grid, List<SheetKeys.Entry> keys) {
        keys.stream().filter(key -> !key.isText()).forEach(SheetMistakeCheck::checkValue);
        grid.rows().forEach(SheetMistakeCheck::checkFormulas);
        List<String> cells =
                grid.filled().stream().map(TileWordNormalizer::cell).toList();
        if (cells.stream().allMatch(cell -> cell.matches("-?\\d+")) && cells.contains("-1")) {
            throw BadFileProblems.because(
                    "This is Tiled's CSV export, with -1 for an empty cell. Its numbers are not tile words,"
                            + " so import the map itself, as .tmx or .tmj.");
        }
        if (isMask(cells, grid) && keys.stream().noneMatch(SheetMistakeCheck::meansGems)) {
            throw BadFileProblems.because(
                    "The grid looks like a mask of 0 and 1, but a number is a painted gem. Write - for a"
                            + " hole and . for a random gem or, if these are gems, set the key deal to false.");
        }
    }

    private static void checkValue(SheetKeys.Entry key) {
        for (String value : key.values()) {
            boolean time = TIME.matcher(value).matches()
                    || (!key.isSingle() && PART_OF_A_DAY.matcher(value).matches());
            if (time || isDate(value)) {
                throw BadFileProblems.because(
                        "Line " + key.line().number() + ": the spreadsheet has turned the value of "
                                + key.key() + " into a " + (time ? "time" : "date") + ", " + SpellingHints.quote(value)
                                + ". Format the cell as text, or begin it with an apostrophe, and type the value again.");
            }
        }
    }

    /** Not a word beside a number, such as "box 5". */
    private static boolean isDate(String value) {
        String word = FileText.fold(value).replaceAll("[\\P{L}月월日일]", "");
        return DATE.matcher(value).matches()
                && (word.length() < 2 || MONTHS.stream().anyMatch(word::startsWith));
    }

    private static void checkFormulas(SheetLine row) {
        for (int column = 0; column < row.cells().size(); column++) {
            if (FORMULA_ERROR.matcher(row.cell(column)).matches()) {
                String letters = CellAddress.convertNumToColString(column);
                throw BadFileProblems.because("Line " + row.number() + ", column " + letters + ": "
                        + SpellingHints.quote(row.cell(column))
                        + " is the error of a formula. To keep the spreadsheet from"
                        + " taking = or - for one, type '= or '-.");
            }
        }
    }

    /** All but the holes are 1; or most cells are 0 or 1, and none is another number, a dot or a hole. */
    private static boolean isMask(List<String> cells, SheetGrid grid) {
        if (cells.size() == grid.width() * grid.rows().size()
                && Set.copyOf(cells).equals(Set.of("1", "-"))) {
            return true;
        }
        return 2 * cells.stream().filter(MASK::contains).count()
                        > (long) grid.width() * grid.rows().size()
                && cells.stream()
                        .noneMatch(cell -> Set.of(".", "-", "_").contains(cell)
                                || (TileWordNormalizer.isNumber(cell) && !MASK.contains(cell)));
    }

    private static boolean meansGems(SheetKeys.Entry key) {
        return key.key().equals("deal")
                || (key.key().equals("gems")
                        && TWO_GEMS.matcher(key.value().replace(" ", "")).matches());
    }
}
