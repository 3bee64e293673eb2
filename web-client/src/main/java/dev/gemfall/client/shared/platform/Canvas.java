package dev.gemfall.client.shared.platform;

import java.util.List;

/** A canvas, measured in CSS pixels and drawn at the device's own resolution. */
public interface Canvas {
    /** Also clears it. */
    void resize(double width, double height);

    void clear();

    /** Fills the union of the boxes once, so that a translucent colour is even where they overlap. */
    void fill(List<Rectangle> boxes, double radius, String colour);

    void erase(List<Rectangle> boxes, double radius);

    void outline(Rectangle box, double radius, double thickness, String colour);

    /** Draws with the origin moved to a point, turned, scaled and faded; nothing shows above {@code top}. */
    void transformed(
            double x, double y, double turn, double scaleX, double scaleY, double alpha, double top, Runnable draw);

    /** Draws a picture centred on the origin, once it has loaded. It is rasterised once for each size. */
    void picture(String url, double width, double height);

    /** Draws outlined text centred on the origin. */
    void text(String text, double size, String colour);

    /** Runs whenever a picture that was asked for has loaded. */
    void onPictureLoaded(Runnable listener);
}
