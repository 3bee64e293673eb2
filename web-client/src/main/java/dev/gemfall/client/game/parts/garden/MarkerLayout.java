package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** Finds room for the buttons that float over the pieces: within a free area, and clear of one another. */
record MarkerLayout(Rectangle free) {
    /** In CSS pixels. */
    private static final double GAP = 8;

    /** A marker at the edge cannot give way, so each round halves what is left of an overlap. */
    private static final int ROUNDS = 12;

    /** Gives the places in the same order, each as near to the wanted one as the others allow. */
    List<Rectangle> arrange(List<Rectangle> wanted) {
        List<Rectangle> places = Lists.map(wanted, this::inside);
        for (int round = 0; round < ROUNDS; round++) {
            for (int first = 0; first < places.size(); first++) {
                for (int second = first + 1; second < places.size(); second++) {
                    separate(places, first, second);
                }
            }
        }
        return places;
    }

    /** Moves two that overlap apart by the shorter way for which there is room. */
    private void separate(List<Rectangle> places, int first, int second) {
        Rectangle one = places.get(first);
        Rectangle other = places.get(second);
        double right = clearance(one.x(), one.width(), other.x(), other.width());
        double down = clearance(one.y(), one.height(), other.y(), other.height());
        if (right == 0 || down == 0) {
            return;
        }
        boolean fitBeside = one.width() + GAP + other.width() <= free.width();
        boolean fitAbove = one.height() + GAP + other.height() <= free.height();
        boolean sideways = !fitAbove || (fitBeside && Math.abs(right) < Math.abs(down));
        double x = sideways ? right / 2 : 0;
        double y = sideways ? 0 : down / 2;
        places.set(first, inside(one.movedBy(-x, -y)));
        places.set(second, inside(other.movedBy(x, y)));
    }

    /** How far the second of two stretches on a line must move to be clear of the first; zero if it is. */
    private static double clearance(double start, double length, double otherStart, double otherLength) {
        double apart = otherStart + otherLength / 2 - start - length / 2;
        double lacking = Math.max(0, (length + otherLength) / 2 + GAP - Math.abs(apart));
        return apart < 0 ? -lacking : lacking;
    }

    private Rectangle inside(Rectangle place) {
        return new Rectangle(
                Math.max(free.x(), Math.min(place.x(), free.x() + free.width() - place.width())),
                Math.max(free.y(), Math.min(place.y(), free.y() + free.height() - place.height())),
                place.width(),
                place.height());
    }
}
