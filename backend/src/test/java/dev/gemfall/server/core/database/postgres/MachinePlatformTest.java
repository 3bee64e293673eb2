package dev.gemfall.server.core.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.process.StartupFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.unit.DataSize;

/** The decisions for machines other than this one. */
class MachinePlatformTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      amd64,   false, postgres-linux-x86_64.txz",
        "Linux,      aarch64, false, postgres-linux-arm_64.txz",
        "Linux,      amd64,   true,  postgres-linux-x86_64-alpine_linux.txz",
        "Linux,      aarch64, true,  postgres-linux-arm_64-alpine_linux.txz",
        "Mac OS X,   x86_64,  false, postgres-darwin-x86_64.txz",
        "Mac OS X,   aarch64, false, postgres-darwin-arm_64.txz postgres-darwin-x86_64.txz",
        "Windows 11, amd64,   false, postgres-windows-x86_64.txz",
        "Windows 11, aarch64, false, postgres-windows-arm_64.txz postgres-windows-x86_64.txz"
    })
    void eachMachineTakesOnlyBinariesThatRunOnIt(String system, String architecture, boolean musl, String archives) {
        assertThat(new MachinePlatform(system, architecture, musl).archives()).containsExactly(archives.split(" ", -1));
    }

    @Test
    void aMachineWithNoBinariesIsNamed() {
        assertThatThrownBy(() -> PostgresBinaries.of(new MachinePlatform("Linux", "aarch64", true)))
                .isInstanceOf(StartupFailure.class)
                .hasMessage("This jar has no PostgreSQL for Linux with musl (Alpine) on aarch64.");
    }

    @Test
    void onWindowsPostgresCanUseJavasCopyOfTheVisualCRuntime() {
        ProcessBuilder initdb = new PostgresPrograms(
                        new MachinePlatform("Windows 11", "amd64", false), Path.of("unpacked"), Path.of("home"))
                .command("initdb");

        assertThat(initdb.command().get(0)).endsWith("initdb.exe");
        assertThat(initdb.environment().get("PATH"))
                .endsWith(Path.of(System.getProperty("java.home"), "bin").toString());
    }

    @Test
    void thatAddsToWindowsOwnPathHoweverItIsSpelled() {
        Map<String, String> environment = new HashMap<>(Map.of("Path", "System32"));

        PostgresPrograms.offerJavasLibraries(environment);

        assertThat(environment).containsOnlyKeys("Path");
        assertThat(environment.get("Path")).startsWith("System32").endsWith("bin");
    }

    @Test
    void aWindowsOnArmThatCannotEmulateIsToldSo() {
        StartFailureDiagnosis diagnosis = new StartFailureDiagnosis(
                new MachinePlatform("Windows 10", "aarch64", false), "C:\\gemfall", DataSize.ofGigabytes(9));

        assertThat(
                        diagnosis.explain(
                                new IOException(
                                        "Cannot run program \"initdb.exe\": CreateProcess error=216, This version of %1 is not compatible")))
                .hasMessageContaining("built for x86-64");
    }

    @ParameterizedTest
    @CsvSource({
        "Windows 11, C:\\gemfall,     -1073741515, 900, needs VCRUNTIME140.dll",
        "Windows 11, C:\\Users\\Zoë,  -1073741515, 900, needs VCRUNTIME140.dll",
        "Windows 11, C:\\Users\\Zoë,  1,           900, letters outside ASCII",
        "Windows 11, C:\\gemfall,     1,           900, initdb ended with code 1",
        "Linux,      /home/zoë,       1,           900, initdb ended with code 1",
        "Linux,      /home/rose,      1,           30,  'nearly full, with 30 MB free'"
    })
    void aFailedStartNamesItsCause(String system, String home, int exitCode, int freeMegabytes, String cause) {
        StartFailureDiagnosis diagnosis = new StartFailureDiagnosis(
                new MachinePlatform(system, "amd64", false), home, DataSize.ofMegabytes(freeMegabytes));

        assertThat(diagnosis.explain(new PostgresPrograms.Failure("initdb", exitCode)))
                .hasMessageContaining(cause);
    }
}
