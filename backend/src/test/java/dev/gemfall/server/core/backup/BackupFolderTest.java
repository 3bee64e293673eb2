package dev.gemfall.server.core.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.database.DataDirectory;
import dev.gemfall.server.core.database.EmbeddedDatabase;
import dev.gemfall.server.core.database.SqlDumpWriter;
import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.testing.CapturedLog;
import dev.gemfall.server.testing.FakeDisk;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Each step is that of a server that has just been started, so nothing can depend on what one remembers. */
@ExtendWith(TestServer.Extension.class)
class BackupFolderTest {
    private static ScratchDatabase small;
    private static EmbeddedDatabase embedded;

    private DataDirectory dataDirectory;
    private FakeDisk disk;
    private Instant now = Instant.parse("2027-03-01T09:00:00Z");

    @BeforeAll
    static void makeADatabase(TestServer server) {
        embedded = server.bean(EmbeddedDatabase.class);
        small = ScratchDatabase.beside(server);
        small.flyway().target("1").load().migrate();
    }

    @BeforeEach
    void nameTheDirectory(@TempDir Path root) {
        dataDirectory = new DataDirectory(root.toString());
        disk = new FakeDisk(dataDirectory);
    }

    @Test
    void aServerThatRunsAWhileEachMorningKeepsOneBackupOfEachOfTheLastSevenDays() throws IOException {
        for (int day = 0; day < 9; day++) {
            automatically(AutomaticBackups::backUpIfDue);
            pass(Duration.ofMinutes(10));
            automatically(AutomaticBackups::backUpIfDue);
            pass(Duration.ofHours(23));
        }

        assertThat(backups().list())
                .extracting(backup -> backup.createdAt().atZone(ZoneOffset.UTC).getDayOfMonth())
                .containsExactly(9, 8, 7, 6, 5, 4, 3);
    }

    @Test
    void neitherAnAdminsBurstNorACrashLoopPushesOutAnotherBackupOrAStrangersFile() throws Exception {
        Path folder = dataDirectory.createDirectory("backups");
        List<String> foreign = List.of(
                "gemfall.sql.gz",
                "gemfall-2020-01-01T00-00-00.000Z-manual.sql.gz.keep",
                "gemfall-2020-02-31T00-00-00.000Z-manual.sql.gz");
        for (String name : foreign) {
            Files.createFile(folder.resolve(name));
        }
        automatically(AutomaticBackups::backUpIfDue);
        automatically(automatic -> automatic.beforeUpgradeFrom("7"));

        for (int round = 0; round < 8; round++) {
            pass(Duration.ofSeconds(20));
            backups().make(BackupFileName.MANUAL);
            automatically(automatic -> automatic.beforeUpgradeFrom("8"));
        }

        assertThat(backups().list())
                .extracting(BackupFileName::occasion)
                .containsOnlyOnce("daily", "upgrade-from-v7", "upgrade-from-v8")
                .hasSize(3 + 7);
        assertThat(folder.toFile().list()).containsAll(foreign).hasSize(3 + 7 + foreign.size());
    }

    @Test
    void theLastThreeUpgradesKeepTheirs() throws IOException {
        for (String version : List.of("7", "9", "10", "12")) {
            pass(Duration.ofDays(30));
            automatically(automatic -> automatic.beforeUpgradeFrom(version));
        }

        assertThat(backups().list())
                .extracting(BackupFileName::occasion)
                .containsExactly("upgrade-from-v12", "upgrade-from-v10", "upgrade-from-v9");
    }

    @Test
    void backupsDatedInTheFutureNeitherStopNewOnesNorHideTheirAge() throws IOException {
        Path folder = dataDirectory.createDirectory("backups");
        for (int day = 100; day < 107; day++) {
            Files.createFile(folder.resolve(
                    new BackupFileName(now.plus(Duration.ofDays(day)), BackupFileName.DAILY).fileName()));
        }
        assertThat(ageInSeconds()).isEqualTo(now.getEpochSecond());

        automatically(AutomaticBackups::backUpIfDue);
        pass(Duration.ofSeconds(90));

        assertThat(ageInSeconds()).isEqualTo(90);
    }

    @Test
    void aBackupThatWouldFillTheDiskLeavesNothingAndStopsAnUpgrade() {
        disk.setFreeMegabytes(100);

        try (CapturedLog log = new CapturedLog()) {
            automatically(AutomaticBackups::backUpIfDue);
            assertThat(log.text()).contains("it would leave less than 100 MB free");
        }
        assertThatThrownBy(() -> automatically(automatic -> automatic.beforeUpgradeFrom("7")))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining("has not been upgraded");
        assertThat(dataDirectory.file("backups")).isEmptyDirectory();
    }

    @Test
    void whatAKilledServerLeftIsNoBackupAndGoesWithTheNext() throws Exception {
        Path left = Files.writeString(
                dataDirectory.createDirectory("backups").resolve(".gemfall-unfinished"), "half a backup");
        assertThat(backups().list()).isEmpty();

        backups().make(BackupFileName.MANUAL);

        assertThat(left).doesNotExist();
    }

    @Test
    void anExternalDatabaseIsBackedUpUnaskedOnlyWithTheSetting() throws IOException {
        AutomaticBackups unset = new AutomaticBackups(backups(), small, null);
        AutomaticBackups set = new AutomaticBackups(backups(), small, true);

        unset.backUpIfDue();
        unset.beforeUpgradeFrom("7");
        assertThat(dataDirectory.file("")).isEmptyDirectory();

        set.backUpIfDue();
        assertThat(backups().list()).hasSize(1);
    }

    private void automatically(Consumer<AutomaticBackups> step) {
        step.accept(new AutomaticBackups(backups(), embedded, null));
    }

    private long ageInSeconds() {
        MeterRegistry meters = new SimpleMeterRegistry();
        new BackupAgeMetric(backups(), clock()).bindTo(meters);
        return Math.round(meters.get("gemfall.backup.age").timeGauge().value(TimeUnit.SECONDS));
    }

    private BackupFolder backups() {
        return new BackupFolder(dataDirectory, new SqlDumpWriter(small, ScratchDatabase.MIGRATIONS), disk, clock());
    }

    private Clock clock() {
        return Clock.fixed(now, ZoneOffset.UTC);
    }

    private void pass(Duration time) {
        now = now.plus(time);
    }
}
