package dev.gemfall.client.shared.animation;

import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Skin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The sprites in view. */
public final class SpriteLayer {
    private final List<Sprite> actors = new ArrayList<>();

    public void add(Sprite actor) {
        int place = actors.size();
        while (place > 0 && actors.get(place - 1).depth > actor.depth) {
            place--;
        }
        actors.add(place, actor);
    }

    public void remove(Sprite actor) {
        actors.remove(actor);
    }

    /** In the order of drawing. */
    public List<Sprite> actors() {
        return Collections.unmodifiableList(actors);
    }

    /** Draws with the stage's origin at the top left of {@code unit}, which is one unit wide. */
    public void paint(Canvas surface, Skin skin, Rectangle unit) {
        actors.forEach(actor -> paint(actor, surface, skin, unit));
    }

    private static void paint(Sprite actor, Canvas surface, Skin skin, Rectangle unit) {
        double size = unit.width();
        Runnable draw = () -> {
            if (actor.text.isEmpty()) {
                surface.picture(skin.spriteUrl(actor.sprite), actor.width * size, actor.height * size);
            } else {
                surface.text(actor.text, actor.height * size, actor.colour);
            }
            actor.props.forEach(prop -> paint(prop, surface, skin, new Rectangle(0, 0, size, size)));
        };
        double x = unit.x() + actor.x * size;
        double y = unit.y() + actor.y * size;
        double top = unit.y() + actor.top * size;
        surface.transformed(x, y, actor.turn, actor.scaleX, actor.scaleY, actor.alpha, top, draw);
    }
}
