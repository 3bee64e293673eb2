package dev.gemfall.client.game.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.testing.Pools;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameRecordingTest {
    @Test
    void eachPlaceOnABoardIsTheGameAfterSoManyMoves() {
        Games game = Games.board("{mode: 'match', moves: 70, bonuses: true}");
        GameRecording recording = game.recordAll();

        assertThat(recording.length()).isEqualTo(70);
        for (int place = 70; place >= 0; place--) {
            assertThat(recording.at(place).game().hash()).isEqualTo(game.hashAfter(place));
        }
    }

    @Test
    void onABoardAWaitIsAPlaceOnlyIfItEndsTheGame() {
        GameRecording recording = Games.board("{mode: 'match', seconds: 10}").record(0);

        recording.add(List.of(waitUntil(180), waitUntil(360)));
        assertThat(recording.length()).isZero();
        recording.add(List.of(waitUntil(600)));

        assertThat(recording.at(0).game().status()).isEqualTo(Status.PLAYING);
        assertThat(recording.at(1).game().status()).isEqualTo(Status.ENDED);
    }

    @Test
    void aJumpInAPoolFindsWhatPlayingTickByTickFinds() {
        Games game = Games.pool();
        GameRecording recording = game.recordAll();
        Playhead rolling = recording.at(0);

        for (int tick = 1; tick <= recording.length(); tick++) {
            rolling.moveTo(tick, rolling.game()::play);
            if (tick % 37 == 0) {
                assertThat(recording.at(tick).game().hash())
                        .isEqualTo(rolling.game().hash());
            }
        }

        assertThat(recording.length()).isGreaterThan(3 * recording.timescale().betweenCopies);
        assertThat(rolling.game().hash()).isEqualTo(game.hashAfter(game.inputs().size()));
    }

    @Test
    void aPoolThatWasLostAndReopenedPlaysThrough() {
        GameRecording recording = new GameRecording(
                Pools.start("{duration: 3, maxObjectLevel: 0, maxProducedObjectCount: 2}", "{}", 1, 1),
                ReplayTimescale.TICKS);
        recording.add(List.of(waitUntil(5000), new PoolInput.Extra(180).toTree(), waitUntil(240)));
        Playhead head = recording.at(0);

        IntStream.rangeClosed(1, recording.length()).forEach(tick -> head.moveTo(tick, head.game()::play));

        assertThat(recording.length()).isEqualTo(240);
        assertThat(head.game().hash()).isEqualTo(recording.end().hash());
    }

    private static Object waitUntil(int tick) {
        return Map.of("type", "wait", "tick", tick);
    }
}
