package dev.gemfall.rules.pool.physics;

import java.util.Arrays;
import java.util.List;

/** Finds the balls that are near each other by sorting and sweeping along z, and pushes apart those that overlap. */
final class ContactSolver {
    /** Pushing one ball can bring it this much nearer to a third. */
    private static final double MARGIN = 0.06;

    private static final int MOST_PASSES = 8;

    private Ball[] sorted = new Ball[0];
    private Contact[] found = new Contact[0];
    private int count;

    /** Call this whenever a ball has come or gone. */
    void track(List<Ball> balls) {
        sorted = balls.toArray(new Ball[0]);
    }

    int count() {
        return count;
    }

    Contact get(int index) {
        return found[index];
    }

    void find() {
        sort();
        count = 0;
        for (int i = 0; i < sorted.length; i++) {
            Ball ball = sorted[i];

            double reach = ball.radius + MARGIN;
            for (int j = i + 1; j < sorted.length && farSide(sorted[j]) < ball.z + reach; j++) {
                Ball other = sorted[j];
                double dx = other.x - ball.x;
                double dy = other.y - ball.y;
                double dz = other.z - ball.z;
                if (dx * dx + dy * dy + dz * dz < (reach + other.radius) * (reach + other.radius)) {
                    add(ball, other);
                }
            }
        }
    }

    /** Gauss-Seidel on positions. Measuring every pair again is cheaper than remembering which have been disturbed. */
    void separate(boolean inTurmoil) {
        boolean pushed = true;
        for (int pass = 0; pushed && pass < MOST_PASSES; pass++) {
            pushed = separateOnce(inTurmoil && pass > 0);
        }
    }

    private boolean separateOnce(boolean coarsely) {
        boolean pushed = false;
        for (int i = 0; i < count; i++) {
            if (found[i].overlaps(coarsely)) {
                found[i].separate();
                pushed = true;
            }
        }
        return pushed;
    }

    /** Insertion sort, as the order hardly changes. Ties go by id, so the result does not depend on the last order. */
    private void sort() {
        for (int i = 1; i < sorted.length; i++) {
            Ball ball = sorted[i];
            int place = i;
            for (; place > 0 && comesBefore(ball, sorted[place - 1]); place--) {
                sorted[place] = sorted[place - 1];
            }
            if (place != i) {
                sorted[place] = ball;
            }
        }
    }

    private void add(Ball first, Ball second) {
        if (count == found.length) {
            found = Arrays.copyOf(found, 2 * count + 16);
            for (int i = count; i < found.length; i++) {
                found[i] = new Contact(first, second);
            }
        }
        found[count++].reset(first, second);
    }

    private static boolean comesBefore(Ball a, Ball b) {
        return farSide(a) < farSide(b) || (farSide(a) == farSide(b) && a.id() < b.id());
    }

    private static double farSide(Ball ball) {
        return ball.z - ball.radius;
    }
}
