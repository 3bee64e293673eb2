package dev.gemfall.server.core.process.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class CleanUpSchedulerTest {
    private static final List<Map<String, Object>> WAIT = List.of(Map.of("type", "wait"));

    private final TestServer server;

    CleanUpSchedulerTest(TestServer server) {
        this.server = server;
        server.sql()
                .sql(
                        "INSERT INTO served_hour SELECT generate_series(date_trunc('hour', ?), ?, interval '1 hour') ON CONFLICT DO NOTHING")
                .params(ago(400), ago(0))
                .update();
    }

    @Test
    void aGameIsAbandonedAfterThirtyIdleDaysAndAnUnusedLifeComesBack(Client host, Client other, Client active) {
        Stream.of(host, other, active).forEach(Client::register);
        RemoteGame untouched = RemoteGame.start(host, RemoteGame.FIRST_LEVEL);
        RemoteGame room = RemoteGame.openRoom(host, RemoteGame.FIRST_LEVEL);
        room.joinedBy(other).playHint();
        RemoteGame resumed = RemoteGame.start(active, RemoteGame.FIRST_LEVEL);
        resumed.send(0, WAIT).ok();
        idle(untouched, 31);
        idle(room, 31);
        idle(resumed, 29);

        cleanUp();

        assertThat(host.get("me").ok().get("openGames")).isEmpty();
        assertThat(host.lives()).isEqualTo(4);
        assertThat(other.get("me").ok().get("room").isNull()).isTrue();
        assertThat(room.current().get("sequence").asInt()).isEqualTo(1);
        room.send(1, WAIT).problem(422, "game_abandoned");
        resumed.send(1, WAIT).ok();
    }

    @Test
    void onlyAnIdleGuestWithNothingToLoseIsDeleted(
            Client idle,
            Client recent,
            Client winner,
            Client buyer,
            Client registered,
            Client regular,
            Client offline) {
        RemoteGame givenUp = RemoteGame.start(idle, RemoteGame.FIRST_LEVEL);
        givenUp.playHint();
        idle.delete(givenUp.path()).ok();
        regular.postRaw("me/daily-reward", "").ok();
        idle(RemoteGame.start(offline, RemoteGame.FIRST_LEVEL), 32);
        RemoteGame won = RemoteGame.start(winner, RemoteGame.FIRST_LEVEL);
        won.sendAll(won.botInputs());
        buyer.buy("dice", 100).ok();
        registered.register();
        Stream.of(idle, registered, offline).forEach(player -> away(player, 32));
        Stream.of(winner, buyer, regular).forEach(player -> away(player, 3000));
        away(recent, 30);

        cleanUp();

        idle.get("me").problem(401, "not_signed_in");
        Stream.of(recent, winner, buyer, registered, regular, offline)
                .forEach(player -> player.get("me").ok());
    }

    @Test
    void timeInWhichNoServerRanIsNotIdleTime(Client guest, Client player) {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        Client buyer = player.with("Idempotency-Key", "before the backup");
        buyer.post("purchases", "{item: 'dice', expectedPrice: 100}").ok();
        UUID id = guest.id();
        server.setClockBy(Duration.ofDays(35));
        server.passTime(Duration.ofHours(1));

        cleanUp();

        assertThat(column("SELECT name FROM player WHERE id = ?", id)).hasSize(1);
        assertThat(game.current().get("open").asBoolean()).isTrue();
        buyer.post("purchases", "{item: 'dice', expectedPrice: 100}").ok();
        assertThat(player.earned()).isEqualTo(-100);

        server.passTime(Duration.ofDays(32));
        cleanUp();

        assertThat(column("SELECT name FROM player WHERE id = ?", id)).isEmpty();
    }

    @Test
    void expiredTokensAndKeysGoAndTheOthersStay(Client expired, Client player) {
        expired.register();
        UUID gone = expired.id();
        away(expired, 366);
        Stream.of(29, 31).forEach(days -> {
            player.with("Idempotency-Key", days + " days")
                    .post("purchases", "{item: 'dice', expectedPrice: 100}")
                    .ok();
            server.sql()
                    .sql("UPDATE idempotency_key SET created_at = ? WHERE caller_id = ? AND key = ?")
                    .params(ago(days), player.id(), days + " days")
                    .update();
        });

        cleanUp();

        assertThat(column("SELECT hash FROM token WHERE player_id = ?", gone)).isEmpty();
        assertThat(column("SELECT name FROM player WHERE id = ?", gone)).hasSize(1);
        assertThat(column("SELECT key FROM idempotency_key WHERE caller_id = ?", player.id()))
                .containsExactly("29 days");
    }

    private void cleanUp() {
        server.bean(CleanUpScheduler.class).run();
    }

    private void idle(RemoteGame game, int days) {
        server.sql()
                .sql("UPDATE game SET played_at = ? WHERE id = ?")
                .params(ago(days), UUID.fromString(game.id()))
                .update();
    }

    private void away(Client player, int days) {
        UUID id = player.id();
        server.sql()
                .sql("UPDATE player SET created_at = ? WHERE id = ?")
                .params(ago(400), id)
                .update();
        server.sql()
                .sql("UPDATE token SET used_at = ? WHERE player_id = ?")
                .params(ago(days), id)
                .update();
    }

    private OffsetDateTime ago(int days) {
        return OffsetDateTime.now(server.bean(Clock.class)).minusDays(days);
    }

    private List<String> column(String query, UUID player) {
        return server.sql().sql(query).param(player).query(String.class).list();
    }
}
