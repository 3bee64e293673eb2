package dev.gemfall.client.shared.board.animation;

import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreX;
import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreY;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.Timeline;
import org.jspecify.annotations.Nullable;

/** A hand that shows a move a few times. */
public final class HintHand {
    private static final int DEPTH = 100;
    private static final int TIMES = 3;
    private static final double EACH = 1.3;

    /** From the sprite's centre to its fingertip, in cells. */
    private static final double FINGER_X = 0.14;

    private static final double FINGER_Y = 0.48;

    private final AnimationContext context;
    private @Nullable Sprite hand;

    public HintHand(AnimationContext context) {
        this.context = context;
    }

    public void show(int from, int to) {
        hide();
        Sprite sprite = new Sprite(DEPTH, 0, 0).showing("hand", 1.1);
        hand = sprite;
        sprite.alpha = 0;
        context.spriteLayer().add(sprite);
        stroke(sprite, from, to, TIMES);
    }

    public void hide() {
        if (hand != null) {
            context.spriteLayer().remove(hand);
            hand = null;
        }
    }

    private void stroke(Sprite sprite, int from, int to, int timesLeft) {
        Timeline timeline = context.timeline();
        timeline.over(timeline.now(), EACH, progress -> {
            double along = Easing.inOut(Math.max(0, Math.min(1, (progress - 0.25) * 2.5)));
            sprite.moveTo(
                    Easing.between(centreX(from), centreX(to), along) + FINGER_X,
                    Easing.between(centreY(from), centreY(to), along) + FINGER_Y);
            sprite.scale(from == to ? 1 - 0.2 * Easing.thereAndBack(along) : 1);
            sprite.alpha = Math.min(1, 2.5 * Easing.thereAndBack(progress));
        });
        timeline.at(timeline.now() + EACH, () -> {
            if (timesLeft > 1 && sprite.equals(hand)) {
                stroke(sprite, from, to, timesLeft - 1);
            } else {
                context.spriteLayer().remove(sprite);
            }
        });
    }
}
