package dev.gemfall.client.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On a phone, where a unit is 49 pixels. */
class SwipeTest {
    @ParameterizedTest
    @CsvSource({"1.2, 0, 50, 5", "3, 0, 40, 4", "3, 12, 60, 6", "5.5, -10, 80, 6", "5.5, 0, 150, 3", "4, 0, 220, 25"})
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
        seat.game.position().world().add(new Ball(103, 0, 1, 1.5, 0, -1.5));
        seat.aiming.pick();
        seat.aiming.move(Direction.RIGHT);
        assertThat(seat.aiming.cursor().id()).isEqualTo(103);
        seat.aiming.pick();
        seat.play.advance(3);
        assertThat(seat.ball(103).x()).isNotEqualTo(1.5);
        assertThat(seat.merges()).isZero();

        while (seat.aiming.cursor().id() == 103) {
            seat.aiming.move(seat.ball(101).z() < seat.ball(103).z() ? Direction.UP : Direction.DOWN);
        }
        seat.aiming.pick();
        seat.aiming.pick();
        seat.play.advance(2);
        assertThat(seat.merges()).isEqualTo(1);
    }
}
