package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Refusal.Reason;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.GrabbingHand;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game in the pool: says when each input may come, and simulates up to it. */
public final class PoolGame implements Game {
    /** Far more than a hand can do, and few enough that inputs cost time. */
    private static final int MOST_INPUTS_IN_A_TICK = 16;

    private PoolState state;
    /** The tick of the grab that has not been released yet, if there is one. */
    private int grabbedAt = Input.NO_TICK;

    private int nextDragAt;
    private int lastInputAt;
    private int inputsInTick;

    PoolGame(PoolState state) {
        this.state = state;
    }

    /** The state as it is now. Ask again after each input. */
    public PoolState position() {
        return state;
    }

    /** Whether a grab has not been released, even if its object has merged since. */
    public boolean isGrabbing() {
        return grabbedAt != Input.NO_TICK;
    }

    /** Only while {@link #isGrabbing}. */
    public int grabbedAt() {
        return grabbedAt;
    }

    /** The earliest tick of the next drag. */
    public int nextDragAt() {
        return Math.max(nextDragAt, state.tick());
    }

    /** Lets time pass without an input, as a view does between two. The next input finds the same either way. */
    public void advanceTo(int tick, List<? super PoolEvent> events) {
        state.advanceTo(tick, events);
    }

    @Override
    public void passTime(int tick, List<Event> events) {
        advanceTo(tick, events);
    }

    @Override
    public String mode() {
        return PoolLevel.MODE;
    }

    @Override
    public PoolInput readInput(@Nullable Object tree) {
        return PoolInputReader.read(tree);
    }

    @Override
    public void play(Input input) {
        play(input, new ArrayList<>());
    }

    /** An input that comes after the tick which decides the game is taken, and does nothing but lead there. */
    @Override
    public void play(Input input, List<Event> events) {
        if (input instanceof PoolInput.Unrank) {
            return;
        }
        admit(input);
        if (input instanceof PoolInput.Grab grab) {
            grab(grab, events);
        } else if (input instanceof PoolInput.Extra) {
            state.reopen();
            grabbedAt = Input.NO_TICK;
            state.advanceTo(input.tick(), events);
        } else {
            state.advanceTo(input.tick(), events);
            obey(input);
        }
        inputsInTick = input.tick() == lastInputAt ? inputsInTick + 1 : 1;
        lastInputAt = input.tick();
    }

    @Override
    public int ticksToSimulate(Input input) {
        int deadline = state.deadline() + PoolInput.Extra.SECONDS * Input.TICKS_PER_SECOND;
        return Math.max(0, Math.min(input.tick(), deadline) - state.tick());
    }

    /** Refuses all that can be refused without simulating. */
    private void admit(Input input) {
        if (!(input instanceof PoolInput)) {
            throw new Refusal(Reason.MALFORMED_INPUT, "That input belongs to another game.");
        }
        if (input instanceof PoolInput.Extra && !status().isFinal()) {
            if (!state.canReopen()) {
                throw new Refusal(Reason.NO_EFFECT, "Extra time is for a game that is lost, and under two hours old.");
            }
        } else if (status() != Status.PLAYING) {
            throw new Refusal(Reason.GAME_OVER, "The game is over: it is " + status().word() + ".");
        }
        if (input.tick() < state.tick()) {
            throw new Refusal(
                    Reason.TICK_BACKWARDS, "Tick " + input.tick() + " is before the game's, " + state.tick() + ".");
        }
        if (input.tick() == lastInputAt && inputsInTick == MOST_INPUTS_IN_A_TICK) {
            throw new Refusal(Reason.TOO_SOON, "A tick takes at most " + MOST_INPUTS_IN_A_TICK + " inputs.");
        }
        if (!isGrabbing() && (input instanceof PoolInput.Drag || input instanceof PoolInput.Release)) {
            throw new Refusal(Reason.NOTHING_HELD, "Grab an object first.");
        }
        if (input instanceof PoolInput.Drag drag) {
            admitDrag(drag);
        }
    }

    private void admitDrag(PoolInput.Drag drag) {
        int x = PoolDimensions.thousandths(PoolDimensions.HALF_WIDTH);
        int z = PoolDimensions.thousandths(PoolDimensions.HALF_DEPTH);
        if (drag.x() < -x || drag.x() > x || drag.z() < -z || drag.z() > z) {
            throw new Refusal(
                    Reason.OUTSIDE_POOL, "The floor reaches from [-" + x + ", -" + z + "] to [" + x + ", " + z + "].");
        }
        if (drag.tick() < nextDragAt) {
            throw new Refusal(
                    Reason.TOO_SOON,
                    "One drag in " + GrabbingHand.TICKS_PER_DRAG + " ticks: the next may come at tick " + nextDragAt
                            + ".");
        }
    }

    /** Whether the object will be there shows only by simulating, so that is done on a copy. */
    private void grab(PoolInput.Grab grab, List<Event> events) {
        PoolState then = grab.tick() == state.tick() ? state : new PoolState(state);
        List<Event> meanwhile = new ArrayList<>();
        then.advanceTo(grab.tick(), meanwhile);
        if (then.status() == Status.PLAYING) {
            Ball ball = then.world().find(grab.object());
            if (ball == null) {
                throw new Refusal(
                        Reason.NO_SUCH_OBJECT,
                        "Object " + grab.object() + " is not in the pool at tick " + grab.tick() + ".");
            }
            then.world().hand().grab(ball);
            grabbedAt = grab.tick();
        }
        state = then;
        events.addAll(meanwhile);
    }

    private void obey(Input input) {
        if (status() != Status.PLAYING) {
            return;
        }
        if (input instanceof PoolInput.Drag drag) {
            state.world()
                    .hand()
                    .dragTo(
                            (double) drag.x() / PoolDimensions.THOUSANDTHS,
                            (double) drag.z() / PoolDimensions.THOUSANDTHS);
            nextDragAt = drag.tick() + GrabbingHand.TICKS_PER_DRAG;
        } else if (input instanceof PoolInput.Release) {
            state.world().hand().release();
            grabbedAt = Input.NO_TICK;
        } else if (input instanceof PoolInput.Hurry) {
            state.timer().hurry();
        }
    }

    @Override
    public boolean isTimed() {
        return state.rules().isTimed();
    }

    @Override
    public PoolGame copy() {
        PoolGame copy = new PoolGame(new PoolState(state));
        copy.grabbedAt = grabbedAt;
        copy.nextDragAt = nextDragAt;
        copy.lastInputAt = lastInputAt;
        copy.inputsInTick = inputsInTick;
        return copy;
    }

    @Override
    public Status status() {
        return state.status();
    }

    @Override
    public int score() {
        return coins();
    }

    @Override
    public int stars() {
        return status() == Status.WON ? state.starsInReach() : 0;
    }

    @Override
    public int coins() {
        return state.mergeGold() + state.timeBonus();
    }

    @Override
    public GameResult result() {
        return new GameResult(
                status(), score(), stars(), coins(), Collections.singletonMap(GameResult.MERGES, state.merges()));
    }

    @Override
    public String hash() {
        StateHash hash = new StateHash().add(isGrabbing() ? 1 : 0).add(nextDragAt());
        state.hashInto(hash);
        return hash.toString();
    }

    @Override
    public Map<String, Object> state() {
        return PoolStateWriter.write(this);
    }
}
