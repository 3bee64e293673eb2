package dev.gemfall.client.shared.board.animation;

import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreX;
import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreY;

import dev.gemfall.client.shared.animation.ParticleEffects;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.board.animation.BoardSpriteTracker.Part;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;

/** Shows one thing coming, going or losing a layer. */
record PieceChangeAnimator(AnimationContext context, ParticleEffects effects) {

    /** {@code gatherAt} is the cell of the bonus that a gem is going into, or {@link Cell#NONE}. */
    void plan(MatchEvent.Changed change, double start, double duration, int gatherAt) {
        int cell = change.cell();
        int thing = change.now().thing();
        Part now = BoardSpriteTracker.isShown(thing) ? BoardSpriteTracker.newPart(thing, cell) : null;
        Part was = context.scene().put(change.layer(), cell, now);
        if (was != null && now != null && PackedThing.kind(was.thing()).equals(PackedThing.kind(now.thing()))) {
            chip(was, now.sprite(), start);
            return;
        }
        if (now != null) {
            context.grow(start, duration, now.sprite());
            boolean bonus = PackedThing.isBonus(thing);
            effects.flare(start, bonus ? "sparkle" : "fx-puff", now.sprite().x, now.sprite().y, bonus ? 2 : 1);
        }
        if (was != null) {
            context.shrink(start, duration, was.sprite());
        }
        if (was != null && now == null) {
            depart(was, cell, start, duration, gatherAt);
        }
    }

    private void chip(Part was, Sprite now, double start) {
        context.timeline().at(start, () -> {
            context.spriteLayer().remove(was.sprite());
            context.spriteLayer().add(now);
        });
        if (PackedThing.kind(was.thing()).layer() == CellLayer.PIECE) {
            effects.wobble(start, now);
        }
        effects.scatter(
                start, PieceSpriteNames.debrisOf(PackedThing.kind(was.thing()), context.skin()), now.x, now.y, 4);
    }

    private void depart(Part part, int cell, double start, double duration, int gatherAt) {
        double x = centreX(cell) + (part.sprite().width - 1) / 2;
        double y = centreY(cell) + (part.sprite().height - 1) / 2;
        if (PackedThing.isGem(part.thing()) && gatherAt != Cell.NONE) {
            context.slide(start, duration * 0.8, part.sprite(), cell, gatherAt);
        } else if (PackedThing.isGem(part.thing())) {
            effects.flare(start + duration / 3, "sparkle", x, y, 1.2);
            effects.scatter(start + duration / 2, part.sprite().picture, x, y, 4);
        } else if (!PackedThing.isBonus(part.thing())) {
            effects.scatter(start, PieceSpriteNames.debrisOf(PackedThing.kind(part.thing()), context.skin()), x, y, 6);
        }
    }
}
