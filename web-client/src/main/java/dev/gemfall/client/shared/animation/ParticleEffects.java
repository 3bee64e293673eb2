package dev.gemfall.client.shared.animation;

import java.util.function.DoubleConsumer;

/** Ornament: nothing here explains a rule, so with reduced motion only the text remains, and stands still. */
public final class ParticleEffects {
    public static final int PARTICLE_DEPTH = 80;
    private static final int TEXT_DEPTH = 90;

    /** In units of the layer a second, squared. */
    private static final double GRAVITY = 14;

    private static final int MOST_PARTICLES = 160;

    private final SpriteLayer layer;
    private final Timeline timeline;
    private final boolean calm;
    private int particles;

    public ParticleEffects(SpriteLayer layer, Timeline timeline, boolean calm) {
        this.layer = layer;
        this.timeline = timeline;
        this.calm = calm;
    }

    /** Keeps a sprite in view just for one tween. */
    public void during(double start, double duration, Sprite sprite, DoubleConsumer update) {
        timeline.at(start, () -> layer.add(sprite));
        timeline.over(start, duration, update);
        timeline.at(start + duration, () -> layer.remove(sprite));
    }

    /** Throws small copies of a picture out from a point. */
    public void scatter(double start, String picture, double x, double y, int count) {
        timeline.at(start, () -> {
            for (int i = 0; !calm && i < count && particles < MOST_PARTICLES; i++) {
                Sprite particle = new Sprite(PARTICLE_DEPTH, x, y).showing(picture, 0.34);
                throwParticle(start, particle, (i + Math.random()) / count * 2 * Math.PI);
            }
        });
    }

    /** A picture that swells and fades. */
    public void flare(double start, String picture, double x, double y, double size) {
        if (!calm) {
            Sprite flare = new Sprite(PARTICLE_DEPTH, x, y).showing(picture, size);
            during(start, 0.36, flare, progress -> {
                flare.scale(0.3 + 0.8 * Easing.out(progress));
                flare.turn = progress * 0.6;
                flare.alpha = 1 - progress * progress;
            });
        }
    }

    public void label(double start, String text, double x, double y, double size, String colour) {
        Sprite label = new Sprite(TEXT_DEPTH, x, y);
        label.text = text;
        label.height = size;
        label.colour = colour;
        during(start, 0.8, label, progress -> {
            label.alpha = Math.min(1, 4 * (1 - progress));
            if (!calm) {
                label.scale(Easing.overshoot(Math.min(1, progress * 4)));
                label.y = y - 0.5 * Easing.out(progress);
            }
        });
    }

    /** The small squash of something that has landed. */
    public void squash(double start, Sprite sprite) {
        if (!calm) {
            timeline.over(start, 0.14, progress -> {
                sprite.scaleX = 1 + 0.1 * Easing.thereAndBack(progress);
                sprite.scaleY = 1 - 0.14 * Easing.thereAndBack(progress);
            });
        }
    }

    public void wobble(double start, Sprite sprite) {
        if (!calm) {
            timeline.over(
                    start, 0.3, progress -> sprite.turn = 0.16 * Math.sin(progress * 4 * Math.PI) * (1 - progress));
        }
    }

    private void throwParticle(double start, Sprite particle, double angle) {
        double speed = 1.6 + 2 * Math.random();
        double life = 0.45 + 0.2 * Math.random();
        double x = particle.x;
        double y = particle.y;
        particles++;
        during(start, life, particle, progress -> {
            double age = progress * life;
            particle.moveTo(
                    x + Math.cos(angle) * speed * age,
                    y + (Math.sin(angle) * speed - 2) * age + GRAVITY * age * age / 2);
            particle.turn = angle + age * speed * 3;
            particle.scale(1 - progress * progress);
        });
        timeline.at(start + life, () -> particles--);
    }
}
