package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.fault;
import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.refusal;
import static dev.gemfall.server.content.fileformat.WorkbookReaderTest.BOARD;
import static dev.gemfall.server.content.fileformat.Zips.workbook;
import static dev.gemfall.server.content.fileformat.Zips.zip;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class ArchiveReaderTest {
    private static final String SET = "{type: 'nuts', levels: ['acorn']}";

    @Test
    void filesOfEveryFormatComeInTheOrderOfTheirNames() {
        FileContent read = FileFormats.read(zip(
                "spring/10 Lake.CSV",
                BOARD,
                "spring/2 Hill.tmx",
                TiledMapReaderTest.PLAIN,
                "spring/1.json",
                "[{name: 'First', moves: 5}, {moves: 6}]",
                "spring/more.xlsx",
                workbook("Cove", BOARD, "Reef", BOARD),
                "sets.json",
                SET,
                "config.json",
                "{objectsMass: 5}"));

        assertThat(read.levels())
                .map(level -> level.get("name"))
                .containsExactly("First", null, "2 Hill", "10 Lake", "Cove", "Reef");
        assertThat(read.levels().get(3)).isEqualTo(level("name,10 Lake\n" + BOARD));
        assertThat(read.objectSets()).hasSize(1);
        assertThat(read.config()).isEqualTo(Map.of("objectsMass", 5));
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void otherFilesAreNamedButForWhatADesktopAdds() {
        FileContent read = FileFormats.read(zip(
                "a.csv",
                BOARD,
                "notes.txt",
                "Hi",
                "old.zip",
                zip("b.csv", BOARD),
                "__MACOSX/._a.csv",
                "\0",
                "~$book.xlsx",
                "\0"));

        assertThat(read.levels()).hasSize(1);
        assertThat(read.warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning.message()).startsWith("File \"notes.txt\" is left out"),
                        warning -> assertThat(warning.message()).startsWith("File \"old.zip\" is left out"));
        assertThat(fault(zip("coin.png", "\0"))).contains("a zip with no file whose name ends in json");
    }

    @Test
    void everyFaultNamesItsFile() {
        assertThat(refusal(zip(
                                "a.csv",
                                BOARD,
                                "b.json",
                                "{movse: 5}",
                                "c.xlsx",
                                workbook("Cove", "gems,5-Jan\n" + BOARD)))
                        .faults())
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("File \"b.json\": This file's format"),
                        fault -> assertThat(fault).startsWith("movse: File \"b.json\": There is no such key."),
                        fault -> assertThat(fault).startsWith("File \"c.xlsx\": Sheet \"Cove\": Line 1"));
        assertThat(fault(zip("a.json", SET, "b.json", SET))).contains("has the set nuts too");
        assertThat(fault(zip("a.json", "{objectsMass: 5}", "b.json", "{objectsMass: 6}")))
                .contains("a game config too");
        assertThat(fault(zip("a.json", "{\"format\": \"gemfall-content\"}"))).contains("import it by itself");
    }

    @Test
    void whatAZipUnpacksToIsBounded() {
        int level = "{moves: 5}".length();
        byte[] half = workbook("A", BOARD, "(B)", "<!--" + " ".repeat(ArchiveReader.LARGEST_UNPACKED / 2) + "-->");

        assertThat(FileFormats.read(
                                zip("a.json", "{moves: 5}", "b.bin", new byte[ArchiveReader.LARGEST_UNPACKED - level]))
                        .levels())
                .hasSize(1);
        assertThat(fault(zip("a.json", "{moves: 5}", "b.bin", new byte[ArchiveReader.LARGEST_UNPACKED - level + 1])))
                .contains("more than 16 MB");
        assertThat(fault(zip("a.xlsx", half, "b.xlsx", half))).contains("more than 16 MB");
        assertThat(fault(zip("a.json", "{moves: 5}" + " ".repeat(FileFormats.LARGEST_FILE))))
                .contains("larger than 2 MB");
        assertThat(FileFormats.read(levels(1000)).levels()).hasSize(1000);
        assertThat(fault(levels(1001))).contains("may hold 1000 levels");
        assertThat(fault(levels(2001))).contains("the limit is 2000");
    }

    private static byte[] levels(int count) {
        return zip(
                IntStream.range(0, count).boxed().collect(toMap(number -> number + ".json", number -> "{moves: 5}")));
    }

    @Test
    void namesInTheCodePageOfWindowsKeepTheirLetters() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file, Charset.forName("IBM437"))) {
            zip.putNextEntry(new ZipEntry("Süße Früchte.csv"));
            zip.write(BOARD.getBytes(StandardCharsets.UTF_8));
        }

        assertThat(FileFormats.read(file.toByteArray()).levels().get(0)).containsEntry("name", "Süße Früchte");
    }
}
