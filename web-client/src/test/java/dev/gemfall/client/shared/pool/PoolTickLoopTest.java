package dev.gemfall.client.shared.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.testing.Pools;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

class PoolTickLoopTest {
    @Test
    void wholeGamesSendTheSameInputsAndEndAlikeAtAnyFrameRateThroughAResizeAndOnTheServer() {
        int won = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            PoolGame start =
                    Pools.start(Pools.randomLevel(random), Pools.kit(Pools.randomConfig(random), 1 + seed % 5), seed);
            Seat steady = playOut(start, () -> 1 / 60.0);
            for (DoubleSupplier frames :
                    List.<DoubleSupplier>of(() -> 1 / 30.0, () -> 1 / 144.0, () -> random.nextDouble(0.25))) {
                Seat other = playOut(start, frames);
                assertThat(other.game.hash()).as("seed %d", seed).isEqualTo(steady.game.hash());
                assertThat(other.sent).isEqualTo(steady.sent);
            }
            Replay.onto(start, steady.sent);
            assertThat(start.hash()).as("the replay of seed %d", seed).isEqualTo(steady.game.hash());
            won += start.status() == Status.WON ? 1 : 0;
        }
        assertThat(won).isGreaterThan(100);
    }

    @Test
    void anIdlePlayerReportsEachSecondAndTheTickThatDecides() {
        Seat seat = new Seat(Pools.start("{duration: 3, maxObjectLevel: 0, maxProducedObjectCount: 2}", "{}", 1, 1));
        seat.play.advance(0.5);
        seat.play.report();
        seat.play.report();
        seat.play.advance(60);
        assertThat(seat.sent).extracting(input -> input.get("tick")).containsExactly(30, 90, 150, 180);
    }

    /** The player does the same at the same ticks; only the frames and the window's size differ. */
    private static Seat playOut(PoolGame start, DoubleSupplier frames) {
        Seat seat = new Seat(start.copy());
        double[] aim = new double[2];
        seat.eachTick = () -> {
            int tick = seat.game.position().tick();
            if (tick % 15 == 0) {
                seat.play.offer(PoolInput.Hurry::new);
            }
            PoolBot.Pair pair = tick % 45 == 0 ? PoolBot.easiestPair(seat.game.position()) : null;
            if (pair != null) {
                double[] from = seat.onScreen(pair.thrown());
                aim[0] = pair.target().x();
                aim[1] = PoolLayout.stageY(pair.target().y(), pair.target().z());
                seat.swipe.press(seat.now(), seat.layout.toStageX(from[0]), seat.layout.toStageY(from[1]));
            } else if (tick % 45 == 4) {
                // The window may have changed size since the press.
                Rectangle to = seat.layout.around(aim[0], aim[1], 0, 0);
                seat.swipe.move(seat.now(), seat.layout.toStageX(to.x()), seat.layout.toStageY(to.y()));
                seat.swipe.lift(seat.now());
            }
        };

        while (seat.play.isPlaying()) {
            double seconds = frames.getAsDouble();
            seat.layout = seconds > 0.2 ? PoolLayout.fit(4000 * seconds, 700) : seat.layout;
            seat.play.advance(seconds);
        }
        return seat;
    }
}
