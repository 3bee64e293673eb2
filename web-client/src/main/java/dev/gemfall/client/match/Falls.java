package dev.gemfall.client.match;

import dev.gemfall.client.match.Scene.Part;
import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Ease;
import dev.gemfall.rules.match.event.MatchEvent.Drop;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Layer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Animates a fall. All pieces share one accelerating clock of beats, so none overtakes another. */
final class Falls {
    /** After so many beats a fall gets no faster. */
    private static final double TOP_SPEED_BEATS = 9;

    private final Theatre theatre;

    Falls(Theatre theatre) {
        this.theatre = theatre;
    }

    /** Gives the time at which the last piece lands. */
    double plan(List<Drop> drops, double start, double fallTime) {
        List<Part> parts = new ArrayList<>();
        for (Drop drop : drops) {
            parts.add(
                    drop.from() == Cell.NONE
                            ? Scene.cast(drop.piece().thing(), drop.path().get(0))
                            : Objects.requireNonNull(theatre.scene().put(Layer.PIECE, drop.from(), null)));
        }
        double end = start;
        for (int i = 0; i < drops.size(); i++) {
            theatre.scene().put(Layer.PIECE, drops.get(i).to(), parts.get(i));
            end = Math.max(end, plan(drops.get(i), parts.get(i).actor(), start, fallTime));
        }
        return end;
    }

    private double plan(Drop drop, Actor actor, double start, double fallTime) {
        double leaves = timeOf(drop.beat());
        double lands = timeOf(drop.beat() + drop.path().size());
        if (drop.from() == Cell.NONE) {
            theatre.timeline()
                    .at(start + leaves * fallTime, () -> theatre.stage().add(actor));
        }
        theatre.timeline()
                .over(
                        start + leaves * fallTime,
                        (lands - leaves) * fallTime,
                        progress -> place(
                                actor,
                                drop,
                                progress == 1
                                        ? drop.path().size()
                                        : beatAt(Ease.between(leaves, lands, progress)) - drop.beat()));
        theatre.effects().squash(start + lands * fallTime, actor);
        return start + lands * fallTime;
    }

    private static void place(Actor actor, Drop drop, double steps) {
        int step = Math.max(0, Math.min(drop.path().size() - 1, (int) steps));
        int from = step == 0 ? drop.from() : drop.path().get(step - 1);
        int to = drop.path().get(step);
        double progress = steps - step;
        if (from == Cell.NONE) {
            actor.moveTo(Scene.x(to), Scene.y(to) - 1 + progress);
        } else {
            actor.moveTo(
                    Ease.between(Scene.x(from), Scene.x(to), progress),
                    Ease.between(Scene.y(from), Scene.y(to), progress));
        }
        actor.top = from == Cell.NONE && progress < 1 ? Cell.row(to) : Double.NEGATIVE_INFINITY;
    }

    /** In multiples of {@code fallTime}: the square root of the cells fallen, up to top speed. */
    private static double timeOf(double beats) {
        double knee = Math.sqrt(TOP_SPEED_BEATS);
        return beats <= TOP_SPEED_BEATS ? Math.sqrt(beats) : knee + (beats - TOP_SPEED_BEATS) / (2 * knee);
    }

    private static double beatAt(double time) {
        double knee = Math.sqrt(TOP_SPEED_BEATS);
        return time <= knee ? time * time : TOP_SPEED_BEATS + (time - knee) * 2 * knee;
    }
}
