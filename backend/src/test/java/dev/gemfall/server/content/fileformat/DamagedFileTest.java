package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.web.problem.Problem;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedFileTest {
    private static final int ROUNDS = Integer.getInteger("damage.rounds", 150);

    static Stream<String> files() throws IOException {
        int[] ids = {1, 1, 2, 1, 1, 2, 3, 0, 0};
        return Stream.of(
                JsonFileReaderTest.CLEAN,
                "Title\nmoves,20\n" + SheetReaderTest.CLEAN,
                TiledMapReaderTest.PLAIN,
                TiledMapReaderTest.packedMap("zlib", ids),
                TiledMapReaderTest.packedMap("zstd", ids));
    }

    @Test
    void aDamagedWorkbookIsRefusedOrRead() {
        String sound =
                "<sheetData>" + Zips.rows("moves,<c s='3'><v>20</v></c>\n" + WorkbookReaderTest.BOARD) + "</sheetData>";
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            check(Zips.workbook("A", damage(sound, random)));
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void isRefusedOrGivesALevelThatReadsAsItself(String sound) {
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            check(damage(sound, random).getBytes(UTF_8));
        }
    }

    private static String damage(String sound, Random random) {
        StringBuilder file = new StringBuilder(sound);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int from = random.nextInt(sound.length() - 3);
            int to = random.nextInt(file.length());
            file.replace(to, to + random.nextInt(4), sound.substring(from, from + random.nextInt(4)));
        }
        return file.toString();
    }

    private static void check(byte[] file) {
        List<Map<String, Object>> levels;
        try {
            levels = FileFormats.read(file).levels();
        } catch (Problem refusal) {
            assertThat(refusal.getBody().getProperties()).containsEntry("code", "bad_file");
            return;
        }
        assertThat(FileFormats.read(JSON.writeValueAsBytes(levels)).levels())
                .as(new String(file, UTF_8))
                .isEqualTo(levels);
    }
}
