package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.ServerProcess;
import dev.gemfall.server.testing.Switchboard;
import dev.gemfall.server.testing.TestServer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.PGConnection;
import org.springframework.boot.health.contributor.Status;
import org.springframework.jdbc.core.simple.JdbcClient;

@ExtendWith(TestServer.Extension.class)
class PgBouncerIT {
    @TempDir
    Path directory;

    @Test
    void behindItTheJarRestoresMigratesPlaysAndBacksUp(TestServer neighbour) throws IOException {
        try (PgBouncer pooler = new PgBouncer(ScratchDatabase.beside(neighbour), directory);
                ServerProcess server = new ServerProcess(directory, settingsFor(pooler.pooled()))) {
            Client stranger = server.stranger();

            AtOnce.times(8, number -> {
                Client player = stranger.asGuest();
                player.buy("dice", 100).ok();
                return RemoteGame.start(player, RemoteGame.FIRST_LEVEL).playHint();
            });
            String backup = stranger.signedIn("admin", TestServer.ADMIN_PASSWORD)
                    .postRaw("admin/backups", "")
                    .ok()
                    .get("name")
                    .asString();

            assertThat(directory.resolve("backups").resolve(backup)).isNotEmptyFile();
            assertThat(server.log()).doesNotContain("prepared statement", " ERROR ");
        }
    }

    @Test
    void onlyAConnectionThroughItGivesUpPreparedStatements(TestServer neighbour) throws Exception {
        ScratchDatabase direct = ScratchDatabase.beside(neighbour);
        try (PgBouncer pooler = new PgBouncer(direct, directory)) {
            assertThat(prepareThreshold(pooler.pooled())).isZero();
            assertThat(prepareThreshold(direct)).isPositive();
        }
    }

    @Test
    void nodesHearEachOtherThroughItAndLeaveNoOtherSessionListening(TestServer neighbour) throws Exception {
        BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
        try (PgBouncer pooler = new PgBouncer(ScratchDatabase.beside(neighbour), directory);
                ConnectionPool pool = new ConnectionPool(pooler.pooled());
                NodeMessageRelay speaker = new NodeMessageRelay(JdbcClient.create(pool), pooler.pooled(), event -> {});
                NodeMessageRelay listener =
                        new NodeMessageRelay(JdbcClient.create(pool), pooler.pooled(), heard::add)) {
            speaker.start();
            listener.start();
            for (int tries = 0; tries < 300 && heard.poll(100, TimeUnit.MILLISECONDS) == null; tries++) {
                speaker.tell("anybody there?");
            }

            for (int number = 0; number < 20; number++) {
                speaker.tell("line " + number);

                assertThat(nextLine(heard)).isEqualTo(new NodeMessageRelay.Heard("line " + number));
                assertThat(JdbcClient.create(pool)
                                .sql("SELECT pg_listening_channels()")
                                .query()
                                .listOfRows())
                        .isEmpty();
            }
        }
    }

    @Test
    void aDatabaseThatIsAwayBehindItIsNotReady(TestServer neighbour) throws Exception {
        ScratchDatabase direct = ScratchDatabase.beside(neighbour);
        try (Switchboard network = new Switchboard(direct.port());
                PgBouncer pooler = new PgBouncer(
                        new ScratchDatabase(network.port(), direct.name(), direct.password()), directory);
                ConnectionPool pool = new ConnectionPool(pooler.pooled())) {
            DatabaseWatchdog watchdog =
                    new DatabaseWatchdog(pooler.pooled(), pool, noAnswer -> {}, new SimpleMeterRegistry());
            pool.getConnection().close();
            watchdog.watch();
            assertThat(watchdog.health().getStatus()).isEqualTo(Status.UP);

            network.cut();
            watchdog.watch();

            assertThat(watchdog.health().getStatus()).isEqualTo(Status.DOWN);
        }
    }

    private static @Nullable Object nextLine(BlockingQueue<Object> heard) throws InterruptedException {
        Object next = heard.poll(30, TimeUnit.SECONDS);
        return new NodeMessageRelay.Heard("anybody there?").equals(next) ? nextLine(heard) : next;
    }

    private static int prepareThreshold(ScratchDatabase database) throws SQLException {
        try (ConnectionPool pool = new ConnectionPool(database);
                Connection connection = pool.getConnection()) {
            return connection.unwrap(PGConnection.class).getPrepareThreshold();
        }
    }

    /** A file from pg_dump empties the session's search path, which must not outlast the restore. */
    private static Map<String, String> settingsFor(ScratchDatabase database) {
        return Map.of(
                "SPRING_DATASOURCE_URL", database.getJdbcUrl(),
                "SPRING_DATASOURCE_USERNAME", database.getUsername(),
                "SPRING_DATASOURCE_PASSWORD", database.getPassword(),
                "GEMFALL_ADMIN_PASSWORD", TestServer.ADMIN_PASSWORD,
                "GEMFALL_RESTORE", DumpTest.FIRST_RELEASE.toString());
    }
}
