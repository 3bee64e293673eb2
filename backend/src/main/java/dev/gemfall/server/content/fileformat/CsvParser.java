package dev.gemfall.server.content.fileformat;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits text into lines of cells, at tabs, semicolons or commas. */
final class CsvParser {
    /** The comma comes last, as it also stands inside cells such as {@code flasks:0,0,1,3}. */
    private static final List<String> DELIMITERS = List.of("\t", ";", ",");

    private static final Pattern EXCEL_DELIMITER = Pattern.compile("(?i)\"?sep=([\\t;,|]).*");
    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile("(\"[^\"]*+\")|(?:^| )//.*");

    private static final int CHARACTERS_SAMPLED = 16_000;

    private CsvParser() {}

    /** Leaves out comments, and lines with nothing on them, not even a delimiter. */
    static List<SheetLine> parse(String file) {
        Matcher stated = EXCEL_DELIMITER.matcher(file);
        boolean isStated = stated.lookingAt();
        String text = (isStated ? file.substring(stated.end()) : file)
                .lines()
                .map(CsvParser::withoutComment)
                .collect(joining("\n"));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(isStated ? stated.group(1) : likeliestDelimiter(text))
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false)
                .setTrailingData(true)
                .get();

        List<SheetLine> lines = new ArrayList<>();
        int number = 1;
        int cells = 0;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                cells += record.size();
                if (cells > SheetReader.MOST_CELLS
                        || record.stream().anyMatch(cell -> cell.length() > SheetReader.LONGEST_CELL)) {
                    throw BadFileProblems.ofOtherFormat(
                            "It is neither JSON nor XML, and too long to be the grid of a board.");
                }
                SheetLine line = new SheetLine(number, record.toList());
                if (record.size() > 1 || !line.isEmpty()) {
                    lines.add(line);
                }
                number = Math.toIntExact(parser.getCurrentLineNumber()) + 1;
            }
        } catch (IOException | UncheckedIOException unclosed) {
            throw BadFileProblems.atLine(number, "This is not valid CSV. A quote is never closed.");
        }
        return lines;
    }

    /** A name or a message keeps its slashes, since a spreadsheet saves it without quotes. */
    private static String withoutComment(String line) {
        return !line.contains("//") || SheetKeys.setsText(line)
                ? line
                : QUOTED_OR_COMMENT.matcher(line).replaceAll("$1");
    }

    /** The one that makes the most lines look like rows of a board. */
    private static String likeliestDelimiter(String text) {
        String sample =
                text.substring(0, Math.min(text.length(), CHARACTERS_SAMPLED)).replace("\"", "");
        String likeliest = DELIMITERS.get(0);
        long most = 0;
        for (String delimiter : DELIMITERS) {
            long rows = sample.lines()
                    .filter(line -> new SheetLine(0, Arrays.asList(line.split(delimiter, -1))).isRow())
                    .count();
            if (rows > most) {
                most = rows;
                likeliest = delimiter;
            }
        }
        return likeliest;
    }
}
