package dev.gemfall.client.shared.animation;

import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Skin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The sprites in view. */
public final class SpriteLayer {
    private final List<Sprite> sprites = new ArrayList<>();

    public void add(Sprite sprite) {
        int place = sprites.size();
        while (place > 0 && sprites.get(place - 1).depth > sprite.depth) {
            place--;
        }
        sprites.add(place, sprite);
    }

    public void remove(Sprite sprite) {
        sprites.remove(sprite);
    }

    /** In the order of drawing. */
    public List<Sprite> sprites() {
        return Collections.unmodifiableList(sprites);
    }

    /** Draws with the layer's origin at the top left of {@code unit}, which is one unit wide. */
    public void paint(Canvas surface, Skin skin, Rectangle unit) {
        sprites.forEach(sprite -> paint(sprite, surface, skin, unit));
    }

    private static void paint(Sprite sprite, Canvas surface, Skin skin, Rectangle unit) {
        double size = unit.width();
        Runnable draw = () -> {
            if (sprite.text.isEmpty()) {
                surface.picture(skin.spriteUrl(sprite.picture), sprite.width * size, sprite.height * size);
            } else {
                surface.text(sprite.text, sprite.height * size, sprite.colour);
            }
            sprite.props.forEach(prop -> paint(prop, surface, skin, new Rectangle(0, 0, size, size)));
        };
        double x = unit.x() + sprite.x * size;
        double y = unit.y() + sprite.y * size;
        double top = unit.y() + sprite.top * size;
        surface.transformed(x, y, sprite.turn, sprite.scaleX, sprite.scaleY, sprite.alpha, top, draw);
    }
}
