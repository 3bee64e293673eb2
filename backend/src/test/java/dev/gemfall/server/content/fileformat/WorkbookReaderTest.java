package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.fault;
import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.refusal;
import static dev.gemfall.server.content.fileformat.Zips.workbook;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.tree.Fault;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;

class WorkbookReaderTest {
    static final String BOARD = "-,.,.,.\n.,box:2,3,.\n.,.,.,grass\n";

    @Test
    void eachSheetIsTheLevelThatItsCsvWouldBeAndGivesItItsName() {
        FileContent read = FileFormats.read(workbook(
                "Plum Row", "moves,12\n" + BOARD,
                "second", "name,Quince\n\n" + BOARD,
                "Tabelle3", "// no name\n" + BOARD));

        assertThat(read.levels())
                .containsExactly(
                        level("name,Plum Row\nmoves,12\n" + BOARD), level("name,Quince\n" + BOARD), level(BOARD));
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void sheetsThatAreHiddenOrHaveNoBoardAreNamed() {
        FileContent read = FileFormats.read(
                workbook("Notes", "Ask Kim", "(Old)", BOARD, "Blank", "", "Keys", "stars,1,2", "New", BOARD));

        assertThat(read.levels()).singleElement().isEqualTo(level("name,New\n" + BOARD));
        assertThat(read.warnings())
                .map(Fault::toString)
                .containsExactly(
                        "Sheet \"Notes\" has no rows of tile words, and is left out.",
                        "Sheet \"Old\" is hidden, and is left out.",
                        "Sheet \"Keys\" has no rows of tile words, and is left out.");
        assertThat(fault(workbook("Notes", "Ask Kim"))).contains("no visible sheet has rows of tile words");
    }

    @Test
    void aFaultNamesItsSheetAndCell() {
        assertThat(fault(workbook("One", BOARD, "Two", "\n" + BOARD.replace("grass", "gras"))))
                .startsWith("levels[1].tiles[2][3]: Sheet \"Two\": Line 4, column D.");
    }

    @Test
    void typedCellsAreReadAsTheyAreShown() {
        String keys = """
                bonuses,<c t='b'><v>1</v></c>
                moves,<c s='3'><f>10+5</f><v>15.0</v></c>
                swapTime,<c><v>0.30000000000000004</v></c>
                """;

        assertThat(FileFormats.read(workbook("A", keys + BOARD)).levels().get(0))
                .containsEntry("bonuses", true)
                .containsEntry("moves", 15)
                .containsEntry("swapTime", 0.3);
    }

    @Test
    void whatTheSpreadsheetHasChangedIsNeverReadAsANumberOrAGem() {
        assertThat(fault(workbook("A", "gems,<c s='1'><v>46392</v></c>\n" + BOARD)))
                .contains("into a date, \"2027-01-05\"");
        assertThat(fault(workbook("A", "collect,<c s='2'><v>1.3888888888888888E-2</v></c>\n" + BOARD)))
                .contains("into a time, \"00:20:00\"");
        assertThat(fault(workbook("A", BOARD.replace("grass", "<c s='1'><v>46392</v></c>"))))
                .contains("\"2027-01-05\" is not a tile word");
        assertThat(fault(workbook("A", BOARD.replace("grass", "<c t='e'><f>-x</f><v>#NAME?</v></c>"))))
                .contains("error of a formula");
    }

    @Test
    void mergedCellsAndFormulasWithNoResultAreNamed() {
        String rows = Zips.rows(BOARD.replace("3", "<c><f>Z9</f><v/></c>"));
        FileContent read = FileFormats.read(
                workbook("A", "<sheetData>" + rows + "</sheetData><mergeCells><mergeCell ref='A1:B1'/></mergeCells>"));

        assertThat(read.levels()).containsExactly(level("name,A\n" + BOARD.replace("3", "")));
        assertThat(read.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning.message()).contains("merged"),
                        warning -> assertThat(warning.message()).contains("no result, first in C2"));
    }

