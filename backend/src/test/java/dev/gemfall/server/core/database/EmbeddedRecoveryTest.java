package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.database.postgres.MachinePlatform;
import dev.gemfall.server.core.database.postgres.PostgresBinaries;
import dev.gemfall.server.core.database.postgres.PostgresPrograms;
import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.testing.CapturedLog;
import dev.gemfall.server.testing.FakeDisk;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.health.contributor.Status;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.DigestUtils;

/** A real PostgreSQL of the test's own, on a disk whose free space the test sets. */
class EmbeddedRecoveryTest {
    private Path home;
    private DataDirectory dataDirectory;
    private FakeDisk disk;

    @BeforeEach
    void nameTheDirectories(@TempDir Path root) throws IOException {
        dataDirectory = new DataDirectory(root.toString());
        home = dataDirectory.requireDirectory("postgres");
        disk = new FakeDisk(dataDirectory);
    }

    @Test
    void aFirstStartThatWasCutShortIsMadeGood() throws Exception {
        // As 0.1.0 left it, whose unpacking kept any file that was there, however short.
        try (InputStream archive =
                PostgresBinaries.of(MachinePlatform.current()).archive().getInputStream()) {
            Path programs = home.resolve("bin/PG-" + DigestUtils.md5DigestAsHex(archive) + "/bin");
            Files.createFile(Files.createDirectories(programs).resolve("initdb"));
        }
        Files.createFile(home.resolve("first-start"));
        Files.writeString(Files.createDirectory(home.resolve("data")).resolve("PG_VERSION"), "17\n");
        disk.setFreeMegabytes(0);
        assertThatThrownBy(() -> new EmbeddedDatabase(dataDirectory, disk))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining("is full");
        disk.setFreeMegabytes(FakeDisk.PLENTY);

        try (EmbeddedDatabase database = new EmbeddedDatabase(dataDirectory, disk);
                ConnectionPool pool = new ConnectionPool(database)) {
            assertWrites(pool);
        }
    }

    /** The timeout is shorter than the 90 seconds that PostgreSQL gets to start, which a failed start must not use up. */
    @Test
    @Timeout(80)
    void aFullDiskIsReportedAndPlayResumesEvenIfPostgresDiedOfIt() throws Exception {
        MeterRegistry meters = new SimpleMeterRegistry();
        try (EmbeddedDatabase database = new EmbeddedDatabase(dataDirectory, disk);
                ConnectionPool pool = new ConnectionPool(database);
                CapturedLog log = new CapturedLog()) {
            DatabaseWatchdog watchdog = new DatabaseWatchdog(database, pool, noAnswer -> {}, meters);
            assertWrites(pool);

            disk.setFreeMegabytes(3);
            watchdog.watch();

            assertThat(watchdog.health().getStatus()).isEqualTo(Status.DOWN);
            assertThat(meters.get("gemfall.database.up").gauge().value()).isZero();
            assertThat(log.text()).contains("The disk of " + home + " is full: 3 MB are free");
            assertThatThrownBy(pool::getConnection).matches(DatabaseOutage::isOfTheDisk);
            assertThat(pool.getMinimumIdle()).isZero();

            MachinePlatform platform = MachinePlatform.current();
            new PostgresPrograms(platform, PostgresBinaries.of(platform).unpackedIn(home.resolve("bin")), home).stop();
            Path obstacle = Files.writeString(home.resolve("data/postgresql.auto.conf"), "no_such_setting = 1\n");
            database.revive();
            assertThat(log.text()).contains("did not start, and the disk of " + home + " is nearly full");

            Files.writeString(obstacle, "");
            disk.setFreeMegabytes(FakeDisk.PLENTY);
            while (!watchdog.health().getStatus().equals(Status.UP) && !Thread.interrupted()) {
                database.revive();
                watchdog.watch();
            }
            assertThat(meters.get("gemfall.database.up").gauge().value()).isOne();
            assertThat(pool.getMinimumIdle()).isEqualTo(pool.getMaximumPoolSize());
            assertWrites(pool);
        }
    }

    private static void assertWrites(ConnectionPool pool) {
        JdbcClient sql = JdbcClient.create(pool);
        sql.sql("CREATE TABLE IF NOT EXISTS note (words text)").update();
        assertThat(sql.sql("INSERT INTO note VALUES ('written')").update()).isOne();
    }
}
