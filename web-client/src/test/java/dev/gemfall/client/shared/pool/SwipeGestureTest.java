package dev.gemfall.client.shared.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On a phone, where a unit is 49 pixels. */
class SwipeGestureTest {
    @ParameterizedTest
    @CsvSource({
        "0.72, 0, 100, 3",
        "0.72, 0, 100, 8",
        "0.77, 0, 100, 5",
        "0.92, 0, 100, 7",
        "0.97, 0, 100, 4",
        "1.2, 0, 50, 5",
        "3, 0, 40, 4",
        "3, 12, 60, 6",
        "5.5, -10, 80, 6",
        "5.5, 0, 150, 3",
        "4, 0, 220, 25"
    })
    void aFlickMergesWhetherShortOrLongAndALittleOff(double distance, double degreesOff, double pixels, int frames) {
        Seat seat = Seat.withTwins(-2.8, 0, -2.8 + distance, 0);
        double angle = Math.toRadians(degreesOff);
        seat.stroke(seat.ball(101), pixels * Math.cos(angle), pixels * Math.sin(angle), frames);
        assertThat(seat.merges()).isEqualTo(1);
        assertThat(seat.game.isGrabbing()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 60, 120})
    void aNudgeDoesNot(int frames) {
        Seat seat = Seat.withTwins(-2, 0, -0.5, 0);
        seat.stroke(seat.ball(101), 100, 0, frames);
        assertThat(seat.merges()).isZero();
        assertThat(seat.ball(102).x()).as("the twin, which was pushed").isGreaterThan(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "objectsMass: 40",
                "objectsMaxSpeed: 3, mergeVelocityThreshold: 2",
                "objectsMaxSpeed: 30, mergeVelocityThreshold: 20"
            })
    void aFlickMergesUnderOtherConfigsToo(String config) {
        Seat seat = Seat.withTwins(config, -2, 0, 1, 0);
        seat.stroke(seat.ball(101), 140, 0, 6);
        assertThat(seat.merges()).isEqualTo(1);
    }

    @Test
    void aFingerThatFlicksEveryTwoSecondsAndIsEightPixelsOffWinsEveryShippedLevel() throws IOException {
        Random random = new Random(1);
        for (Object level : (List<?>) Trees.object(Files.readString(Path.of("../db/content/pool/Levels.json")))
                .get("levels")) {
            for (int sets : List.of(1, 5)) {
                Seat seat = new Seat(Pools.start(level, Pools.kit(null, sets), 1));
                while (seat.play.isPlaying()) {
                    IntStream.range(0, 2).forEach(tap -> seat.play.offer(PoolInput.Hurry::new));
                    PoolBot.Pair pair = PoolBot.easiestPair(seat.game.position());
                    if (pair == null) {
                        seat.play.advance(0.5);
                    } else {
                        double[] from = seat.onScreen(pair.thrown());
                        double[] to = seat.onScreen(pair.target());
                        seat.stroke(
                                pair.thrown(),
                                1.3 * (to[0] - from[0]) + 8 * random.nextGaussian(),
                                1.3 * (to[1] - from[1]) + 8 * random.nextGaussian(),
                                6);
                    }
                }
                assertThat(seat.game.status())
                        .as("%s with %d sets", level, sets)
                        .isEqualTo(Status.WON);
            }
        }
    }

    @Test
    void onlyABounceThatNoMergeMakesGoodIsRemarkedOn() {
        Seat flicked = Seat.withTwins(0, 0, 0.72, 0);
        flicked.stroke(flicked.ball(101), 100, 0, 8);
        Seat nudged = Seat.withTwins(-2, 0, -0.5, 0);
        nudged.stroke(nudged.ball(101), 100, 0, 40);
        assertThat(List.of(flicked.remarks, nudged.remarks)).containsExactly(0, 1);
    }

    @Test
    void aFlickThatIsFarOffMisses() {
        Seat seat = Seat.withTwins(-2, 0, 1.5, 0);
        seat.stroke(seat.ball(101), 50, 35, 5);
        assertThat(seat.merges()).isZero();
    }

    @Test
    void aTapAtTheRimMovesNothing() {
        Seat seat = Seat.withTwins(0, 0, 0.72, 0);
        seat.swipe.press(0, -0.5, -0.18);
        seat.swipe.lift(0.1);
        seat.play.advance(1);
        assertThat(seat.sent).extracting(input -> input.get("type")).containsExactly("grab", "release");
        assertThat(seat.ball(101).x()).isZero();
    }

    @Test
    void aDragFarOutsideThePoolIsSentAsOneToItsEdge() {
        Seat seat = Seat.withTwins(0, 0, -2, -2);
        seat.stroke(seat.ball(101), 900, 900, 120);
        assertThat(seat.sent).anyMatch(input -> List.of(3200, 3800).equals(input.get("to")));
    }

    @Test
    void keysChooseAnObjectAndThrowItAtItsTwinOrAtAnyOther() {
        Seat seat = Seat.withTwins(-2, 0, -2, -3);
        seat.game.position().world().add(new Ball(103, 0, 1, 2.5, 0, -1.5));
        seat.aiming.pick();
        seat.aiming.move(Direction.RIGHT);
        assertThat(seat.aiming.cursor().id()).isEqualTo(103);
        seat.aiming.pick();
        seat.play.advance(3);
        assertThat(seat.ball(103).x()).isNotEqualTo(2.5);
        assertThat(seat.merges()).isZero();

        IntStream.range(0, 2).forEach(step -> seat.aiming.move(Direction.LEFT));
        seat.aiming.pick();
        seat.aiming.pick();
        seat.play.advance(2);
        assertThat(seat.merges()).isEqualTo(1);
    }
}
