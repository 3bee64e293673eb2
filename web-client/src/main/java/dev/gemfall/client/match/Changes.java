package dev.gemfall.client.match;

import dev.gemfall.client.match.Scene.Part;
import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Effects;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Layer;

/** Shows one thing coming, going or losing a layer. */
final class Changes {
    private final Theatre theatre;
    private final Effects effects;

    Changes(Theatre theatre) {
        this.theatre = theatre;
        effects = theatre.effects();
    }

    /** {@code gatherAt} is the cell of the bonus that a gem is going into, or {@link Cell#NONE}. */
    void plan(MatchEvent.Changed change, double start, double duration, int gatherAt) {
        int cell = change.cell();
        Part now = Scene.isShown(change.now().thing()) ? Scene.cast(change.now().thing(), cell) : null;
        Part was = theatre.scene().put(change.layer(), cell, now);
        if (was != null && now != null && Thing.kind(was.thing()).equals(Thing.kind(now.thing()))) {
            chip(was, now.actor(), start);
            return;
        }
        if (now != null) {
            theatre.grow(start, duration, now.actor());
            effects.flare(
                    start,
                    Thing.isBonus(now.thing()) ? "sparkle" : "fx-puff",
                    now.actor().x,
                    now.actor().y,
                    Thing.isBonus(now.thing()) ? 2 : 1);
        }
        if (was != null) {
            theatre.shrink(start, duration, was.actor());
        }
        if (was != null && now == null) {
            depart(was, cell, start, duration, gatherAt);
        }
    }

    private void chip(Part was, Actor now, double start) {
        theatre.timeline().at(start, () -> {
            theatre.stage().remove(was.actor());
            theatre.stage().add(now);
        });
        if (Thing.kind(was.thing()).layer() == Layer.PIECE) {
            effects.wobble(start, now);
        }
        effects.scatter(start, Looks.debrisOf(Thing.kind(was.thing()), theatre.skin()), now.x, now.y, 4);
    }

    private void depart(Part part, int cell, double start, double duration, int gatherAt) {
        double x = Scene.x(cell) + (part.actor().width - 1) / 2;
        double y = Scene.y(cell) + (part.actor().height - 1) / 2;
        if (Thing.isGem(part.thing()) && gatherAt != Cell.NONE) {
            theatre.slide(start, duration * 0.8, part.actor(), cell, gatherAt);
        } else if (Thing.isGem(part.thing())) {
            effects.flare(start + duration / 3, "sparkle", x, y, 1.2);
            effects.scatter(start + duration / 2, part.actor().sprite, x, y, 4);
        } else if (!Thing.isBonus(part.thing())) {
            effects.scatter(start, Looks.debrisOf(Thing.kind(part.thing()), theatre.skin()), x, y, 6);
        }
    }
}
