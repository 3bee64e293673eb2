package dev.gemfall.client.game.screen.map;

/**
 * The stretch of road through one chapter. It begins and ends in the middle of the map, so that stretches join whatever
 * their lengths. Lengths are CSS pixels, x from the middle, y up from the start.
 */
record ChapterRoad(int stops) {
    /** Half the width of the box that the outlines are drawn in. */
    private static final int HALF_BOX = 150;

    private static final int STEP = 112;
    private static final int GATE = 150;
    private static final int SWING = 92;
    private static final double BEND = 330;
    private static final int SEGMENT = 12;
    private static final int PACE = 20;

    /** How far above the map's foot the road has come after so many chapters, with so many stops in all. */
    static int endOf(int chapters, int stops) {
        return ChapterBackdrop.APRON + chapters * (2 * GATE - STEP) + stops * STEP;
    }

    int length() {
        return 2 * GATE + (stops - 1) * STEP;
    }

    int stopY(int index) {
        return GATE + index * STEP;
    }

    int bends() {
        return (int) Math.round(length() / BEND);
    }

    /** A whole number is where a bend begins, and a half is its tip. */
    double bendY(double bend) {
        return bend * length() / bends();
    }

    double x(double y) {
        return -SWING * Math.sin(Math.PI * y / bendY(1));
    }

    /** A band along the road from {@code fromY} on, as a CSS path in a box whose top is the road's end. */
    String band(int width, int fromY) {
        StringBuilder path = new StringBuilder();
        // Both ends overshoot, as they are cut at a slant.
        int first = fromY - width;
        int segments = (length() + width - first) / SEGMENT;
        for (int index = 0; index <= segments; index++) {
            appendPoint(path.append(index == 0 ? 'M' : 'L'), first + index * SEGMENT, width / 2.0);
        }
        for (int index = segments; index >= 0; index--) {
            appendPoint(path.append('L'), first + index * SEGMENT, -width / 2.0);
        }
        return "path('" + path + "Z')";
    }

    /** Dots down the middle of the road, in the same box as a {@link #band}. */
    String footsteps(int fromY) {
        StringBuilder path = new StringBuilder();
        for (double y = fromY; y < length(); y += PACE * Math.cos(heading(y))) {
            appendPoint(path.append('M'), y, 0);
            path.append("m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0");
        }
        return "path('" + path + "')";
    }

    private void appendPoint(StringBuilder path, double y, double aside) {
        double heading = heading(y);
        path.append(tenths(HALF_BOX + x(y) + aside * Math.cos(heading)))
                .append(' ')
                .append(tenths(length() - y + aside * Math.sin(heading)));
    }

    /** In radians from straight up, clockwise. */
    private double heading(double y) {
        return Math.atan(x(y + 0.5) - x(y - 0.5));
    }

    private static double tenths(double value) {
        return (int) (value * 10) / 10.0;
    }
}
