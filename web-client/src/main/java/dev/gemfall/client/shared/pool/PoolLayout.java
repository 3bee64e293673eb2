package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.rules.pool.physics.PoolDimensions;

/**
 * Where the pool is in its element, seen from above at a tilt. A stage unit is a unit of the rules along x, and the
 * stage's origin is the middle of the floor.
 *
 * @param unit in CSS pixels
 */
record PoolLayout(double centreX, double centreY, double unit) {
    /** The cosine and the sine of the tilt. */
    static final double DEPTH = 0.86;

    static final double HEIGHT = 0.5;
    // The sprite of the basin, in units, and how far its floor's middle lies below its own.
    static final double ART_WIDTH = 7.2;
    static final double ART_HEIGHT = 7.9;
    static final double ART_OFFSET = 0.18;

    static PoolLayout fit(double width, double height) {
        double unit = Math.max(1, Math.min(width / ART_WIDTH, height / ART_HEIGHT));
        return new PoolLayout(width / 2, height / 2 + ART_OFFSET * unit, unit);
    }

    static double stageY(double y, double z) {
        return z * DEPTH - y * HEIGHT;
    }

    double toStageX(double pixel) {
        return (pixel - centreX) / unit;
    }

    double toStageY(double pixel) {
        return (pixel - centreY) / unit;
    }

    /** A box around a point of the stage. */
    Rectangle around(double x, double y, double width, double height) {
        return new Rectangle(
                centreX + (x - width / 2) * unit, centreY + (y - height / 2) * unit, width * unit, height * unit);
    }

    Rectangle origin() {
        return new Rectangle(centreX, centreY, unit, unit);
    }

    Rectangle floor() {
        return around(0, 0, 2 * PoolDimensions.HALF_WIDTH, 2 * PoolDimensions.HALF_DEPTH * DEPTH);
    }
}
