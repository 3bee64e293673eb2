package dev.gemfall.server.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.content.asset.BadMediaException;
import dev.gemfall.server.content.asset.MediaFile;
import dev.gemfall.server.content.asset.StoredFile;
import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.content.fileformat.Zips;
import dev.gemfall.server.core.web.problem.Problem;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.json.JsonMapper;

/** The files that an admin uploads. */
final class FileTargets {
    private static final int SWOLLEN_BYTES = 1 << 20;
    private static final int LONGEST_SWELLING = 200;

    private FileTargets() {}

    /** JSON, CSV or a Tiled map is refused as a bad file, or else gives levels that read as themselves. */
    static void imported(byte[] file) {
        List<Map<String, Object>> levels;
        try {
            levels = FileFormats.read(file).levels();
        } catch (Problem refusal) {
            assertThat(refusal.getBody().getProperties()).containsEntry("code", "bad_file");
            return;
        }
        if (!levels.isEmpty()) {
            assertThat(FileFormats.read(JsonMapper.shared().writeValueAsBytes(levels))
                            .levels())
                    .isEqualTo(levels);
        }
    }

    /** A mutated zip seldom unpacks, so the input is packed here: as a workbook's sheet, and as a file in a zip. */
    static void workbook(byte[] sheet) {
        imported(Zips.workbook("A", new String(sheet, StandardCharsets.UTF_8)));
        imported(Zips.zip("levels/a.csv", sheet));
    }

    /** A picture or sound is refused with a reason, or else is known, and a picture has a size. */
    static void media(byte[] content) {
        StoredFile file;
        try {
            file = MediaFile.of(content).file();
        } catch (BadMediaException bad) {
            assertThat(bad.getMessage()).isNotBlank();
            return;
        }
        assertThat(Math.min(file.size().width(), file.size().height()) > 0)
                .isEqualTo(file.format().isPicture());
    }

    /** Repeats a part of a file to a megabyte, which shows work and memory that grow faster than the file. */
    static void swollen(byte[] file) {
        if (file.length > 0) {
            Random random = new Random(Arrays.hashCode(file));
            int from = random.nextInt(file.length);
            int length = Math.min(file.length - from, 1 + random.nextInt(1 + random.nextInt(LONGEST_SWELLING)));
            String text = new String(file, StandardCharsets.ISO_8859_1);
            String swelling = text.substring(from, from + length).repeat(SWOLLEN_BYTES / length);
            byte[] swollen =
                    new StringBuilder(text).insert(from, swelling).toString().getBytes(StandardCharsets.ISO_8859_1);
            imported(swollen);
            media(swollen);
        }
    }
}