    @Test
    void aBoardWhoseGemsAreEmptyCellsIsToldItsSize() {
        FileContent read = FileFormats.read(workbook("A", "box,box,,\n,,,\n,,box,\n,,,"));

        assertThat(read.levels().get(0)).containsEntry("tiles", List.of("box box .", ". . .", ". . box"));
        assertThat(read.warnings()).singleElement().asString().contains("the board is 3×3");
    }

    @Test
    void keysBesideABoardWhoseGemsAreEmptyCellsDoNotWidenIt() {
        FileContent read = FileFormats.read(workbook("A", "box,,box,,moves,12\n,,,,,\n,box,,,,"));

        assertThat(read.levels().get(0))
                .containsEntry("tiles", List.of("box . box", ". . .", ". box ."))
                .containsEntry("moves", 12);
    }

    @Test
    void andAnEmptyColumnOnItsOtherSideIsStillGems() {
        FileContent read = FileFormats.read(workbook("A", ",box,,box,,moves,12\n,,,,,,\n,,box,,,,"));

        assertThat(read.levels().get(0)).containsEntry("tiles", List.of(". box . box", ". . . .", ". . box ."));
        assertThat(read.warnings()).singleElement().asString().contains("the board is 4×3");
    }

    @Test
    void notesOnCellsAreNamed() {
        Map<String, byte[]> files = ZipUnpacker.unpack(
                new SeekableInMemoryByteChannel(workbook("A", BOARD)), ArchiveReader.LARGEST_UNPACKED);
        files.put("xl/comments1.xml", "<comments/>".getBytes(UTF_8));

        assertThat(WorkbookReader.read(files).warnings())
                .singleElement()
                .asString()
                .contains("Notes on cells");
    }

    @Test
    void sizesAreBounded() {
        String far = "<sheetData><row r='%d'><c r='%s'><v>1</v></c></row></sheetData>";
        String wide = "<row><c r='ALL1'/></row>";

        assertThat(fault(workbook("A", far.formatted(1_000_000, "C1000000")))).contains("Sheet \"A\" is too large");
        assertThat(fault(workbook("A", ",".repeat(16_384)))).contains("damaged");
        assertThat(fault(workbook("A", "<a>".repeat(40) + "</a>".repeat(40)))).contains("damaged");
        assertThat(fault(workbook(Collections.nCopies(2 * 1001, "A").toArray(String[]::new))))
                .contains("may have 1000 sheets");
        assertThat(fault(workbook("A", far.formatted(1, "ZZZZZZ1")))).contains("damaged");
        assertThat(fault(workbook("A", "<sheetData>" + wide.repeat(2000) + "</sheetData>")))
                .contains("no visible sheet");
        assertThat(fault(workbook("A", "<sheetData>" + wide.repeat(2001) + "</sheetData>")))
                .contains("more than 2000000 cells");
        assertThat(fault(workbook("A", "<!--" + " ".repeat(ArchiveReader.LARGEST_UNPACKED) + "-->")))
                .contains("more than 16 MB");
    }

    @Test
    void aWorkbookThatCannotBeReadIsRefusedWithTheCause() {
        byte[] sound = workbook("A", BOARD);
        byte[] ofExcel97 = Arrays.copyOf(
                new byte[] {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0, (byte) 0xA1, (byte) 0xB1, 0x1A, (byte) 0xE1},
                512);

        assertThat(fault(Arrays.copyOf(sound, sound.length / 2))).contains("damaged");
        assertThat(fault(workbook("A", "<sheetData><row>"))).contains("damaged");
        assertThat(fault(ofExcel97)).contains("save it as .xlsx");
        assertThat(refusal(Zips.zip("mimetype", "spreadsheet", "content.xml", "<a/>"))
                        .faults()
                        .get(0))
                .contains("OpenDocument");
    }
}
