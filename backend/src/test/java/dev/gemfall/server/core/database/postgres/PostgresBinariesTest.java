package dev.gemfall.server.core.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.ByteArrayResource;

class PostgresBinariesTest {
    @TempDir
    Path parent;

    @Test
    void anUnpackingThatFailsLeavesNothingBehind() throws IOException {
        byte[] archive = archiveOf(program(1));

        assertThatIOException().isThrownBy(() -> unpack(Arrays.copyOf(archive, archive.length / 2)));

        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void whatAKilledServerLeftIsNotUsed() throws IOException {
        Files.createFile(
                Files.createDirectories(parent.resolve("unfinished/bin")).resolve("postgres"));

        Path unpacked = unpack(archiveOf(program(1)));

        assertThat(unpacked.resolve("bin/postgres"))
                .hasBinaryContent(program(1))
                .isExecutable();
    }

    @Test
    void anArchiveIsUnpackedOnceAndReplacesTheLastOne() throws IOException {
        Path old = unpack(archiveOf(program(1)));
        Path trace = Files.createFile(unpack(archiveOf(program(2))).resolve("trace"));

        unpack(archiveOf(program(2)));

        assertThat(old).doesNotExist();
        assertThat(trace).exists();
    }

    private Path unpack(byte[] archive) throws IOException {
        return new PostgresBinaries(new ByteArrayResource(archive)).unpackedIn(parent);
    }

    private static byte[] program(int seed) {
        byte[] bytes = new byte[200_000];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    private static byte[] archiveOf(byte[] program) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new XZCompressorOutputStream(bytes))) {
            TarArchiveEntry entry = new TarArchiveEntry("bin/postgres");
            entry.setSize(program.length);
            entry.setModTime(0);
            tar.putArchiveEntry(entry);
            tar.write(program);
            tar.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
