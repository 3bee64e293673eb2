package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PhysicsWorld;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import java.util.List;
import java.util.function.IntSupplier;

/** A pool as time passes over it: drops, movement, merges, and the result. It knows nothing of inputs. */
public final class PoolState {
    private static final double DROP_HEIGHT = 3.2;
    /** Extra time cannot make a game longer than this. */
    private static final int LAST_TICK = 2 * PoolLevel.MOST_SECONDS * Input.TICKS_PER_SECOND;

    private final PlayablePoolLevel rules;
    private final Rng rng = new Rng(0);
    /** Never changed, so copies share it. */
    private final List<DropChooser.Drop> drops;

    private final PhysicsWorld world;
    private final DropTimer timer;
    private final TwinMerger merges;
    private int dropped;
    private int lastId;
    private int tick;
    private int deadline;
    private int mergeGold;
    private Status status = Status.PLAYING;

    PoolState(PlayablePoolLevel rules, int seed, List<? super PoolEvent> events) {
        this.rules = rules;
        rng.reseed(seed);
        drops = DropChooser.of(rules.level(), rules.sets().size(), rng);
        world = new PhysicsWorld(rules.config().material());
        timer = new DropTimer(rules.config().timer());
        merges = new TwinMerger(rules, 0);
        deadline =
                (rules.level().isTimed() ? rules.level().seconds() : PoolLevel.MOST_SECONDS) * Input.TICKS_PER_SECOND;
        drop(events);
    }

    PoolState(PoolState other) {
        rules = other.rules;
        rng.restore(other.rng.state());
        drops = other.drops;
        world = other.world.copy();
        timer = other.timer.copy();
        merges = new TwinMerger(rules, other.merges());
        dropped = other.dropped;
        lastId = other.lastId;
        tick = other.tick;
        deadline = other.deadline;
        mergeGold = other.mergeGold;
        status = other.status;
    }

    public PlayablePoolLevel rules() {
        return rules;
    }

    public PhysicsWorld world() {
        return world;
    }

    public DropTimer timer() {
        return timer;
    }

    /** How many ticks have been simulated. */
    public int tick() {
        return tick;
    }

    /** The tick at which an unfinished game is lost, or ends if it has no time limit. */
    public int deadline() {
        return deadline;
    }

    public int toDrop() {
        return drops.size() - dropped;
    }

    public Status status() {
        return status;
    }

    int merges() {
        return merges.count();
    }

    public int mergeGold() {
        return mergeGold;
    }

    /** Whole seconds; none without a time limit. */
    public int secondsLeft() {
        return rules.level().isTimed() ? (deadline - tick) / Input.TICKS_PER_SECOND : 0;
    }

    public int timeBonus() {
        return status == Status.WON ? secondsLeft() * rules.config().gold().perSecondLeft() : 0;
    }

    /** The stars that a win at this tick gives. Extra time earns none. */
    public int starsInReach() {
        int left = (rules.level().seconds() * Input.TICKS_PER_SECOND - tick) / Input.TICKS_PER_SECOND;
        if (!rules.level().isTimed() || left >= rules.secondsLeftFor(3)) {
            return 3;
        }
        return left >= rules.secondsLeftFor(2) ? 2 : 1;
    }

    public boolean canReopen() {
        return status == Status.LOST && deadline + PoolInput.Extra.SECONDS * Input.TICKS_PER_SECOND <= LAST_TICK;
    }

    /** Stops early at the tick that decides the game. */
    void advanceTo(int laterTick, List<? super PoolEvent> events) {
        IntSupplier newId = () -> ++lastId;
        while (tick < laterTick && status == Status.PLAYING) {
            tick++;
            world.tick(merges);
            mergeGold += merges.settle(world, tick, newId, events);
            if (toDrop() > 0 && timer.tick()) {
                drop(events);
            }
            if (toDrop() == 0 && world.balls().isEmpty()) {
                finish(Status.WON, events);
            } else if (tick == deadline) {
                finish(rules.level().isTimed() ? Status.LOST : Status.ENDED, events);
            }
        }
    }

    void reopen() {
        deadline += PoolInput.Extra.SECONDS * Input.TICKS_PER_SECOND;
        status = Status.PLAYING;
    }

    void hashInto(StateHash hash) {
        hash.add(rng.state())
                .add(dropped)
                .add(lastId)
                .add(tick)
                .add(deadline)
                .add(mergeGold)
                .add(status == Status.PLAYING ? 0 : 1);
        timer.hashInto(hash);
        world.hashInto(hash);
    }

    private void finish(Status result, List<? super PoolEvent> events) {
        status = result;
        world.hand().release();
        events.add(new PoolEvent.Finished(tick, result, timeBonus()));
    }

    private void drop(List<? super PoolEvent> events) {
        DropChooser.Drop next = drops.get(dropped++);
        double radius = PoolDimensions.radius(next.tier());
        double x = somewhereWithin(PoolDimensions.HALF_WIDTH - 2 * radius);
        double z = somewhereWithin(PoolDimensions.HALF_DEPTH - 2 * radius);
        double y = DROP_HEIGHT;
        for (Ball other : world.balls()) {
            double reach = radius + other.radius();
            if (Math.abs(other.x() - x) < reach && Math.abs(other.z() - z) < reach) {
                y = Math.max(y, other.y() + reach);
            }
        }
        Ball ball = new Ball(++lastId, next.set(), next.tier(), x, y, z);
        world.add(ball);
        events.add(new PoolEvent.Dropped(
                tick, ball.id(), rules.sets().get(ball.set()).type(), ball.tier(), ball.position()));
    }

    private double somewhereWithin(double limit) {
        return (rng.below(2001) - 1000) * limit / 1000;
    }
}
