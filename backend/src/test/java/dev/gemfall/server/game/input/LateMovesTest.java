package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.process.schedule.CleanUpScheduler;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A phone plays without a connection, and sends its moves after the server has abandoned the game. */
@ExtendWith(TestServer.Extension.class)
class LateMovesTest {
    private final TestServer server;
    private final Client phone;
    private final Client laptop;
    private final RemoteGame offline;

    LateMovesTest(TestServer server, Client phone) {
        this.server = server;
        this.phone = phone;
        laptop = server.stranger().signedIn(phone.register().at("/player/name").asString(), Client.PASSWORD);
        offline = RemoteGame.start(phone, RemoteGame.FIRST_LEVEL);
    }

    @Test
    void aWinIsPaidOnceThoughAnotherGameWasStartedAndThatOneGoesOn() {
        RemoteGame other = RemoteGame.start(laptop, RemoteGame.FIRST_LEVEL);
        other.playHint();

        List<Integer> paid = AtOnce.times(
                4,
                any -> offline.sendAll(offline.botInputs()).at("/reward/coins").asInt());

        assertThat(phone.earned()).isPositive();
        assertThat(paid).containsOnly(phone.earned());
        assertThat(phone.get("levels/morning-dew").ok().get("unlocked").asBoolean())
                .isTrue();
        assertThat(phone.lives()).isEqualTo(4);
        assertThat(phone.get("me").ok().get("openGames").findValuesAsString("id"))
                .containsExactly(other.id());
        other.playHint();
    }

    @Test
    void aWinIsPaidAfterThirtyDays() {
        List<Map<String, Object>> moves = offline.botInputs();
        offline.send(0, moves.subList(0, 1)).ok();
        server.passTime(Duration.ofDays(32));
        server.bean(CleanUpScheduler.class).run();
        assertThat(offline.current().get("open").asBoolean()).isFalse();

        assertThat(offline.sendAll(moves).at("/reward/coins").asInt())
                .isPositive()
                .isEqualTo(phone.earned());
    }

    @Test
    void aLateFirstMoveCostsTheLifeThatHadComeBack() {
        RemoteGame.start(laptop, "daily");
        assertThat(phone.lives()).isEqualTo(5);

        offline.playHint();

        assertThat(phone.lives()).isEqualTo(4);
    }

    @Test
    void withItsLifeParkedElsewhereALateMoveIsTakenAndCostsTheNextLife() {
        RemoteGame.start(laptop, "daily");
        server.give(phone, "lives", -4);
        RemoteGame room = RemoteGame.openRoom(laptop, RemoteGame.FIRST_LEVEL);

        offline.playHint();
        laptop.delete(room.path()).ok();

        assertThat(phone.lives()).isZero();
        offline.sendAll(offline.botInputs());
        assertThat(phone.lives()).isOne();
    }

    @Test
    void aGameThatItsPlayerHasGivenUpTakesNoMore() {
        RemoteGame.start(laptop, "daily");
        laptop.delete(offline.path()).ok();

        offline.send(0, offline.botInputs()).problem(422, "game_abandoned");
    }
}
