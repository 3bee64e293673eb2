package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.ParticleEffects;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.animation.Timeline;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import java.util.List;

/** What is seen and heard when twins meet, and the hand that shows a throw. */
final class PoolEffects {

    private static final double STROKE = 1.3;
    private static final double LABEL_MARGIN = 1.1;

    final SpriteLayer layer = new SpriteLayer();
    private final Timeline timeline = new Timeline();
    private final ParticleEffects effects;
    private final Theme theme;

    private double handBusyUntil;

    PoolEffects(Theme theme, boolean calm) {
        this.theme = theme;
        effects = new ParticleEffects(layer, timeline, calm);
    }

    static double stageX(List<Integer> position) {
        return (double) position.get(0) / PoolDimensions.THOUSANDTHS;
    }

    static double stageY(List<Integer> position) {
        return PoolLayout.stageY(position.get(1), position.get(2)) / PoolDimensions.THOUSANDTHS;
    }

    /** Tells whether any are still showing. */
    boolean advance(double seconds) {
        timeline.advance(seconds);
        return !timeline.isIdle();
    }

    void merged(PoolEvent.Merged merge, String sprite) {
        double now = timeline.now();
        double x = stageX(merge.position());
        double y = stageY(merge.position());
        boolean vanished = merge.into() == null;
        effects.flare(now, "fx-burst", x, y, PoolDimensions.radius(merge.tier()) * (vanished ? 7 : 5));
        effects.scatter(now, "sparkle", x, y, 7);
        if (vanished) {
            effects.scatter(now, sprite, x, y, 9);
        }
        if (merge.gold() > 0) {
            label("+" + merge.gold(), x, y - 0.6, vanished ? 0.7 : 0.5, "gold-light");
        }
        theme.sounds().play(vanished ? "vanish" : "merge", 2 * merge.tier());
        theme.sounds().vibrate();
    }

    void bounced(PoolEvent.Bounced bounce) {
        List<Integer> at = bounce.position();
        label(theme.messages().text("pool.tooSlow"), stageX(at), stageY(at) - 0.7, 0.46, "label");
        theme.sounds().play("bounce");
    }

    /** Does nothing while the last one is still showing. */
    void showThrow(Ball from, Ball to) {
        if (timeline.now() < handBusyUntil) {
            return;
        }
        handBusyUntil = timeline.now() + STROKE;
        Sprite hand = new Sprite(100, 0, 0).showing("hand", 1.2);
        effects.during(timeline.now(), STROKE, hand, progress -> {
            double along = Math.max(0, Math.min(1, (progress - 0.4) * 5));
            hand.moveTo(
                    Easing.between(from.x(), to.x(), along) + 0.15,
                    Easing.between(PoolLayout.stageY(from.y(), from.z()), PoolLayout.stageY(to.y(), to.z()), along)
                            + 0.52);
            hand.alpha = Math.min(1, 2.5 * Easing.thereAndBack(progress));
        });
    }

    private void label(String text, double x, double y, double size, String colourName) {
        double inside = PoolDimensions.within(x, PoolDimensions.HALF_WIDTH - LABEL_MARGIN);
        String colour = theme.skin().colour(colourName);
        effects.label(timeline.now(), text, inside, Math.max(y, -3.2), size, colour);
    }
}
