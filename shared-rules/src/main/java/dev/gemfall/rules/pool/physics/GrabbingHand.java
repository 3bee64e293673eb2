package dev.gemfall.rules.pool.physics;

import dev.gemfall.rules.game.StateHash;
import org.jspecify.annotations.Nullable;

/** The player's one pointer, which pulls the object that it holds across the floor with a limited force. */
public final class GrabbingHand {
    /** A drag comes at most this often, and the grip glides to it in as many ticks, so a steady finger pulls steadily. */
    public static final int TICKS_PER_DRAG = 4;
    /** Takes the default mass to the default merging speed in a quarter of a unit: less than the smallest radius. */
    private static final double FORCE = 550;
    /** The speed that the hand wants for each unit by which the object lags behind its grip. */
    private static final double EAGERNESS = 24;

    private @Nullable Ball held;
    private double gripX;
    private double gripZ;
    private double toX;
    private double toZ;
    private int glideTicks;

    /** Null also when the object has merged. */
    public @Nullable Ball held() {
        return held;
    }

    /** In units a second, squared. */
    public static double acceleration(Material material) {
        return FORCE / material.mass();
    }

    public void grab(Ball ball) {
        held = ball;
        gripX = ball.x;
        gripZ = ball.z;
        glideTicks = 0;
    }

    public void dragTo(double x, double z) {
        toX = x;
        toZ = z;
        glideTicks = TICKS_PER_DRAG;
    }

    /** The object keeps its velocity. */
    public void release() {
        held = null;
    }

    void glide() {
        if (glideTicks > 0) {
            gripX += (toX - gripX) / glideTicks;
            gripZ += (toZ - gripZ) / glideTicks;
            glideTicks--;
        }
    }

    void pull(Material material, double seconds) {
        Ball ball = held;
        if (ball != null) {
            double wantedX = (gripX - ball.x) * EAGERNESS;
            double wantedZ = (gripZ - ball.z) * EAGERNESS;
            double fit = share(wantedX, wantedZ, material.topSpeed());
            double changeX = wantedX * fit - ball.vx;
            double changeZ = wantedZ * fit - ball.vz;
            double strength = share(changeX, changeZ, acceleration(material) * seconds);
            ball.vx += changeX * strength;
            ball.vz += changeZ * strength;
        }
    }

    /** Takes another hand's state, holding the copy of its object. */
    void setTo(GrabbingHand other, @Nullable Ball copyOfHeld) {
        held = copyOfHeld;
        gripX = other.gripX;
        gripZ = other.gripZ;
        toX = other.toX;
        toZ = other.toZ;
        glideTicks = other.glideTicks;
    }

    void hashInto(StateHash hash) {
        if (held != null) {
            hash.add(held.id()).add(gripX).add(gripZ).add(glideTicks);
            if (glideTicks > 0) {
                hash.add(toX).add(toZ);
            }
        }
    }

    /** How much of a vector fits within a length. */
    private static double share(double x, double z, double limit) {
        double length = Math.sqrt(x * x + z * z);
        return length > limit ? limit / length : 1;
    }
}
