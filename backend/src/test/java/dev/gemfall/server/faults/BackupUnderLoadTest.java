package dev.gemfall.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** On a server of its own, since other tests forge rows that the audit would find. */
class BackupUnderLoadTest {
    private static final int PLAYERS = 4;

    private final CountDownLatch everybodyHasWon = new CountDownLatch(PLAYERS);
    private final AtomicBoolean playing = new AtomicBoolean(true);

    @Test
    void aBackupMadeWhilePlayersPlayAndShopRestoresToAServerWhoseBooksAreRight() throws Exception {
        try (TestServer server = new TestServer()) {
            backUpAndRestore(server);
        }
    }

    private void backUpAndRestore(TestServer server) throws Exception {
        List<Client> players = Stream.generate(() -> server.stranger().asGuest())
                .limit(PLAYERS)
                .toList();
        players.forEach(player -> server.give(player, "coins", 1_000_000));

        Path backup = backUpUnderLoad(server, players);

        try (TestServer restored = TestServer.asReleased(
                server.bean(Clock.class).instant(), Map.of("gemfall.restore", backup.toString()))) {
            for (Client player : players) {
                Client returned = player.at(restored.address());
                assertThat(returned.get("levels").ok().at("/items/1/unlocked").asBoolean())
                        .isTrue();
                winAndShop(returned);
            }
            try (Connection database = restored.bean(DataSource.class).getConnection()) {
                new Auditor(database).checkTheBooks();
            }
        }
    }

    private Path backUpUnderLoad(TestServer server, List<Client> players) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(PLAYERS);
        try {
            List<Future<Client>> load = players.stream()
                    .map(player -> threads.submit(() -> keepPlaying(player), player))
                    .toList();
            assertThat(everybodyHasWon.await(2, TimeUnit.MINUTES)).isTrue();
            String name =
                    server.admin().postRaw("admin/backups", "").ok().get("name").asString();
            playing.set(false);
            for (Future<Client> player : load) {
                player.get();
            }
            return server.dataDirectory().resolve("backups").resolve(name);
        } finally {
            playing.set(false);
            threads.shutdown();
        }
    }

    private void keepPlaying(Client player) {
        winAndShop(player);
        everybodyHasWon.countDown();
        while (playing.get()) {
            winAndShop(player);
        }
    }

    private static void winAndShop(Client player) {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> inputs = game.botInputs();
        for (int move = 0; move < inputs.size(); move++) {
            game.send(move, inputs.subList(move, move + 1)).ok();
            player.buy("dice", 100).ok();
        }
    }
}
