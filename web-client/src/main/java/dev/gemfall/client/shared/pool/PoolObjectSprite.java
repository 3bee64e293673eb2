package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.rules.pool.physics.Ball;

/** An object as it is drawn: between its last two ticks, and turned by how far it has rolled. */
final class PoolObjectSprite {
    /** A slower landing makes no sound. */
    private static final double THUD_SPEED = 3;

    private static final int TICKS_TO_APPEAR = 14;

    final String sprite;
    final boolean merged;
    Ball ball;
    double x;
    double y;
    double z;
    double turn;
    /** From 0 when it comes to 1. */
    double appeared;

    private double[] before = new double[3];
    private double[] after = new double[3];
    private double rise;
    private int age;

    /** {@code merged} tells one that was made from two from one that has dropped. */
    PoolObjectSprite(Ball ball, String sprite, boolean merged) {
        this.ball = ball;
        this.sprite = sprite;
        this.merged = merged;
        follow(ball);
        follow(ball);
        place(1);
        turn = 0;
    }

    /** For an object that was there before the view was. */
    void matured() {
        age = TICKS_TO_APPEAR;
    }

    /** Takes the object's place after a tick, and tells whether it has just landed. */
    boolean follow(Ball now) {
        boolean landed = rise < -THUD_SPEED && now.vy() > -1;
        ball = now;
        rise = now.vy();
        age++;
        double[] spare = before;
        before = after;
        after = spare;
        after[0] = now.x();
        after[1] = now.y();
        after[2] = now.z();
        return landed;
    }

    void place(double between) {
        double newX = Easing.between(before[0], after[0], between);
        double newZ = Easing.between(before[2], after[2], between);
        // A flat picture can turn only about one axis, so rolling towards the player turns it less.
        turn += (newX - x + 0.4 * (newZ - z)) / ball.radius() * 0.6;
        x = newX;
        y = Easing.between(before[1], after[1], between);
        z = newZ;
        appeared = Math.min(1, (age + between) / TICKS_TO_APPEAR);
    }

    double stageY() {
        return PoolLayout.stageY(y, z);
    }

    /** How near it is to the eye. */
    double nearness() {
        return z * PoolLayout.HEIGHT + y * PoolLayout.DEPTH;
    }
}
