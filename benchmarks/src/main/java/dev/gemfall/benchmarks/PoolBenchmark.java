package dev.gemfall.benchmarks;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.Material;
import dev.gemfall.rules.pool.physics.PhysicsWorld;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Ticks a second with 74 objects, of which one is thrown every half second. Nothing merges, so the pool stays full. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class PoolBenchmark {
    private static final int OBJECTS = 74;
    private static final int TICKS_BETWEEN_THROWS = 30;
    private static final Material MATERIAL = PoolConfig.DEFAULT.material();

    private final PhysicsWorld ours = new PhysicsWorld(MATERIAL);
    private final org.dyn4j.world.World<Body> theirs = new org.dyn4j.world.World<>();
    private final Rng rng = new Rng(1);
    private int tick;
    private int impacts;

    /** Both get the same radii at the same places: 48, 17, 6 and 3 objects of the first four tiers, on a grid. */
    public PoolBenchmark() {
        theirs.setGravity(0, 0);
        for (int i = 0; i < OBJECTS; i++) {
            int rank = i * 31 % OBJECTS;
            int tier = rank < 48 ? 0 : rank < 65 ? 1 : rank < 71 ? 2 : 3;
            int row = i / 8;
            double x = (i % 8 - 3.5) * 0.78;
            double z = (row - 4.5) * 0.75;
            ours.add(new Ball(i + 1, 0, tier, x, 0, z));
            addBody(Geometry.createCircle(PoolDimensions.radius(tier)), x, z, MassType.NORMAL);
        }
        for (int side = -1; side <= 1; side += 2) {
            addBody(Geometry.createRectangle(1, 10), side * (PoolDimensions.HALF_WIDTH + 0.5), 0, MassType.INFINITE);
            addBody(Geometry.createRectangle(10, 1), 0, side * (PoolDimensions.HALF_DEPTH + 0.5), MassType.INFINITE);
        }
    }

    @Benchmark
    public int dyn4j() {
        if (tick++ % TICKS_BETWEEN_THROWS == 0) {
            Body body = theirs.getBody(rng.below(OBJECTS));
            body.setAtRest(false);
            body.setLinearVelocity(Vector2.create(MATERIAL.topSpeed(), rng.below(628) / 100.0));
        }
        theirs.step(1);
        return theirs.getBodyCount();
    }

    /** A throw here is the hand pulling for a fifth of a second, which disturbs more than setting a velocity does. */
    @Benchmark
    public int pool() {
        int phase = tick++ % TICKS_BETWEEN_THROWS;
        if (phase == 0) {
            ours.hand().grab(ours.balls().get(rng.below(OBJECTS)));
            ours.hand().dragTo((rng.below(61) - 30) / 10.0, (rng.below(71) - 35) / 10.0);
        } else if (phase == 12) {
            ours.hand().release();
        }
        ours.tick((faster, slower, speed) -> impacts++);
        return impacts;
    }

    private void addBody(Convex shape, double x, double y, MassType mass) {
        Body body = new Body();
        body.addFixture(shape).setRestitution(MATERIAL.bounciness());
        body.setMass(mass);
        body.setLinearDamping(1);
        body.setAngularDamping(1);
        body.translate(x, y);
        theirs.addBody(body);
    }
}
