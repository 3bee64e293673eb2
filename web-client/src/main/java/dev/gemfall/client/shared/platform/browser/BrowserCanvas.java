package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLImageElement;

final class BrowserCanvas implements Canvas {
    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private final CanvasTransform pen;
    private final ImageCache pictures;
    /** By URL, and then by width and height in one number, since a key made of text would take a third of a frame. */
    private final Map<String, Map<Integer, HTMLCanvasElement>> rasters = new HashMap<>();

    private Runnable pictureLoaded = () -> {};
    private double ratio = 1;
    private String textOutline = "";
    private String fontFamily = "";

    BrowserCanvas(HTMLCanvasElement canvas, ImageCache pictures) {
        this.canvas = canvas;
        this.pictures = pictures;
        context = (CanvasRenderingContext2D) canvas.getContext("2d");
        pen = new CanvasTransform(context);
    }

    @Override
    public void resize(double width, double height) {
        ratio = Window.current().getDevicePixelRatio();
        canvas.setWidth(pixels(width));
        canvas.setHeight(pixels(height));
        pen.reset(ratio);
        rasters.clear();
        textOutline = styleProperty(canvas, "--outline");
        fontFamily = styleProperty(canvas, "--round");
    }

    @Override
    public void clear() {
        pen.apply();
        context.clearRect(0, 0, canvas.getWidth() / ratio, canvas.getHeight() / ratio);
    }

    @Override
    public void fill(List<Rectangle> boxes, double radius, String colour) {
        trace(boxes, radius);
        context.setFillStyle(colour);
        context.fill();
    }

    @Override
    public void erase(List<Rectangle> boxes, double radius) {
        context.setGlobalCompositeOperation("destination-out");
        fill(boxes, radius, "#000");
        context.setGlobalCompositeOperation("source-over");
    }

    @Override
    public void outline(Rectangle box, double radius, double thickness, String colour) {
        trace(List.of(box), radius);
        context.setLineWidth(thickness);
        context.setStrokeStyle(colour);
        context.stroke();
    }

    @Override
    public void transformed(
            double x, double y, double turn, double scaleX, double scaleY, double alpha, double top, Runnable draw) {
        if (top > 0) {
            pen.clippedTo(
                    new Rectangle(0, top, canvas.getWidth() / ratio, canvas.getHeight() / ratio),
                    () -> pen.transformed(x, y, turn, scaleX, scaleY, alpha, draw));
        } else {
            pen.transformed(x, y, turn, scaleX, scaleY, alpha, draw);
        }
    }

    @Override
    public void picture(String url, double width, double height) {
        Map<Integer, HTMLCanvasElement> sizes = rasters.computeIfAbsent(url, any -> new HashMap<>());
        int size = (pixels(width) << 16) + pixels(height);
        HTMLCanvasElement raster = sizes.get(size);
        if (raster == null) {
            HTMLImageElement image = pictures.get(url, pictureLoaded);
            if (image == null) {
                return;
            }
            raster = rasterise(image, pixels(width), pixels(height));
            sizes.put(size, raster);
        }
        pen.apply();
        context.drawImage(raster, -width / 2, -height / 2, width, height);
    }

    @Override
    public void text(String text, double size, String colour) {
        // Isolated, it takes the direction of its own letters.
        String isolated = "\u2068" + text + "\u2069";
        pen.apply();
        context.setFont("700 " + (int) size + "px " + fontFamily);
        context.setTextAlign("center");
        context.setTextBaseline("middle");
        context.setLineJoin("round");
        context.setLineWidth(size / 4);
        context.setStrokeStyle(textOutline);
        context.strokeText(isolated, 0, 0);
        context.setFillStyle(colour);
        context.fillText(isolated, 0, 0);
    }

    @Override
    public void onPictureLoaded(Runnable listener) {
        pictureLoaded = listener;
    }

    private void trace(List<Rectangle> boxes, double radius) {
        pen.apply();
        context.beginPath();
        for (Rectangle box : boxes) {
            roundRect(context, box.x(), box.y(), box.width(), box.height(), radius);
        }
    }

    private int pixels(double length) {
        // Math.round goes through a long, which is slow here.
        return Math.max(1, (int) (length * ratio + 0.5));
    }

    @JSBody(
            params = {"context", "x", "y", "width", "height", "radius"},
            script = "context.roundRect(x, y, width, height, radius);")
    private static native void roundRect(
            CanvasRenderingContext2D context, double x, double y, double width, double height, double radius);

    @JSBody(
            params = {"canvas", "name"},
            script = "return getComputedStyle(canvas).getPropertyValue(name);")
    private static native String styleProperty(HTMLCanvasElement canvas, String name);

    /** A square keeps the picture's proportions. Any other place, as of mail or the pool, has to be covered. */
    @JSBody(
            params = {"image", "width", "height"},
            script = """
            var raster = document.createElement('canvas');
            raster.width = width;
            raster.height = height;
            var shape = width === height ? image.naturalWidth / image.naturalHeight : 1;
            var w = width * Math.min(1, shape), h = height / Math.max(1, shape);
            var pen = raster.getContext('2d');
            pen.imageSmoothingQuality = 'high';
            pen.drawImage(image, (width - w) / 2, (height - h) / 2, w, h);
            return raster;""")
    private static native HTMLCanvasElement rasterise(HTMLImageElement image, int width, int height);
}
