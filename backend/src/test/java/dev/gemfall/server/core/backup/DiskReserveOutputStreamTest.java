package dev.gemfall.server.core.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.springframework.util.unit.DataSize;

class DiskReserveOutputStreamTest {
    @Test
    void aBackupEndsWhenItsThreadIsInterrupted() {
        OutputStream backup =
                new DiskReserveOutputStream(OutputStream.nullOutputStream(), () -> DataSize.ofGigabytes(1));

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> backup.write(new byte[1])).hasMessage("the server is stopping");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
