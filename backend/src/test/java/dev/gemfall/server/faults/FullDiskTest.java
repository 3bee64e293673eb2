package dev.gemfall.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.CapturedLog;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** A disk that the server cannot measure, as an external database's is. Triggers give PostgreSQL's error for a full one. */
@ExtendWith(TestServer.Extension.class)
class FullDiskTest {
    private static final String FILL = """
            CREATE SCHEMA full_disk;
            CREATE FUNCTION full_disk.no_row() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
            CREATE FUNCTION full_disk.no_table() RETURNS event_trigger LANGUAGE plpgsql
                AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
            CREATE TRIGGER no_row BEFORE INSERT ON ledger_entry EXECUTE FUNCTION full_disk.no_row();
            CREATE EVENT TRIGGER no_table ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')
                EXECUTE FUNCTION full_disk.no_table()""";

    private final TestServer server;

    FullDiskTest(TestServer server) {
        this.server = server;
    }

    @Test
    void readinessTheMetricTheLogAndTheAnswerTellOfItUntilThereIsRoom(Client player) throws SQLException {
        JdbcConnectionDetails database = server.bean(JdbcConnectionDetails.class);
        try (Connection connection = DriverManager.getConnection(
                        database.getJdbcUrl(), database.getUsername(), database.getPassword());
                Statement sql = connection.createStatement();
                CapturedLog log = new CapturedLog()) {
            sql.execute(FILL);
            try {
                assertBlamesTheDisk(player.buy("dice", 100));

                awaitReadiness(503);
                assertBlamesTheDisk(player.buy("dice", 100));
                assertThat(databaseUp()).isZero();
                assertThat(log.text()).contains("disk is full or failing (ERROR: No space left on device)");
            } finally {
                sql.execute("DROP SCHEMA full_disk CASCADE");
                awaitReadiness(200);
            }
        }
        assertThat(databaseUp()).isOne();
        player.buy("dice", 100).ok();
    }

    @Test
    void theMetricOfFreeSpaceIsTheDataDirectorys() {
        assertThat(server.admin().get("/actuator/prometheus").response().body().lines())
                .filteredOn(line -> line.startsWith("disk_free_bytes"))
                .singleElement()
                .asString()
                .contains(server.dataDirectory().getFileName().toString())
                .doesNotEndWith(" 0.0");
    }

    private static void assertBlamesTheDisk(Answer answer) {
        assertThat(answer.problem(503, "unavailable").get("detail").asString()).contains("disk is full");
    }

    private double databaseUp() {
        return server.bean(MeterRegistry.class)
                .get("gemfall.database.up")
                .gauge()
                .value();
    }

    private void awaitReadiness(int status) {
        Site.await(() -> server.stranger().get("/actuator/health/readiness").status() == status);
    }
}
