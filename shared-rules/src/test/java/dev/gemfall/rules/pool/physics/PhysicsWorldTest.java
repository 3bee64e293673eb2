package dev.gemfall.rules.pool.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.rules.game.StateHash;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsWorldTest {
    private static final Material USUAL = new Material(10, 5, 0.5);
    private static final PhysicsWorld.Impacts UNHEARD = (faster, slower, speed) -> {};
    /** Less than a pixel and a half on a phone. */
    private static final double UNSEEN_OVERLAP = 0.03;

    @Test
    void aDroppedObjectBouncesLowerEachTimeAndComesToRestOnTheFloor() {
        PhysicsWorld world = new PhysicsWorld(USUAL);
        Ball ball = add(world, 0, 0, 3, 0);
        List<Double> peaks = new ArrayList<>();
        for (int tick = 0; tick < 180; tick++) {
            boolean rising = ball.vy() > 0;
            world.tick(UNHEARD);
            if (rising && ball.vy() <= 0) {
                peaks.add(ball.y());
            }
        }
        assertThat(peaks).hasSizeGreaterThan(0).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(ball.y()).isCloseTo(ball.radius(), within(0.002));
        assertThat(ball.speed()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 10, 25, 50})
    void theSmallestObjectAtTopSpeedNeverPassesAWallOrACorner(double topSpeed) {
        for (int degrees = 0; degrees < 360; degrees += 5) {
            PhysicsWorld world = new PhysicsWorld(new Material(topSpeed, 5, 1));
            double angle = Math.toRadians(degrees);
            Ball ball = new Ball(1, 0, 0, 2.2 * Math.cos(angle), 0, 2.8 * Math.sin(angle));
            world.add(ball.moving(1000 * Math.cos(angle), 0, 1000 * Math.sin(angle)));
            for (int tick = 0; tick < 120; tick++) {
                world.tick(UNHEARD);
                assertSound(world, topSpeed);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 25, 50})
    void theSmallestObjectsMeetingHeadOnAtTopSpeedNeverPassEachOther(double topSpeed) {
        for (double gap = 0; gap < 2; gap += 0.01) {
            PhysicsWorld world = new PhysicsWorld(new Material(topSpeed, 5, 0.5));
            Ball left = new Ball(1, 0, 0, -0.4 - gap, 0, 0).moving(topSpeed, 0, 0);
            Ball right = new Ball(2, 0, 0, 0.4, 0, 0).moving(-topSpeed, 0, 0);
            world.add(left);
            world.add(right);
            for (int tick = 0; tick < 60; tick++) {
                world.tick(UNHEARD);
                assertThat(right.x() - left.x()).isGreaterThan(2 * left.radius() - UNSEEN_OVERLAP);
            }
        }
    }

    @Test
    void aHandCannotPressAnObjectThroughAnotherThatLiesInACorner() {
        PhysicsWorld world = new PhysicsWorld(new Material(10, 0.1, 0.5));
        Ball cornered = add(world, 0, 9, 0, 9);
        Ball pressed = add(world, 0, cornered.x() - 2, 0, cornered.z() - 2);
        world.hand().grab(pressed);
        world.hand().dragTo(cornered.x() + 0.3, cornered.z() + 0.3);
        for (int tick = 0; tick < 120; tick++) {
            world.tick(UNHEARD);
            assertThat(deepestOverlap(world)).isLessThan(UNSEEN_OVERLAP);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "9, 9", "-9, 9", "9, -9", "-9, -9"})
    void twoObjectsAtOnePointPartWithoutFlyingOff(double x, double z) {
        PhysicsWorld world = new PhysicsWorld(USUAL);
        Ball one = add(world, 0, x, 0, z);
        Ball other = add(world, 0, x, 0, z);
        run(world, 180);
        assertThat(one.distanceTo(other)).isBetween(2 * one.radius() - 0.005, 2 * one.radius() + 1.5);
    }

    @ParameterizedTest
    @CsvSource({"74, 0.5", "150, 0.5", "74, 0", "74, 1"})
    void aFullPoolComesToRestAndThenNeitherDriftsNorCollidesForAMinute(int count, double bounciness) {
        for (int seed = 0; seed < 10; seed++) {
            PhysicsWorld world = fullPool(new Material(10, 5, bounciness), count, seed);
            run(world, 20 * 60);
            String settled = hash(world);
            for (int tick = 0; tick < 60 * 60; tick++) {
                world.tick((faster, slower, speed) -> {
                    throw new AssertionError("Objects met at " + speed);
                });
            }
            assertThat(hash(world)).as("seed %d", seed).isEqualTo(settled);
            assertThat(deepestOverlap(world)).as("seed %d", seed).isLessThan(UNSEEN_OVERLAP);
            assertSound(world, 0);
        }
    }

    @Test
    void anObjectThatGrowsInAFullPoolThrowsNothingOutOrAbout() {
        PhysicsWorld full = fullPool(USUAL, 150, 1);
        run(full, 600);
        double top = full.balls().stream().mapToDouble(Ball::y).max().orElseThrow();
        for (Ball chosen : full.balls()) {
            PhysicsWorld world = full.copy();
            world.remove(world.find(chosen.id()));
            world.add(new Ball(999, 0, chosen.tier() + 1, chosen.x(), chosen.y(), chosen.z()).moving(0, 2.5, 0));
            for (int tick = 0; tick < 40; tick++) {
                world.tick((faster, slower, speed) -> assertThat(speed).isLessThan(7));
                assertThat(world.balls().stream().mapToDouble(Ball::y).max().orElseThrow())
                        .isLessThan(top + 1);
            }
            assertSound(world, 7);
        }
    }

    @Test
    void aCopyGoesOnExactlyAsItsOriginalWhetherThatIsMovingOrAtRest() {
        PhysicsWorld world = fullPool(USUAL, 40, 3);
        for (int round = 0; round < 40; round++) {
            if (round % 10 == 8) {
                world.hand().grab(world.balls().get(round));
                world.hand().dragTo(1, -2);
            } else {
                world.hand().release();
            }
            PhysicsWorld copy = world.copy();
            run(world, 50);
            run(copy, 50);
            assertThat(hash(copy)).isEqualTo(hash(world));
        }
    }

    private static PhysicsWorld fullPool(Material material, int count, int seed) {
        Random random = new Random(seed);
        PhysicsWorld world = new PhysicsWorld(material);
        for (int i = 0; i < count; i++) {
            add(
                    world,
                    Math.min(random.nextInt(6), random.nextInt(6)),
                    random.nextDouble(-3, 3),
                    3 + count / 30.0,
                    random.nextDouble(-3.5, 3.5));
            run(world, 25);
        }
        return world;
    }

    private static Ball add(PhysicsWorld world, int tier, double x, double y, double z) {
        Ball ball = new Ball(world.balls().size() + 1, 0, tier, x, y, z);
        world.add(ball);
        return ball;
    }

    private static void run(PhysicsWorld world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick(UNHEARD);
        }
    }

    private static void assertSound(PhysicsWorld world, double topSpeed) {
        assertThat(world.balls())
                .allMatch(ball -> Math.abs(ball.x()) + ball.radius() <= PoolDimensions.HALF_WIDTH + 1e-9)
                .allMatch(ball -> Math.abs(ball.z()) + ball.radius() <= PoolDimensions.HALF_DEPTH + 1e-9)
                .allMatch(ball -> ball.y() >= ball.radius())
                .allMatch(ball -> ball.speed() <= topSpeed + 1e-9);
    }

    private static double deepestOverlap(PhysicsWorld world) {
        double deepest = 0;
        for (Ball a : world.balls()) {
            for (Ball b : world.balls()) {
                if (a.id() < b.id()) {
                    deepest = Math.max(deepest, a.radius() + b.radius() - Math.hypot(a.distanceTo(b), a.y() - b.y()));
                }
            }
        }
        return deepest;
    }

    private static String hash(PhysicsWorld world) {
        StateHash hash = new StateHash();
        world.hashInto(hash);
        return hash.toString();
    }
}
