package dev.gemfall.rules.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MergeTest {
    private final Tabletop pool = new Tabletop();

    @Test
    void aFlickIntoATwinMergesAfterTheFingerHasLetGo() {
        pool.place(0, 0, 0, 1.5);
        pool.pull(pool.place(0, 0, 0, -3), 12, 2);
        pool.release();
        assertThat(pool.tiers()).containsExactly(0, 0);
        pool.pass(60);
        assertThat(pool.tiers()).containsExactly(1);
        assertThat(pool.game.coins()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 6})
    void aNudgeBouncesAndSaysSoHoweverLongItPushes(double speed) {
        pool.place(0, 0, 0, -1.5);
        pool.pull(pool.place(0, 0, 0, -3), speed, 4);
        pool.pass(120);
        assertThat(pool.tiers()).containsExactly(0, 0);
        assertThat(pool.events).isNotEmpty().allMatch(PoolEvent.Bounced.class::isInstance);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1"})
    void onlyTheSameSetAndTierMerge(int set, int tier) {
        Ball other = pool.place(set, tier, 0, 0);
        pool.roll(0, 0, 0, -1.5, 0, 10);
        pool.pass(30);
        assertThat(other.z()).isGreaterThan(1);
        assertThat(pool.world().balls()).hasSize(2);
        assertThat(pool.events).isEmpty();
    }

    @Test
    void twinsOfTheLastTierVanish() {
        pool.place(0, 2, 0, 0);
        pool.roll(0, 2, 0, -1.5, 0, 10);
        pool.pass(30);
        assertThat(pool.tiers()).isEmpty();
        assertThat(pool.game.coins()).isEqualTo(15);
        assertThat(pool.game.status()).as("more is to drop").isEqualTo(Status.PLAYING);
    }

    @Test
    void threeTwinsThatMeetInOneTickMergeOnceAndKeepTheirWeight() {
        pool.place(0, 0, 0, 0);
        pool.roll(0, 0, 0, -0.8, 0, 10);
        pool.roll(0, 0, 0, 0.8, 0, -10);
        pool.pass(1);
        assertThat(pool.tiers()).containsExactlyInAnyOrder(0, 1);
        assertThat(pool.events).hasSize(1);
    }

    @Test
    void aDropOntoATwinDoesNotMerge() {
        pool.place(0, 0, 0, 0);
        pool.world().add(new Ball(7, 0, 0, 0.05, 9, 0));
        pool.pass(300);
        assertThat(pool.tiers()).containsExactly(0, 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0.72, 0", "9, 9, 2.12, 9", "2.12, 9, 9, 9", "-9, 0, -9, 0.72", "-9, 0, -2.12, 0"})
    void twinsThatLieAgainstEachOtherCanBePulledApartAndThrown(double x, double z, double otherX, double otherZ) {
        Ball held = pool.place(0, 0, x, z);
        pool.place(0, 0, otherX, otherZ);
        pool.game.play(new PoolInput.Grab(held.id(), 0));
        while (pool.game.isGrabbing()) {
            pool.game.play(PoolBot.next(pool.game));
        }
        assertThat(pool.tiers()).containsExactly(1);
    }

    @Test
    void theGoldKeysSetWhatMergesPay() {
        Tabletop rich = new Tabletop("goldPerStandardMerge: 100, goldPerFinalMerge: 7000");
        rich.place(0, 0, -2, 0);
        rich.roll(0, 0, -2, -1.5, 0, 10);
        rich.place(0, 2, 2, 0);
        rich.roll(0, 2, 2, -1.5, 0, 10);
        rich.pass(30);
        assertThat(rich.game.coins()).isEqualTo(7100);
    }

    @ParameterizedTest
    @CsvSource({"4.5, 1", "5.5, 2"})
    void theThresholdSetsHowFastTwinsMustMeet(double threshold, int left) {
        Tabletop table = new Tabletop("mergeVelocityThreshold: " + threshold);
        table.place(0, 0, 0, 0);
        table.roll(0, 0, 0, -0.75, 0, 5);
        table.pass(30);
        assertThat(table.tiers()).hasSize(left);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 20})
    void aPulledObjectReachesTheTopSpeedAndNoMore(int topSpeed) {
        Tabletop table = new Tabletop("objectsMass: 1, objectsMaxSpeed: " + topSpeed);
        Ball ball = table.place(0, 0, 0, -3);
        table.pull(ball, 100, 6);
        assertThat(ball.speed()).isCloseTo(topSpeed, within(1e-6));
    }

    @Test
    void aHeavierObjectLagsFurtherBehindTheHand() {
        List<Double> reached = Stream.of(1, 5, 25)
                .map(mass -> {
                    Tabletop table = new Tabletop("objectsMass: " + mass);
                    Ball ball = table.place(0, 0, 0, -3);
                    table.pull(ball, 15, 3);
                    return ball.z();
                })
                .toList();
        assertThat(reached).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 0.9})
    void bouncinessIsTheShareOfTheSpeedThatAHitGivesBack(double bounciness) {
        Tabletop table = new Tabletop("objectsBounciness: " + bounciness);
        Ball hit = table.place(1, 0, 0, 0);
        Ball thrown = table.roll(0, 0, 0, -0.75, 0, 6);
        table.pass(1);
        assertThat(hit.vz() - thrown.vz()).isCloseTo(6 * bounciness, within(0.1));
    }
}
