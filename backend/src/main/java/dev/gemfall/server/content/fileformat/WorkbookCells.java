package dev.gemfall.server.content.fileformat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** Turns the typed cells of a workbook into text. A date stays a date, and is never the number that stores it. */
final class WorkbookCells {
    /** The digits that a spreadsheet shows. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\\\.|\\[(?![hms]+])[^]]*]");
    private static final Pattern DAYS = Pattern.compile("(?i)[dy]|mmm");
    private static final Pattern HOURS = Pattern.compile("(?i)[hs]");

    /** No date is stored as a larger number. */
    private static final BigDecimal LAST_DAY = BigDecimal.valueOf(2_958_465);

    private WorkbookCells() {}

    /** As far as the last that is not empty. */
    static List<String> of(Row row) {
        List<String> cells = new ArrayList<>();
        row.forEach(cell -> cells.add(text(cell).strip()));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    /** The library cannot tell a formula that was never calculated from one whose result is empty. */
    static boolean lacksResult(@Nullable Cell cell) {
        return cell != null && cell.getFormula() != null && cell.getValue() == null;
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getValue() instanceof BigDecimal number) {
            return number(number, cell);
        }
        return Objects.toString(cell.getValue(), Objects.requireNonNullElse(cell.getRawValue(), ""));
    }

    private static String number(BigDecimal number, Cell cell) {
        if (number.abs().compareTo(LAST_DAY) <= 0) {
            String format = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                    .replaceAll("");
            int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
            if (DAYS.matcher(format).find() || isEastAsianDate(id)) {
                return cell.asDate().toLocalDate().toString();
            }
            if (HOURS.matcher(format).find()) {
                Duration time = Duration.ofSeconds(
                        Math.round(number.doubleValue() * Duration.ofDays(1).toSeconds()));
                return "%02d:%02d:%02d".formatted(time.toHours(), time.toMinutesPart(), time.toSecondsPart());
            }
        }
        BigDecimal shown = number.round(SHOWN).stripTrailingZeros();
        return Math.abs(shown.scale()) > SHOWN.getPrecision() + 5 ? shown.toString() : shown.toPlainString();
    }

    /** Built-in formats that a file names by their id alone. */
    private static boolean isEastAsianDate(int id) {
        return (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    }
}
