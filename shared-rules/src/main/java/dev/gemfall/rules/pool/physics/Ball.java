package dev.gemfall.rules.pool.physics;

import dev.gemfall.rules.game.StateHash;
import java.util.List;

/** One object in the pool. Only the physics moves it. */
public final class Ball {
    private final int id;
    private final int set;
    private final int tier;
    final double radius;

    // How far from the middle the walls let its centre go.
    final double limitX;
    final double limitZ;

    double x;
    double y;
    double z;
    double vx;
    double vy;
    double vz;

    // Scratch for one step, and no part of the state.
    double fromX;
    double fromY;
    double fromZ;
    double fromVx;
    double fromVy;
    double fromVz;

    /** At rest, as near to the place as the walls and the floor allow. */
    public Ball(int id, int set, int tier, double x, double y, double z) {
        this.id = id;
        this.set = set;
        this.tier = tier;
        radius = PoolDimensions.radius(tier);
        limitX = PoolDimensions.HALF_WIDTH - radius;
        limitZ = PoolDimensions.HALF_DEPTH - radius;
        this.x = x;
        this.y = y;
        this.z = z;
        keepInside();
    }

    /** Sets the velocity of a ball that is not in a world yet. */
    public Ball moving(double alongX, double up, double alongZ) {
        vx = alongX;
        vy = up;
        vz = alongZ;
        return this;
    }

    public int id() {
        return id;
    }

    /** A place in the game's list of sets. */
    public int set() {
        return set;
    }

    public int tier() {
        return tier;
    }

    public double radius() {
        return radius;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public double vx() {
        return vx;
    }

    public double vy() {
        return vy;
    }

    public double vz() {
        return vz;
    }

    public double speed() {
        return Math.sqrt(vx * vx + vy * vy + vz * vz);
    }

    /** Between the centres, as seen from above. */
    public double distanceTo(Ball other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.z - z) * (other.z - z));
    }

    public boolean isTwinOf(Ball other) {
        return id != other.id && set == other.set && tier == other.tier;
    }

    /** In thousandths. */
    public List<Integer> position() {
        return List.of(PoolDimensions.thousandths(x), PoolDimensions.thousandths(y), PoolDimensions.thousandths(z));
    }

    boolean isMoving() {
        return vx != 0 || vy != 0 || vz != 0;
    }

    boolean isOnFloor() {
        return y <= radius;
    }

    void keepInside() {
        if (Math.abs(x) > limitX) {
            x = x > 0 ? limitX : -limitX;
        }
        if (Math.abs(z) > limitZ) {
            z = z > 0 ? limitZ : -limitZ;
        }
        if (y < radius) {
            y = radius;
        }
    }

    void limitSpeed(double topSpeed) {
        double squared = vx * vx + vy * vy + vz * vz;
        if (squared > topSpeed * topSpeed) {
            double scale = topSpeed / Math.sqrt(squared);
            vx *= scale;
            vy *= scale;
            vz *= scale;
        }
    }

    void stop() {
        vx = 0;
        vy = 0;
        vz = 0;
    }

    Ball copy() {
        return new Ball(id, set, tier, x, y, z).moving(vx, vy, vz);
    }

    void hashInto(StateHash hash) {
        hash.add(id).add(set).add(tier).add(x).add(y).add(z).add(vx).add(vy).add(vz);
    }
}
