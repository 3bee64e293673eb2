package dev.gemfall.client.match;

import dev.gemfall.client.match.Scene.Part;
import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Timeline;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Plans the animation of an input from its events alone, and passes each event on at the moment that it shows. */
final class Choreographer {
    /** A pause in which the player sees why the board is about to be shuffled. */
    private static final double BEFORE_SHUFFLE = 0.45;

    /** Steps of a chain beyond this one play ever faster. */
    private static final double UNHURRIED_STEPS = 5;

    private final Theatre theatre;
    private final Timeline timeline;
    private final Relayout relayout;
    private final Falls falls;
    private final Consumer<MatchEvent> audience;

    /** When the events being planned begin, and when the last of all planned so far ends. */
    private double start;

    private double end;
    private double pace = 1;
    private List<Integer> match = List.of();

    Choreographer(Theatre theatre, Consumer<MatchEvent> audience) {
        this.theatre = theatre;
        this.audience = audience;
        timeline = theatre.timeline();
        relayout = new Relayout(theatre);
        falls = new Falls(theatre);
    }

    /** Whether gems are swapping, clearing or falling. Ornament may go on after that. */
    boolean isBusy() {
        return timeline.now() < end;
    }

    void plan(List<? extends Event> events) {
        end = Math.max(end, timeline.now());
        pace = 1;
        for (Event event : events) {
            plan((MatchEvent) event);
        }
    }

    /** Two pieces that will not swap: they go most of the way and slide back. */
    void planRefusedSwap(int from, int to) {
        start = Math.max(end, timeline.now());
        double time = theatre.look().swapTime();
        for (Actor actor : theatre.scene().movers(from)) {
            theatre.slide(start, time, actor, from, to);
            theatre.slide(start + time, time, actor, to, from);
        }
        for (Actor actor : theatre.scene().movers(to)) {
            theatre.slide(start, time, actor, to, from);
            theatre.slide(start + time, time, actor, from, to);
        }
        end = start + 2 * time;
    }

    /** Pieces that cannot move at all shake their heads. */
    void planRefusal(int cell) {
        theatre.scene().movers(cell).forEach(actor -> theatre.effects().wobble(timeline.now(), actor));
    }

    private void plan(MatchEvent event) {
        boolean partOfStep = event instanceof MatchEvent.Matched
                || event instanceof MatchEvent.Changed
                || event instanceof MatchEvent.Counted
                || event instanceof MatchEvent.Scored;
        if (!partOfStep) {
            start = end;
        }
        timeline.at(start, () -> audience.accept(event));
        if (event instanceof MatchEvent.Laid laid) {
            end = relayout.plan(laid.board(), start + (laid.why() == Laying.SHUFFLE ? BEFORE_SHUFFLE : 0));
        } else if (event instanceof MatchEvent.Swapped swap) {
            swap(swap.from(), swap.to());
        } else if (event instanceof MatchEvent.Stepped step) {
            pace = Math.min(1, UNHURRIED_STEPS / step.chain());
        } else if (event instanceof MatchEvent.Matched matched) {
            match = matched.cells();
        } else if (event instanceof MatchEvent.Changed change) {
            clear(change);
        } else if (event instanceof MatchEvent.Scored score) {
            int middle = match.get(match.size() / 2);
            theatre.effects()
                    .label(start, String.valueOf(score.points()), Scene.x(middle), Scene.y(middle), 0.44, "#fff6c9");
        } else if (event instanceof MatchEvent.Fell fall) {
            end = falls.plan(fall.drops(), start, theatre.look().fallTime() * pace);
        }
    }

    private void swap(int from, int to) {
        double time = theatre.look().swapTime();
        theatre.scene().movers(from).forEach(actor -> theatre.slide(start, time, actor, from, to));
        theatre.scene().movers(to).forEach(actor -> theatre.slide(start, time, actor, to, from));
        theatre.scene().exchange(from, to);
        end = start + time;
    }

    private void clear(MatchEvent.Changed change) {
        Part part = Objects.requireNonNull(theatre.scene().put(change.layer(), change.cell(), null));
        double time = theatre.look().clearTime() * pace;
        double x = Scene.x(change.cell());
        double y = Scene.y(change.cell());
        theatre.shrink(start, time, part.actor());
        theatre.effects().flare(start + time / 3, "sparkle", x, y, 1.2);
        theatre.effects().scatter(start + time / 2, part.actor().sprite, x, y, 4);
        end = Math.max(end, start + time);
    }
}
