package dev.gemfall.rules.pool;

import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PhysicsWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Notes the twins that meet during a tick, and merges them at its end, each object at most once. */
final class TwinMerger implements PhysicsWorld.Impacts {
    /** Twins that meet slower than this are only rolling about, and nobody meant them to merge. */
    private static final double NOTICEABLE_SPEED = 1;

    private static final double HOP = 2.5;

    private record Meeting(Ball thrown, Ball hit, double speed) {}

    private final PlayablePoolLevel rules;
    private final List<Meeting> meetings = new ArrayList<>();

    private int count;

    /** {@code count} is that of the merges so far. */
    TwinMerger(PlayablePoolLevel rules, int count) {
        this.rules = rules;
        this.count = count;
    }

    int count() {
        return count;
    }

    @Override
    public void met(Ball faster, Ball slower, double speed) {
        if (faster.isTwinOf(slower)
                && speed > Math.min(NOTICEABLE_SPEED, rules.config().mergeSpeed())) {
            meetings.add(new Meeting(faster, slower, speed));
        }
    }

    /** Gives the gold that the merges earn. */
    int settle(PhysicsWorld world, int tick, IntSupplier newId, List<? super PoolEvent> events) {
        int gold = 0;
        for (int i = 0; i < meetings.size(); i++) {
            Meeting meeting = meetings.get(i);
            if (meeting.speed() > rules.config().mergeSpeed() && bothRemain(meeting, world)) {
                PoolEvent.Merged merged = merge(meeting, world, tick, newId);
                gold += merged.gold();
                count++;
                events.add(merged);
            }
        }
        for (int i = 0; i < meetings.size(); i++) {
            Meeting meeting = meetings.get(i);
            if (bothRemain(meeting, world)) {
                events.add(new PoolEvent.Bounced(
                        tick,
                        meeting.thrown().id(),
                        meeting.hit().id(),
                        meeting.hit().position()));
            }
        }
        meetings.clear();
        return gold;
    }

    /** The new object takes the place of the one that was hit, where there is most room for it. */
    private PoolEvent.Merged merge(Meeting meeting, PhysicsWorld world, int tick, IntSupplier newId) {
        Ball hit = meeting.hit();
        world.remove(meeting.thrown());
        world.remove(hit);
        PoolConfig.Gold gold = rules.config().gold();
        Integer into = null;
        if (hit.tier() < rules.level().lastTier()) {
            into = newId.getAsInt();
            world.add(new Ball(into, hit.set(), hit.tier() + 1, hit.x(), hit.y(), hit.z()).moving(0, HOP, 0));
        }
        return new PoolEvent.Merged(
                tick,
                meeting.thrown().id(),
                hit.id(),
                hit.tier(),
                into,
                hit.position(),
                into == null ? gold.perFinalMerge() : gold.perMerge());
    }

    private static boolean bothRemain(Meeting meeting, PhysicsWorld world) {
        return world.balls().contains(meeting.thrown()) && world.balls().contains(meeting.hit());
    }
}
