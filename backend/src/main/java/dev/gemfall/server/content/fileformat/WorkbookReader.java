package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.web.problem.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.xml.sax.SAXException;

/** Reads an .xlsx workbook: a level from each visible sheet, as if that had been saved as CSV. */
final class WorkbookReader {
    /** Of all sheets together, with the empty cells that only have a format. */
    static final int MOST_CELLS = 2_000_000;

    /** What a spreadsheet calls a sheet that nobody has named. As a level's name, it would replace another's. */
    private static final Pattern UNNAMED = Pattern.compile(
            "(?iu)(sheet|tabelle|tabellenblatt|feuil|feuille|hoja|foglio|blad|planilha|folha|arkusz|лист|シート|工作表|시트)\\h?\\d*( \\(\\d+\\))?");

    private final FileContentBuilder parts = new FileContentBuilder();
    private long cellsSeen;

    private WorkbookReader() {}

    static boolean isOne(Map<String, byte[]> files) {
        return files.containsKey("[Content_Types].xml") && files.containsKey("xl/workbook.xml");
    }

    static FileContent read(Map<String, byte[]> files) {
        WorkbookReader workbook = new WorkbookReader();
        if (files.entrySet().stream().anyMatch(WorkbookReader::holdsNotes)) {
            workbook.parts.warn("Notes on cells, text boxes, pictures and charts are left out.");
        }
        try {
            workbook.addSheets(WorkbookXml.of(files));
        } catch (Problem refusal) {
            throw refusal;
        } catch (IOException | SAXException | ParserConfigurationException | RuntimeException damaged) {
            // The library throws several kinds.
            throw BadFileProblems.because(
                    "The workbook is damaged. Open it in your spreadsheet, and save it again as .xlsx.");
        }
        return workbook.parts.decoded("It is a workbook, but no visible sheet has rows of tile words.");
    }

    /** Google Sheets gives every sheet a drawing, which anchors nothing if it is empty. */
    private static boolean holdsNotes(Map.Entry<String, byte[]> file) {
        return file.getKey().startsWith("xl/comments")
                || (file.getKey().startsWith("xl/drawings/")
                        && new String(file.getValue(), StandardCharsets.UTF_8).contains("Anchor"));
    }

    private void addSheets(WorkbookXml xml) throws IOException {
        if (xml.hasMergedCells()) {
            parts.warn("Of cells that are merged, only the first is read, and the others are empty.");
        }
        try (ReadableWorkbook book = new ReadableWorkbook(xml.zip(), new ReadingOptions(true, true))) {
            List<Sheet> sheets = book.getSheets().toList();
            if (sheets.size() > JsonFileReader.MOST_DOCUMENTS) {
                throw BadFileProblems.because("A workbook may have " + JsonFileReader.MOST_DOCUMENTS
                        + " sheets, and this has " + sheets.size() + ".");
            }
            for (Sheet sheet : sheets) {
                add(sheet);
            }
        }
    }

    private void add(Sheet sheet) throws IOException {
        String name = sheet.getName();
        String label = "Sheet " + SpellingHints.quote(name);
        if (sheet.getVisibility() != SheetVisibility.VISIBLE) {
            parts.warn(label + " is hidden, and is left out.");
            return;
        }
        long cellsBefore = cellsSeen;
        List<SheetLine> lines = lines(sheet, label);
        if (SheetReader.hasBoard(lines)) {
            parts.addPart(label, UNNAMED.matcher(name).matches() ? "" : name, () -> level(lines));
        } else if (cellsSeen > cellsBefore) {
            parts.warn(label + " has no rows of tile words, and is left out.");
        }
    }

    private static FileContent level(List<SheetLine> lines) {
        FileContentBuilder builder = new FileContentBuilder();
        SheetReader.read(lines, true, builder);
        return builder.decoded();
    }

    /** From the first cell of the sheet to the last row and column that hold anything. */
    private List<SheetLine> lines(Sheet sheet, String label) throws IOException {
        List<SheetLine> lines = new ArrayList<>();
        Optional<String> blankFormula = Optional.empty();
        int widest = 1;
        int width = 0;
        int number = 0;
        try (Stream<Row> rows = sheet.openStream()) {
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
                Row row = each.next();
                number = Math.max(number + 1, row.getRowNum());
                widest = Math.max(widest, row.getCellCount());
                cellsSeen += widest;
                if (cellsSeen > MOST_CELLS) {
                    throw BadFileProblems.because(
                            "The workbook has more than " + MOST_CELLS + " cells, with those that are only formatted.");
                }
                if (blankFormula.isEmpty()) {
                    blankFormula = row.stream()
                            .filter(WorkbookCells::lacksResult)
                            .findFirst()
                            .map(cell -> cell.getAddress().toString());
                }
                List<String> cells = WorkbookCells.of(row);
                if (cells.isEmpty()) {
                    continue;
                }
                width = Math.max(width, cells.size());
                if ((long) width * number > SheetReader.MOST_CELLS
                        || cells.stream().anyMatch(cell -> cell.length() > SheetReader.LONGEST_CELL)) {
                    throw BadFileProblems.because(
                            label + " is too large for a board, with more than " + SheetReader.MOST_CELLS + " cells or "
                                    + SheetReader.LONGEST_CELL + " characters in one. Hide it to leave it out.");
                }
                while (lines.size() < number - 1) {
                    lines.add(new SheetLine(lines.size() + 1, List.of()));
                }
                lines.add(new SheetLine(number, cells));
            }
        }
        blankFormula.ifPresent(address -> parts.warn(
                label + ": Formulas that have no result, first in " + address + ", are read as empty cells."));
        return withoutComments(lines, width);
    }

    /** Each line gets the same width, as in CSV. */
    private static List<SheetLine> withoutComments(List<SheetLine> lines, int width) {
        List<SheetLine> kept = new ArrayList<>();
        for (SheetLine line : lines) {
            int comment = IntStream.range(0, width)
                    .filter(column -> line.cell(column).startsWith("//"))
                    .findFirst()
                    .orElse(width);
            SheetLine cut = new SheetLine(
                    line.number(),
                    IntStream.range(0, width)
                            .mapToObj(column -> column < comment ? line.cell(column) : "")
                            .toList());
            if (line.isEmpty() || !cut.isEmpty()) {
                kept.add(cut);
            }
        }
        return kept;
    }
}
