package dev.gemfall.client.shared.board.animation;

import dev.gemfall.client.shared.animation.Timeline;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.LevelPresentation;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plans the animation of an input from its events alone, and passes each event on at the moment that it shows. */
public final class Choreographer {
    /** A pause in which the player sees why the board is about to be shuffled, or that the finale begins. */
    private static final double BREATH = 0.45;

    private static final double FINALE_PACE = 0.7;

    private final AnimationContext context;
    private final Timeline timeline;
    private final ShuffleAnimator relayout;
    private final FallAnimator falls;
    private final ClearAnimator clearing;
    private final Consumer<MatchEvent> listener;

    /** When the last of all that has been planned ends. */
    private double end;

    private double pace = 1;
    private boolean inFinale;
    /** The {@link Move} whose pieces have changed places ahead of the rules. */
    private @Nullable Integer leaning;

    public Choreographer(AnimationContext context, Consumer<MatchEvent> listener) {
        this.context = context;
        this.listener = listener;
        timeline = context.timeline();
        relayout = new ShuffleAnimator(context);
        falls = new FallAnimator(context);
        clearing = new ClearAnimator(context);
    }

    /** Whether gems are swapping, clearing or falling. Ornament may go on after that. */
    public boolean isBusy() {
        return timeline.now() < end;
    }

    /** Jumps to the end of all that has been planned. */
    public void skip() {
        timeline.advance(Math.max(0, end - timeline.now()) + 1);
    }

    public void plan(List<? extends Event> events) {
        boolean leanedRight = leaning != null
                && !events.isEmpty()
                && events.get(0) instanceof MatchEvent.Swapped swap
                && leaning == Move.of(swap.from(), swap.to());
        if (!leanedRight) {
            slideBack();
        }
        end = Math.max(end, timeline.now());
        pace = 1;
        inFinale = false;
        clearing.begin(end, pace);
        append(events);
    }

    /** Goes on with more events of the input that was planned last, from now if all before them have been shown. */
    public void resume(List<? extends Event> events) {
        end = Math.max(end, timeline.now());
        clearing.holdUntil(timeline.now());
        append(events);
    }

    private void append(List<? extends Event> events) {
        for (Event each : events) {
            MatchEvent event = (MatchEvent) each;
            OptionalDouble duringClearing = clearing.plan(event);
            end = Math.max(end, clearing.end());
            timeline.at(duringClearing.orElse(end), () -> listener.accept(event));
            if (!duringClearing.isPresent()) {
                end = planAlone(event, end);
                clearing.begin(end, pace);
            }
        }
    }

    /** Starts a swap that the rules have yet to take. Its events go on from there, and any others slide it back. */
    public void lean(int from, int to) {
        slideBack();
        end = swap(from, to, Math.max(end, timeline.now()));
        leaning = Move.of(from, to);
    }

    public void slideBack() {
        if (leaning != null) {
            end = swap(Move.to(leaning), Move.from(leaning), Math.max(end, timeline.now()));
            leaning = null;
        }
    }

    /** Two pieces that will not swap: they change places and slide back. */
    public void planRefusedSwap(int from, int to) {
        lean(from, to);
        slideBack();
    }

    /** Pieces that cannot move at all shake their heads. */
    public void planRefusal(int cell) {
        context.scene().movers(cell).forEach(sprite -> context.effects().wobble(timeline.now(), sprite));
    }

    /** Plans an event that waits for all before it, and gives its end. */
    private double planAlone(MatchEvent event, double start) {
        if (event instanceof MatchEvent.Laid laid) {
            return relayout.plan(laid.board(), start + (laid.why() == Laying.SHUFFLE ? BREATH : 0));
        }
        if (event instanceof MatchEvent.Swapped swap) {
            boolean done = leaning != null;
            leaning = null;
            return done ? start : swap(swap.from(), swap.to(), start);
        }
        if (event instanceof MatchEvent.Fell fall) {
            return falls.plan(fall.drops(), start, context.look().fallTime() * pace);
        }
        if (event instanceof MatchEvent.Finale finale) {
            inFinale = true;
            return start + (finale.rockets() > 0 ? BREATH : 0);
        }
        if (event instanceof MatchEvent.Stepped step) {
            pace = LevelPresentation.paceOf(step.chain()) * (inFinale ? FINALE_PACE : 1);
        }
        return start;
    }

    private double swap(int from, int to, double start) {
        double time = context.look().swapTime();
        context.scene().movers(from).forEach(sprite -> context.slide(start, time, sprite, from, to));
        context.scene().movers(to).forEach(sprite -> context.slide(start, time, sprite, to, from));
        context.scene().exchange(from, to);
        return start + time;
    }
}
