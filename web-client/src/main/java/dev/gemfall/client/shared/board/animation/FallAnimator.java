package dev.gemfall.client.shared.board.animation;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.Timeline;
import dev.gemfall.client.shared.board.animation.BoardSpriteTracker.Part;
import dev.gemfall.rules.match.event.MatchEvent.Drop;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.CellLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Animates a fall. All pieces share one accelerating clock of beats, so none overtakes another. */
public record FallAnimator(AnimationContext context) {
    /** After so many beats a fall gets no faster. */
    private static final double TOP_SPEED_BEATS = 9;

    private record Falling(Drop drop, CellLayer layer, Part part) {}

    /** Whether a step of a fall goes through a teleport. */
    public static boolean teleports(Grid grid, int from, int to) {
        return from != Cell.NONE
                && from != to
                && (grid.isExit(to)
                        || Math.abs(Cell.column(to) - Cell.column(from)) > 1
                        || Cell.row(to) <= Cell.row(from));
    }

    /** Gives the time at which the last piece lands. */
    double plan(List<Drop> drops, double start, double fallTime) {
        List<Falling> lifted = new ArrayList<>();
        for (Drop drop : drops) {
            for (CellLayer layer : BoardSpriteTracker.MOVING_LAYERS) {
                int thing = (layer == CellLayer.PIECE ? drop.piece() : drop.label()).thing();
                if (BoardSpriteTracker.isShown(thing)) {
                    Part part = drop.from() == Cell.NONE
                            ? BoardSpriteTracker.newPart(thing, drop.to())
                            : context.scene().put(layer, drop.from(), null);
                    lifted.add(new Falling(drop, layer, Objects.requireNonNull(part)));
                }
            }
        }
        double end = start;
        for (Falling falling : lifted) {
            context.scene().put(falling.layer(), falling.drop().to(), falling.part());
            end = Math.max(end, plan(falling.drop(), falling.part().sprite(), start, fallTime));
        }
        return end;
    }

    private double plan(Drop drop, Sprite sprite, double start, double fallTime) {
        double leaves = timeOf(drop.beat());
        double lands = timeOf(drop.beat() + drop.path().size());
        Timeline timeline = context.timeline();
        if (drop.from() == Cell.NONE) {
            timeline.at(start + leaves * fallTime, () -> context.spriteLayer().add(sprite));
        }
        timeline.over(start + leaves * fallTime, (lands - leaves) * fallTime, progress -> {
            double steps = beatAt(Easing.between(leaves, lands, progress)) - drop.beat();
            place(sprite, drop, progress == 1 ? drop.path().size() : steps);
        });
        context.effects().squash(start + lands * fallTime, sprite);
        return start + lands * fallTime;
    }

    private void place(Sprite sprite, Drop drop, double steps) {
        int step = Math.max(0, Math.min(drop.path().size() - 1, (int) steps));
        int from = step == 0 ? drop.from() : drop.path().get(step - 1);
        int to = drop.path().get(step);
        double progress = steps - step;
        boolean teleports = teleports(context.level().grid(), from, to);
        boolean emerges = from == Cell.NONE || (teleports && progress >= 0.5);
        sprite.alpha = teleports && !emerges ? 1 - 2 * progress : 1;
        sprite.top = emerges && progress < 1 ? Cell.row(to) : Double.NEGATIVE_INFINITY;
        if (emerges) {
            BoardSpriteTracker.place(sprite, to - Cell.SIDE, to, progress);
        } else {
            BoardSpriteTracker.place(sprite, from, teleports ? from + Cell.SIDE : to, progress);
        }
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
