package dev.gemfall.client.shared.animation;

import java.util.ArrayList;
import java.util.List;

/** A picture or a line of text. Lengths are in the units of its layer, and the position is that of its centre. */
public final class Sprite {
    public String picture = "";
    public String text = "";
    public String colour = "#fff";
    public final int depth;
    public double x;
    public double y;
    public double width = 1;
    public double height = 1;
    public double scaleX = 1;
    public double scaleY = 1;
    public double turn;
    public double alpha = 1;

    /** Nothing of it shows above this line. */
    public double top = Double.NEGATIVE_INFINITY;

    /** Sprites that are drawn on it and move with it, placed from its centre. */
    public final List<Sprite> props = new ArrayList<>();

    /** Deeper sprites are drawn first. */
    public Sprite(int depth, double x, double y) {
        this.depth = depth;
        this.x = x;
        this.y = y;
    }

    public Sprite showing(String newPicture, double size) {
        picture = newPicture;
        width = size;
        height = size;
        return this;
    }

    public void scale(double scale) {
        scaleX = scale;
        scaleY = scale;
    }

    public void moveTo(double newX, double newY) {
        x = newX;
        y = newY;
    }
}
