package dev.gemfall.rules.pool.physics;

/** Two balls that are near enough to touch in this step. Objects of this class are used again and again. */
final class Contact {
    /** Slower than this, in units a second, nothing bounces: that is what lets a pile come to rest. */
    static final double BOUNCE_SPEED = 1.2;
    /** An overlap this small is left alone. */
    private static final double SLOP = 0.0005;
    /** Too coarse for a pile to settle with, but nobody sees it while things are flying, and it spares most of the work. */
    private static final double COARSE_SLOP = 0.012;
    /** The share of their speed past each other that touching balls lose in a step. */
    private static final double RUBBING = 0.03;

    /** Balls that overlap from the start, as after a merge, part by no more than this in a step. */
    private static final double EASING_APART = 0.02;

    Ball first;
    Ball second;
    private boolean touched;
    /** The distance between their centres that this step is to leave. */
    private double apart;
    // From the first to the second, when they first touched.
    private double normalX;
    private double normalY;
    private double normalZ;

    Contact(Ball first, Ball second) {
        this.first = first;
        this.second = second;
    }

    void reset(Ball newFirst, Ball newSecond) {
        first = newFirst;
        second = newSecond;
        touched = false;
        apart = first.radius + second.radius;
    }

    boolean touched() {
        return touched;
    }

    boolean overlaps(boolean coarsely) {
        double dx = second.x - first.x;
        double dy = second.y - first.y;
        double dz = second.z - first.z;
        double reach = apart - (coarsely ? COARSE_SLOP : SLOP);
        return dx * dx + dy * dy + dz * dz < reach * reach;
    }

    /** Moves both out of each other by equal parts. */
    void separate() {
        double dx = second.x - first.x;
        double dy = second.y - first.y;
        double dz = second.z - first.z;
        double squared = dx * dx + dy * dy + dz * dz;
        if (squared < SLOP * SLOP) {
            // Two balls at one point have no direction to part in, so they are given one.
            dx = 0.8 * SLOP;
            dy = 0;
            dz = 0.6 * SLOP;
            squared = SLOP * SLOP;
        }
        double distance = Math.sqrt(squared);
        double inverse = 1 / distance;
        if (!touched) {
            touched = true;
            normalX = dx * inverse;
            normalY = dy * inverse;
            normalZ = dz * inverse;
            apart = Math.min(apart, distanceBefore() + EASING_APART);
        }
        double push = distance < apart ? (apart - distance) * 0.5 * inverse : 0;
        first.x -= dx * push;
        first.y -= dy * push;
        first.z -= dz * push;
        second.x += dx * push;
        second.y += dy * push;
        second.z += dz * push;
        first.keepInside();
        second.keepInside();
    }

    /** How fast their surfaces were closing before they touched. */
    double approach() {
        return (first.fromVx - second.fromVx) * normalX
                + (first.fromVy - second.fromVy) * normalY
                + (first.fromVz - second.fromVz) * normalZ;
    }

    /** How fast the one was moving, seen from the other, before they touched. */
    double meetingSpeed() {
        double x = first.fromVx - second.fromVx;
        double y = first.fromVy - second.fromVy;
        double z = first.fromVz - second.fromVz;
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Sets the speed at which they part. Being pushed out of an overlap gives none, so nothing is ever flung. */
    void rebound(double bounciness) {
        double approach = approach();
        double wanted = approach > BOUNCE_SPEED ? approach * bounciness : approach > 0 ? 0 : -approach;
        double x = second.vx - first.vx;
        double y = second.vy - first.vy;
        double z = second.vz - first.vz;
        double parting = x * normalX + y * normalY + z * normalZ;
        double change = approach > 0 || parting > wanted ? wanted - parting : 0;
        double kickX = (change * normalX - RUBBING * (x - parting * normalX)) * 0.5;
        double kickY = (change * normalY - RUBBING * (y - parting * normalY)) * 0.5;
        double kickZ = (change * normalZ - RUBBING * (z - parting * normalZ)) * 0.5;
        first.vx -= kickX;
        first.vy -= kickY;
        first.vz -= kickZ;
        second.vx += kickX;
        second.vy += kickY;
        second.vz += kickZ;
    }

    private double distanceBefore() {
        double x = second.fromX - first.fromX;
        double y = second.fromY - first.fromY;
        double z = second.fromZ - first.fromZ;
        return Math.sqrt(x * x + y * y + z * z);
    }
}
