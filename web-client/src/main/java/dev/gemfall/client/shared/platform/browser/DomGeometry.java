package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Rectangle;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** Where a node is in the viewport, and its flight to another place. */
final class DomGeometry {
    private DomGeometry() {}

    static Rectangle bounds(HTMLElement node) {
        JSObject box = boundsOf(node);
        return new Rectangle(read(box, "x"), read(box, "y"), read(box, "width"), read(box, "height"));
    }

    static void fly(HTMLElement node, Rectangle from, Rectangle to, double delay, double seconds, Runnable arrived) {
        node.getStyle().setProperty("left", from.x() + "px");
        node.getStyle().setProperty("top", from.y() + "px");
        node.getStyle().setProperty("width", from.width() + "px");
        double right = to.x() + to.width() / 2 - from.x() - from.width() / 2;
        double down = to.y() + to.height() / 2 - from.y() - from.height() / 2;
        animateFlight(node, right, down, to.width() / from.width(), delay * 1000, seconds * 1000, arrived::run);
    }

    @JSBody(params = "node", script = "return node.getBoundingClientRect();")
    private static native JSObject boundsOf(HTMLElement node);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    private static native double read(JSObject object, String key);

    @JSBody(
            params = {"node", "x", "y", "scale", "delay", "duration", "arrived"},
            script = """
            node.animate([
                {translate: '0 0', scale: 1, easing: 'ease-out'},
                {translate: -x * 0.08 + 'px 14px', scale: 1.15, offset: 0.25, easing: 'ease-in'},
                {translate: x + 'px ' + y + 'px', scale: scale}
            ], {delay: delay, duration: duration, fill: 'both'}).onfinish = arrived;""")
    private static native void animateFlight(
            HTMLElement node, double x, double y, double scale, double delay, double duration, JsCallback arrived);
}
