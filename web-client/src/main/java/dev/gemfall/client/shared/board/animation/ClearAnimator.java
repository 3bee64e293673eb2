package dev.gemfall.client.shared.board.animation;

import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreX;
import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreY;

import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;

/**
 * Times what happens between two falls. The rules resolve it all at once; here each thing changes when the effect that
 * hits it gets there, and a bonus fires when it has been hit.
 */
final class ClearAnimator {
    private static final double FUSE = 0.05;

    /** Between bonuses that are lit together, and between gems that turn into bonuses. It shrinks as they mount up. */
    private static final double STAGGER = 0.08;

    private final AnimationContext context;
    private final PieceChangeAnimator changes;
    private final BlastEffects blasts;

    /** By cell, when the last change planned for it begins, and when its piece was taken. */
    private final Map<Integer, Double> changedAt = new HashMap<>();

    private final Map<Integer, Double> takenAt = new HashMap<>();

    /** When the match or blast in hand reaches each cell. */
    private IntToDoubleFunction reaches = cell -> 0;

    private int focus;
    private int gatherAt = Cell.NONE;
    private double start;
    private double end;
    private double clearTime;
    private double lastBlast;
    private double nextInTurn;
    private int turns;

    /** When the flyer that the next blast is waiting for lands; negative if there is none. */
    private double landing = -1;

    ClearAnimator(AnimationContext context) {
        this.context = context;
        changes = new PieceChangeAnimator(context, context.effects());
        blasts = new BlastEffects(context.effects(), context.level().grid());
    }

    void begin(double time, double pace) {
        start = time;
        end = time;
        nextInTurn = time;
        turns = 0;
        clearTime = context.look().clearTime() * pace;
        reaches = cell -> time;
        focus = Cell.NONE;
        gatherAt = Cell.NONE;
        changedAt.clear();
        takenAt.clear();
    }

    /** Keeps the rest of this clearing from being planned for a time that has passed. */
    void holdUntil(double time) {
        start = Math.max(start, time);
        end = Math.max(end, time);
        lastBlast = Math.max(lastBlast, time);
        nextInTurn = Math.max(nextInTurn, time);
        IntToDoubleFunction planned = reaches;
        reaches = cell -> Math.max(time, planned.applyAsDouble(cell));
        takenAt.replaceAll((cell, taken) -> Math.max(taken, time));
    }

    double end() {
        return end;
    }

    /** Gives the time at which the event shows, or nothing if it is not one of a clearing. */
    OptionalDouble plan(MatchEvent event) {
        double time;
        if (event instanceof MatchEvent.Matched match) {
            time = match(match);
        } else if (event instanceof MatchEvent.Blasted blast) {
            time = blast(blast);
        } else if (event instanceof MatchEvent.Flew flight) {
            time = lastBlast;
            blasts.flight(flight, time);
            landing = time + BlastEffects.FLIGHT;
        } else if (event instanceof MatchEvent.Changed change) {
            time = change(change);
        } else if (event instanceof MatchEvent.Counted counted) {
            time = count(counted);
        } else if (event instanceof MatchEvent.Scored score) {
            time = label(
                    focus, String.valueOf(score.points()), 0.44, context.skin().colour("label"));
        } else if (event instanceof MatchEvent.Granted grant) {
            time = label(grant.cell(), "+" + grant.amount(), 0.8, context.skin().colour("green-light"));
        } else {
            return OptionalDouble.empty();
        }
        end = Math.max(end, time);
        return OptionalDouble.of(time);
    }

    private double match(MatchEvent.Matched match) {
        focus = match.cells().get(match.cells().size() / 2);
        gatherAt = match.birthplace();
        return start;
    }

    private double blast(MatchEvent.Blasted blast) {
        Double hit = takenAt.get(blast.origin());
        double time = landing >= 0 ? landing : hit != null ? hit + FUSE : takeTurn();
        if (landing < 0) {
            lastBlast = time;
        }
        landing = -1;
        IntToDoubleFunction delay = blasts.plan(blast, time);
        reaches = cell -> time + delay.applyAsDouble(cell);
        focus = blast.origin();
        gatherAt = Cell.NONE;
        return time;
    }

    private double change(MatchEvent.Changed change) {
        int cell = change.cell();
        int was = change.was().thing();
        int now = change.now().thing();
        double time = timeAt(cell);
        if (PackedThing.isBonus(now) && was == PackedThing.NONE) {
            time = Math.max(start + clearTime * 0.7, changedAt.getOrDefault(cell, start));
        } else if (PackedThing.isBonus(now)) {
            time = Math.max(time, takeTurn() + 0.18);
            if (focus != Cell.NONE) {
                blasts.spark(time, focus, cell);
            }
        } else if (change.layer() == CellLayer.MAIL) {
            // Mail goes when the last thing over it has gone.
            time = end;
        }
        changedAt.put(cell, time);
        if (change.layer() == CellLayer.PIECE && now == PackedThing.NONE) {
            takenAt.put(cell, time);
        }
        changes.plan(change, time, clearTime, gatherAt);
        end = Math.max(end, time + clearTime);
        return time;
    }

    /** A thing that gives without changing still shows that it was hit. */
    private double count(MatchEvent.Counted counted) {
        double time = timeAt(counted.cell());
        if (!changedAt.containsKey(counted.cell())) {
            context.scene()
                    .movers(counted.cell())
                    .forEach(sprite -> context.effects().wobble(time, sprite));
        }
        return time;
    }

    private double label(int cell, String text, double size, String colour) {
        if (cell == Cell.NONE) {
            return start;
        }
        context.effects().label(timeAt(cell), text, centreX(cell), centreY(cell), size, colour);
        return timeAt(cell);
    }

    private double timeAt(int cell) {
        return Math.max(reaches.applyAsDouble(cell), changedAt.getOrDefault(cell, start));
    }

    private double takeTurn() {
        double time = nextInTurn;
        nextInTurn += STAGGER / (1 + turns++ / 12.0);
        return time;
    }
}
