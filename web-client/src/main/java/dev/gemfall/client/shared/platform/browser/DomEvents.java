package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns a node's DOM events into what the program listens for. */
final class DomEvents {
    private DomEvents() {}

    static void onSubmit(HTMLElement node, Runnable listener) {
        node.addEventListener("submit", event -> {
            event.preventDefault();
            listener.run();
        });
    }

    static void onPointer(HTMLElement node, Element.PointerListener listener) {
        onPrimaryPointer(node, "pointerdown", event -> {
            if (event.getButton() == MouseEvent.LEFT_BUTTON) {
                capture(node, event);
                Rectangle box = DomGeometry.bounds(node);
                listener.pressed(event.getClientX() - box.x(), event.getClientY() - box.y());
            }
        });
        onPrimaryPointer(node, "pointermove", event -> {
            if (event.getButtons() != 0) {
                Rectangle box = DomGeometry.bounds(node);
                listener.dragged(event.getClientX() - box.x(), event.getClientY() - box.y());
            }
        });
        onPrimaryPointer(node, "pointerup", event -> listener.released());
        onPrimaryPointer(node, "pointercancel", event -> listener.cancelled());
        // Despite touch-action, Chrome takes a flick for a fling, and for two seconds gives the next tap no click.
        node.addEventListener("touchmove", Event::preventDefault);
    }

    static void onKey(HTMLElement node, Predicate<String> listener) {
        node.addEventListener("keydown", (KeyboardEvent key) -> {
            if (!key.isCtrlKey() && !key.isAltKey() && !key.isMetaKey() && listener.test(key.getCode())) {
                key.preventDefault();
                key.stopPropagation();
            }
        });
    }

    private static void onPrimaryPointer(HTMLElement node, String type, Consumer<MouseEvent> listener) {
        node.addEventListener(type, (MouseEvent event) -> {
            if (isPrimary(event)) {
                listener.accept(event);
            }
        });
    }

    @JSBody(params = "event", script = "return event.isPrimary;")
    private static native boolean isPrimary(Event event);

    @JSBody(
            params = {"node", "event"},
            script = "if (event.isTrusted) node.setPointerCapture(event.pointerId);")
    private static native void capture(HTMLElement node, Event event);

    /** A node that has left the page is done with, unless it left with a custom element, which may be put back. */
    @JSBody(
            params = {"node", "listener"},
            script = """
            var observer = new ResizeObserver(function() {
                if (node.isConnected) listener();
                else if (!node.getRootNode().host) observer.disconnect();
            });
            observer.observe(node);""")
    static native void onResize(HTMLElement node, JsCallback listener);
}
