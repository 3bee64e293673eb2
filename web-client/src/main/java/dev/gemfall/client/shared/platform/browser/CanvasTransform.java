package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Rectangle;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/**
 * Where and how faintly a canvas draws. It works the transform out itself, because a sprite then takes one call to the
 * canvas in place of five.
 */
final class CanvasTransform {
    private final CanvasRenderingContext2D context;

    // The transform's matrix, in the canvas's own order.
    private double a = 1;
    private double b;
    private double c;
    private double d = 1;
    private double e;
    private double f;
    private double alpha = 1;
    private double alphaSet = 1;

    CanvasTransform(CanvasRenderingContext2D context) {
        this.context = context;
    }

    /** For a canvas that has just been resized, which resets it. */
    void reset(double ratio) {
        a = ratio;
        d = ratio;
        alphaSet = 1;
    }

    /** Call this before drawing. */
    void apply() {
        context.setTransform(a, b, c, d, e, f);
        if (alpha != alphaSet) {
            alphaSet = alpha;
            context.setGlobalAlpha(alpha);
        }
    }

    void transformed(double x, double y, double turn, double scaleX, double scaleY, double newAlpha, Runnable draw) {
        double outerA = a;
        double outerB = b;
        double outerC = c;
        double outerD = d;
        double outerE = e;
        double outerF = f;
        double outerAlpha = alpha;
        double cos = Math.cos(turn);
        double sin = Math.sin(turn);
        e += outerA * x + outerC * y;
        f += outerB * x + outerD * y;
        a = (outerA * cos + outerC * sin) * scaleX;
        b = (outerB * cos + outerD * sin) * scaleX;
        c = (outerC * cos - outerA * sin) * scaleY;
        d = (outerD * cos - outerB * sin) * scaleY;
        alpha = Math.max(0, Math.min(1, newAlpha));
        draw.run();
        a = outerA;
        b = outerB;
        c = outerC;
        d = outerD;
        e = outerE;
        f = outerF;
        alpha = outerAlpha;
    }

    void clippedTo(Rectangle box, Runnable draw) {
        apply();
        double alphaBefore = alphaSet;
        context.save();
        context.beginPath();
        context.rect(box.x(), box.y(), box.width(), box.height());
        context.clip();
        draw.run();
        context.restore();
        alphaSet = alphaBefore;
    }
}
