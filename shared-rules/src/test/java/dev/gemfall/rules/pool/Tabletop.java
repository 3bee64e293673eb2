package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PhysicsWorld;
import dev.gemfall.rules.testing.Pools;
import java.util.ArrayList;
import java.util.List;

/** A pool game in which a test places the objects itself, with the timer too slow to add any. */
final class Tabletop {
    final PoolGame game;
    final List<Event> events = new ArrayList<>();
    private int lastId = 100;

    /** {@code config} is the keys of a game config, without braces. */
    Tabletop(String config) {
        game = Pools.start(
                "{maxObjectLevel: 2, maxProducedObjectCount: 4}", "{timerCountdownTime: 600, " + config + "}", 2, 1);
        world().remove(world().balls().get(0));
    }

    Tabletop() {
        this("objectsMass: 5");
    }

    PhysicsWorld world() {
        return game.position().world();
    }

    Ball place(int set, int tier, double x, double z) {
        return roll(set, tier, x, z, 0, 0);
    }

    Ball roll(int set, int tier, double x, double z, double vx, double vz) {
        Ball ball = new Ball(++lastId, set, tier, x, 0, z).moving(vx, 0, vz);
        world().add(ball);
        return ball;
    }

    void pass(int ticks) {
        game.play(new PoolInput.Wait(now() + ticks), events);
    }

    /** Grabs an object and moves the pointer along z at a steady speed, without letting go. */
    void pull(Ball ball, double speed, double distance) {
        double x = ball.x();
        double z = ball.z();
        game.play(new PoolInput.Grab(ball.id(), now()), events);
        for (double gone = 0; gone < distance; ) {
            gone = Math.min(distance, gone + Math.abs(speed) * 4 / 60);
            game.play(PoolInput.Drag.towards(x, z + Math.signum(speed) * gone, now()), events);
            pass(4);
        }
    }

    void release() {
        game.play(new PoolInput.Release(now()), events);
    }

    List<Integer> tiers() {
        return world().balls().stream().map(Ball::tier).toList();
    }

    private int now() {
        return game.position().tick();
    }
}
