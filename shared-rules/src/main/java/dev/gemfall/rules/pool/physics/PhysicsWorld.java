package dev.gemfall.rules.pool.physics;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.StateHash;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves the balls by position-based dynamics (Müller and others, "Detailed Rigid Body Simulation with Extended Position
 * Based Dynamics", 2020): each moves freely, overlaps are pushed apart, and its velocity is how far it really got.
 */
public final class PhysicsWorld {
    /** Hears of balls that run into each other. It must not change the world. */
    public interface Impacts {
        /** {@code faster} was the faster of the two, and {@code speed} is how fast it came, seen from the other. */
        void met(Ball faster, Ball slower, double speed);
    }

    // Speeds are in units a second, and accelerations in units a second squared.
    private static final double GRAVITY = 18;
    /** Just below the default merging speed, so that a drop does not merge with a twin that lies still. */
    private static final double FASTEST_FALL = 6.5;

    private static final double ROLLING_RESISTANCE = 5;
    /** Even a perfectly elastic ball must come to rest. */
    private static final double FLOOR_BOUNCINESS = 0.7;
    /** Static friction: a ball that would move slower than this stays exactly where it is. */
    private static final double STICKING_SPEED = 0.1;
    /** Balls that close slower than this only brush past each other. */
    private static final double GRAZING_SPEED = 0.5;
    /** While any ball rolls faster than this, the pool is not about to settle. */
    private static final double TURMOIL_SPEED = 1;
    /** At this speed a tick moves a ball by less than half the smallest radius; a faster world takes shorter steps. */
    private static final double SPEED_PER_STEP = 10;

    private final Material material;
    private final int steps;
    private final double seconds;
    private final List<Ball> balls = new ArrayList<>();
    private final GrabbingHand hand = new GrabbingHand();
    private final ContactSolver contacts = new ContactSolver();
    /** The last step changed nothing, so neither would the next. */
    private boolean still;

    public PhysicsWorld(Material material) {
        this.material = material;
        steps = (int) Math.ceil(material.topSpeed() / SPEED_PER_STEP);
        seconds = 1.0 / (steps * Input.TICKS_PER_SECOND);
    }

    /** Oldest first. */
    public List<Ball> balls() {
        return Collections.unmodifiableList(balls);
    }

    public @Nullable Ball find(int id) {
        for (Ball ball : balls) {
            if (ball.id() == id) {
                return ball;
            }
        }
        return null;
    }

    public GrabbingHand hand() {
        return hand;
    }

    public void add(Ball ball) {
        ball.limitSpeed(material.topSpeed());
        balls.add(ball);
        changed();
    }

    public void remove(Ball ball) {
        balls.remove(ball);
        if (ball.equals(hand.held())) {
            hand.release();
        }
        changed();
    }

    public void tick(Impacts impacts) {
        hand.glide();
        for (int step = 0; step < steps && (!still || hand.held() != null); step++) {
            step(impacts);
        }
    }

    public PhysicsWorld copy() {
        PhysicsWorld copy = new PhysicsWorld(material);
        balls.forEach(ball -> copy.balls.add(ball.copy()));
        Ball held = hand.held();
        copy.hand.setTo(hand, held == null ? null : copy.find(held.id()));
        copy.changed();
        return copy;
    }

    public void hashInto(StateHash hash) {
        balls.forEach(ball -> ball.hashInto(hash));
        hand.hashInto(hash);
    }

    private void changed() {
        contacts.track(balls);
        still = false;
    }

    private void step(Impacts impacts) {
        Ball held = hand.held();
        boolean stirring = held != null;
        boolean turmoil = false;
        hand.pull(material, seconds);
        for (int i = 0; i < balls.size(); i++) {
            Ball ball = balls.get(i);
            stirring |= ball.isMoving();
            moveFreely(ball, ball.equals(held));
            turmoil |= ball.vx * ball.vx + ball.vz * ball.vz > TURMOIL_SPEED * TURMOIL_SPEED;
        }
        contacts.find();
        contacts.separate(turmoil);
        for (int i = 0; i < balls.size(); i++) {
            stirring |= measureVelocity(balls.get(i));
        }
        for (int i = 0; stirring && i < contacts.count(); i++) {
            if (contacts.get(i).touched()) {
                collide(contacts.get(i), impacts);
            }
        }
        for (int i = 0; stirring && i < balls.size(); i++) {
            finish(balls.get(i));
        }
        still = !stirring;
    }

    private void moveFreely(Ball ball, boolean held) {
        if (ball.isOnFloor() && !held && (ball.vx != 0 || ball.vz != 0)) {
            double left = 1 - ROLLING_RESISTANCE * seconds / Math.sqrt(ball.vx * ball.vx + ball.vz * ball.vz);
            ball.vx = left > 0 ? ball.vx * left : 0;
            ball.vz = left > 0 ? ball.vz * left : 0;
        }
        if (!ball.isOnFloor()) {
            ball.vy = Math.max(-FASTEST_FALL, ball.vy - GRAVITY * seconds);
        }
        ball.limitSpeed(material.topSpeed());
        ball.fromX = ball.x;
        ball.fromY = ball.y;
        ball.fromZ = ball.z;
        ball.fromVx = ball.vx;
        ball.fromVy = ball.vy;
        ball.fromVz = ball.vz;
        ball.x += ball.vx * seconds;
        ball.y += ball.vy * seconds;
        ball.z += ball.vz * seconds;
        ball.keepInside();
    }

    /** Tells whether the ball has moved. */
    private boolean measureVelocity(Ball ball) {
        double perSecond = steps * Input.TICKS_PER_SECOND;
        ball.vx = (ball.x - ball.fromX) * perSecond;
        ball.vy = (ball.y - ball.fromY) * perSecond;
        ball.vz = (ball.z - ball.fromZ) * perSecond;
        double squared = ball.vx * ball.vx + ball.vy * ball.vy + ball.vz * ball.vz;
        // Gravity adds less in a shorter step, and must still get a ball going.
        double sticking = STICKING_SPEED / steps;
        if (squared < sticking * sticking) {
            ball.stop();
            ball.x = ball.fromX;
            ball.y = ball.fromY;
            ball.z = ball.fromZ;
            return false;
        }
        if (squared > material.topSpeed() * material.topSpeed()) {
            ball.limitSpeed(material.topSpeed());
            ball.x = ball.fromX + ball.vx * seconds;
            ball.y = ball.fromY + ball.vy * seconds;
            ball.z = ball.fromZ + ball.vz * seconds;
            ball.keepInside();
        }
        return true;
    }

    private void collide(Contact contact, Impacts impacts) {
        if (contact.approach() > GRAZING_SPEED) {
            boolean firstIsFaster = squaredSpeedBefore(contact.first) >= squaredSpeedBefore(contact.second);
            impacts.met(
                    firstIsFaster ? contact.first : contact.second,
                    firstIsFaster ? contact.second : contact.first,
                    contact.meetingSpeed());
        }
        contact.rebound(material.bounciness());
    }

    /** Bounces the ball off the walls and the floor, and leaves one that has stuck with no velocity at all. */
    private void finish(Ball ball) {
        double bounciness = material.bounciness();
        if (Math.abs(ball.x) >= ball.limitX) {
            ball.vx = offWall(ball.x > 0 ? 1 : -1, ball.fromVx, ball.vx, bounciness);
        }
        if (Math.abs(ball.z) >= ball.limitZ) {
            ball.vz = offWall(ball.z > 0 ? 1 : -1, ball.fromVz, ball.vz, bounciness);
        }
        if (ball.isOnFloor()) {
            ball.vy = offWall(-1, ball.fromVy, ball.vy, bounciness * FLOOR_BOUNCINESS);
        }
        boolean stuck = ball.x == ball.fromX && ball.y == ball.fromY && ball.z == ball.fromZ;
        if (stuck && ball.speed() < Contact.BOUNCE_SPEED) {
            ball.stop();
        } else {
            ball.limitSpeed(material.topSpeed());
        }
    }

    /** The velocity along an axis, for a ball at the wall on that {@code side} of it. */
    private static double offWall(int side, double before, double now, double bounciness) {
        if (before * side > Contact.BOUNCE_SPEED) {
            return -before * bounciness;
        }
        return now * side > 0 ? 0 : now;
    }

    private static double squaredSpeedBefore(Ball ball) {
        return ball.fromVx * ball.fromVx + ball.fromVy * ball.fromVy + ball.fromVz * ball.fromVz;
    }
}
