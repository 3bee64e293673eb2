package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PhysicsWorld;
import dev.gemfall.rules.testing.Pools;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A player at a pool without a screen: the game's clock, the pointer and the keys, and a log of what is sent. */
final class Seat implements PoolTickLoop.Listener {
    final PoolGame game;
    final PoolTickLoop play;
    final SwipeGesture swipe;
    final KeyboardAiming aiming;
    final List<Map<String, Object>> sent = new ArrayList<>();
    final List<PoolEvent> events = new ArrayList<>();
    private final MissedThrowDetector nearMisses = new MissedThrowDetector();
    int remarks;
    Runnable eachTick = () -> {};
    PoolLayout layout = PoolLayout.fit(356, 420);

    Seat(PoolGame game) {
        this.game = game;
        play = new PoolTickLoop(game, this);
        swipe = new SwipeGesture(play);
        aiming = new KeyboardAiming(play);
    }

    /** With two twins at rest, and no more to come for ten minutes. */
    static Seat withTwins(double x, double z, double otherX, double otherZ) {
        return withTwins("objectsMass: 5", x, z, otherX, otherZ);
    }

    static Seat withTwins(String config, double x, double z, double otherX, double otherZ) {
        Seat seat = new Seat(Pools.start(
                "{maxObjectLevel: 2}", "{timerCountdownTime: 600, timerSpeedFactorMax: 100, " + config + "}", 1, 1));
        PhysicsWorld world = seat.game.position().world();
        world.remove(world.balls().get(0));
        world.add(new Ball(101, 0, 0, x, 0, z));
        world.add(new Ball(102, 0, 0, otherX, 0, otherZ));
        return seat;
    }

    double now() {
        return game.position().tick() / 60.0;
    }

    Ball ball(int id) {
        return game.position().world().find(id);
    }

    long merges() {
        return events.stream().filter(PoolEvent.Merged.class::isInstance).count();
    }

    /** In CSS pixels. */
    double[] onScreen(Ball ball) {
        Rectangle box = layout.around(ball.x(), PoolLayout.stageY(ball.y(), ball.z()), 0, 0);
        return new double[] {box.x(), box.y()};
    }

    /** A stroke of the finger from an object, in pixels, with a move each frame; then two seconds pass. */
    void stroke(Ball from, double right, double down, int frames) {
        double[] at = onScreen(from);
        swipe.press(now(), layout.toStageX(at[0]), layout.toStageY(at[1]));
        for (int frame = 1; frame <= frames; frame++) {
            play.advance(1 / 60.0);
            swipe.move(
                    now(),
                    layout.toStageX(at[0] + right * frame / frames),
                    layout.toStageY(at[1] + down * frame / frames));
        }
        swipe.lift(now());
        play.advance(2);
    }

    @Override
    public void beforeTick() {
        eachTick.run();
        swipe.beforeTick();
        aiming.beforeTick();
    }

    @Override
    public void afterTick(List<PoolEvent> happened) {
        events.addAll(happened);
        remarks += nearMisses.after(game.position(), happened, swipe.isFollowingThrough()) == null ? 0 : 1;
    }

    @Override
    public void played(PoolInput input) {
        sent.add(input.toTree());
    }
}
