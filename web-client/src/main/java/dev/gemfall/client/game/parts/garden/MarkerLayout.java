package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.platform.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** Finds each marker a place on its own piece that hides as little else as it can. All is in the window's CSS pixels. */
final class MarkerLayout {
    /** What a marker should keep off. The weight is what hiding a square pixel of it counts against a place. */
    record Obstacle(Rectangle place, double weight) {
        static Obstacle ruin(Rectangle place) {
            return new Obstacle(place, 1);
        }

        static Obstacle speech(Rectangle place) {
            return new Obstacle(place, 10);
        }

        static Obstacle built(Rectangle place) {
            return new Obstacle(place, 100);
        }

        static Obstacle buttons(Rectangle place) {
            return new Obstacle(place.grownBy(GAP), 10_000);
        }
    }

    private static final double GAP = 4;

    /** The places that are tried divide a piece's width and height into so many steps. */
    private static final int STEPS = 12;

    private final Rectangle free;
    private final List<Obstacle> placed = new ArrayList<>();

    MarkerLayout(Rectangle free) {
        this.free = free;
    }

    /** The place has the size of {@code wanted}, is as near to it as it can be, and is clear of those given before. */
    Rectangle place(Rectangle wanted, Rectangle piece, List<Obstacle> around) {
        List<Obstacle> obstacles = new ArrayList<>(around);
        obstacles.addAll(placed);
        Rectangle best = inside(wanted);
        double least = penalty(best, wanted, obstacles);
        for (Rectangle candidate : placesOn(piece, wanted.width(), wanted.height())) {
            double penalty = penalty(candidate, wanted, obstacles);
            if (penalty < least) {
                best = candidate;
                least = penalty;
            }
        }
        placed.add(Obstacle.buttons(best));
        return best;
    }

    /** Places whose middles are spread over the piece. */
    private List<Rectangle> placesOn(Rectangle piece, double width, double height) {
        Rectangle corner = new Rectangle(piece.x() - width / 2, piece.y() - height / 2, width, height);
        List<Rectangle> places = new ArrayList<>();
        for (int row = 0; row <= STEPS; row++) {
            for (int column = 0; column <= STEPS; column++) {
                places.add(inside(corner.movedBy(piece.width() * column / STEPS, piece.height() * row / STEPS)));
            }
        }
        return places;
    }

    /** The distance from the wanted place counts for little beside what a place hides. */
    private static double penalty(Rectangle place, Rectangle wanted, List<Obstacle> obstacles) {
        double right = place.x() - wanted.x();
        double down = place.y() - wanted.y();
        double penalty = (right * right + down * down) / 10;
        for (Obstacle obstacle : obstacles) {
            penalty += obstacle.weight() * overlap(place, obstacle.place());
        }
        return penalty;
    }

    static double overlap(Rectangle one, Rectangle other) {
        double width = Math.min(one.x() + one.width(), other.x() + other.width()) - Math.max(one.x(), other.x());
        double height = Math.min(one.y() + one.height(), other.y() + other.height()) - Math.max(one.y(), other.y());
        return Math.max(0, width) * Math.max(0, height);
    }

    private Rectangle inside(Rectangle place) {
        return new Rectangle(
                Math.max(free.x(), Math.min(place.x(), free.x() + free.width() - place.width())),
                Math.max(free.y(), Math.min(place.y(), free.y() + free.height() - place.height())),
                place.width(),
                place.height());
    }
}
