package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a pool on two canvases: the basin, which changes only with its size, and what moves. */
final class PoolPainter {
    /** An object's sprite has a margin around its circle. */
    private static final double SPRITE_SIZE = 2 * 128.0 / 120;

    private static final double MARKER_SIZE = 1.25 * SPRITE_SIZE;
    private static final double LAYERS_THAT_HIDE_THE_FLOOR = 1.25;

    /** What is marked: the object in the hand, whose twins are lit, and the one under the cursor. */
    record Marks(@Nullable Ball held, @Nullable Ball cursor) {}

    private final Canvas backdrop;
    private final Canvas surface;
    private final Skin skin;
    private final boolean calm;
    private PoolLayout layout = PoolLayout.fit(0, 0);
    /** What decided the picture on the canvas; null if it must be drawn again whatever happens. */
    private double @Nullable [] painted;

    PoolPainter(Canvas backdrop, Canvas surface, Skin skin, boolean calm) {
        this.backdrop = backdrop;
        this.surface = surface;
        this.skin = skin;
        this.calm = calm;
        backdrop.onPictureLoaded(this::paintBasin);
        surface.onPictureLoaded(() -> painted = null);
    }

    PoolLayout layout() {
        return layout;
    }

    void resize(double width, double height) {
        layout = PoolLayout.fit(width, height);
        backdrop.resize(width, height);
        surface.resize(width, height);
        painted = null;
        paintBasin();
    }

    /** The clock needs frames also while the pool is at rest. Those draw nothing. */
    void paint(List<PoolObjectSprite> figures, Marks marks, SpriteLayer effects) {
        double[] pose = effects.sprites().isEmpty() ? poseOf(figures, marks) : null;
        if (pose != null && Arrays.equals(pose, painted)) {
            return;
        }
        painted = pose;
        surface.clear();
        double floorInView = floorInView(figures);
        if (floorInView > 0) {
            figures.forEach(figure -> paintShadow(figure, floorInView));
        }
        figures.forEach(figure -> paintObject(figure, marks.held()));
        // Over all objects, so that a twin under the pile is found too.
        figures.forEach(figure -> paintMarks(figure, marks));
        effects.paint(surface, skin, layout.origin());
    }

    private static double[] poseOf(List<PoolObjectSprite> figures, Marks marks) {
        double[] pose = new double[2 + 5 * figures.size()];
        int next = 0;
        pose[next++] = idOf(marks.held());
        pose[next++] = idOf(marks.cursor());
        for (PoolObjectSprite figure : figures) {
            pose[next++] = figure.ball.id();
            pose[next++] = figure.x;
            pose[next++] = figure.y;
            pose[next++] = figure.z;
            pose[next++] = figure.appeared;
        }
        return pose;
    }

    /** From 1 while the objects could lie side by side, to 0 once a pile hides the floor and the shadows on it. */
    private static double floorInView(List<PoolObjectSprite> figures) {
        double covered = 0;
        for (PoolObjectSprite figure : figures) {
            covered += Math.PI * figure.ball.radius() * figure.ball.radius();
        }
        double layers = covered / (4 * PoolDimensions.HALF_WIDTH * PoolDimensions.HALF_DEPTH);
        return Math.min(1, (LAYERS_THAT_HIDE_THE_FLOOR - layers) / (LAYERS_THAT_HIDE_THE_FLOOR - 1));
    }

    private static int idOf(@Nullable Ball ball) {
        return ball == null ? -1 : ball.id();
    }

    private void paintBasin() {
        backdrop.clear();
        double unit = layout.unit();
        Runnable draw = () ->
                backdrop.picture(skin.spriteUrl("pool"), PoolLayout.ART_WIDTH * unit, PoolLayout.ART_HEIGHT * unit);
        backdrop.transformed(layout.centreX(), layout.centreY() - PoolLayout.ART_OFFSET * unit, 0, 1, 1, 1, 0, draw);
    }

    /** The light is at the top left, so a shadow moves right and fades as its object rises. */
    private void paintShadow(PoolObjectSprite figure, double strength) {
        double radius = figure.ball.radius();
        double lift = figure.y - radius;
        double scale = 1 / (1 + 0.14 * lift);
        double x = Math.min(figure.x + 0.18 * radius + 0.12 * lift, PoolDimensions.HALF_WIDTH - radius * scale);
        double y = PoolLayout.stageY(0, figure.z) + 0.12 * radius;
        double alpha = strength * scale * figure.appeared;
        at(x, y, 0, scale, 0.72 * scale, alpha, () -> picture("fx-shadow", 1.2 * SPRITE_SIZE * radius));
    }

    /** While an object is held, all but its twins fade, so that they stand out in a crowd. */
    private void paintObject(PoolObjectSprite figure, @Nullable Ball held) {
        boolean faded = held != null && held.id() != figure.ball.id() && !held.isTwinOf(figure.ball);
        double alpha = (figure.merged ? 1 : figure.appeared) * (faded ? 0.6 : 1);
        double nearer = 1 + 0.05 * (figure.y - figure.ball.radius());
        double scale = nearer * (figure.merged && !calm ? 0.6 + 0.4 * Easing.overshoot(figure.appeared) : 1);
        double size = SPRITE_SIZE * figure.ball.radius();
        at(figure.x, figure.stageY(), calm ? 0 : figure.turn, scale, scale, alpha, () -> {
            picture(figure.sprite, size);
            if (figure.sprite.equals(Skin.STAND_IN)) {
                // Without pictures, only this tells the sets and tiers apart.
                String name = (char) ('A' + figure.ball.set()) + "" + (figure.ball.tier() + 1);
                surface.text(name, size * layout.unit() / 2.4, skin.colour("label"));
            }
        });
    }

    private void paintMarks(PoolObjectSprite figure, Marks marks) {
        Ball held = marks.held();
        if (held != null && (figure.ball.isTwinOf(held) || figure.ball.id() == held.id())) {
            mark(figure, figure.ball.id() == held.id() ? "fx-cursor" : "fx-ring");
        }
        Ball cursor = marks.cursor();
        if (cursor != null && figure.ball.id() == cursor.id()) {
            mark(figure, held == null ? "fx-cursor" : "fx-target");
        }
    }

    private void mark(PoolObjectSprite figure, String sprite) {
        at(figure.x, figure.stageY(), 0, 1, 1, 1, () -> picture(sprite, MARKER_SIZE * figure.ball.radius()));
    }

    private void at(double x, double y, double turn, double scaleX, double scaleY, double alpha, Runnable draw) {
        double pixelX = layout.centreX() + x * layout.unit();
        double pixelY = layout.centreY() + y * layout.unit();
        surface.transformed(pixelX, pixelY, turn, scaleX, scaleY, alpha, 0, draw);
    }

    private void picture(String sprite, double size) {
        surface.picture(skin.spriteUrl(sprite), size * layout.unit(), size * layout.unit());
    }
}
