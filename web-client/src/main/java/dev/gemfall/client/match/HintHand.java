package dev.gemfall.client.match;

import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Ease;
import dev.gemfall.client.stage.Timeline;
import org.jspecify.annotations.Nullable;

/** A hand that shows a move a few times. */
final class HintHand {
    private static final int DEPTH = 100;
    private static final int TIMES = 3;
    private static final double EACH = 1.3;

    /** From the sprite's centre to its fingertip, in cells. */
    private static final double FINGER_X = 0.14;

    private static final double FINGER_Y = 0.48;

    private final Theatre theatre;
    private @Nullable Actor hand;

    HintHand(Theatre theatre) {
        this.theatre = theatre;
    }

    void show(int from, int to) {
        hide();
        Actor actor = new Actor(DEPTH, 0, 0).showing("hand", 1.1);
        hand = actor;
        actor.alpha = 0;
        theatre.stage().add(actor);
        stroke(actor, from, to, TIMES);
    }

    void hide() {
        if (hand != null) {
            theatre.stage().remove(hand);
            hand = null;
        }
    }

    private void stroke(Actor actor, int from, int to, int timesLeft) {
        Timeline timeline = theatre.timeline();
        timeline.over(timeline.now(), EACH, progress -> {
            double along = Ease.inOut(Math.max(0, Math.min(1, (progress - 0.25) * 2.5)));
            actor.moveTo(
                    Ease.between(Scene.x(from), Scene.x(to), along) + FINGER_X,
                    Ease.between(Scene.y(from), Scene.y(to), along) + FINGER_Y);
            actor.scale(from == to ? 1 - 0.2 * Ease.thereAndBack(along) : 1);
            actor.alpha = Math.min(1, 2.5 * Ease.thereAndBack(progress));
        });
        timeline.at(timeline.now() + EACH, () -> {
            if (timesLeft > 1 && actor.equals(hand)) {
                stroke(actor, from, to, timesLeft - 1);
            } else {
                theatre.stage().remove(actor);
            }
        });
    }
}
