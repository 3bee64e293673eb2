package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Box;
import dev.gemfall.client.platform.ChosenFile;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;
import org.teavm.jso.file.FileList;

final class BrowserElement implements Element {
    private final HTMLElement node;
    private final Pictures pictures;

    BrowserElement(HTMLElement node, Pictures pictures) {
        this.node = node;
        this.pictures = pictures;
    }

    @Override
    public Element find(String selector) {
        return new BrowserElement(Objects.requireNonNull(node.querySelector(selector), selector), pictures);
    }

    @Override
    public List<Element> findAll(String selector) {
        NodeList<? extends HTMLElement> nodes = node.querySelectorAll(selector);
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < nodes.getLength(); i++) {
            elements.add(new BrowserElement(item(nodes, i), pictures));
        }
        return elements;
    }

    @Override
    public Element add(String tag) {
        Element child = new BrowserElement(node.getOwnerDocument().createElement(tag), pictures);
        append(child);
        return child;
    }

    @Override
    public void append(Element child) {
        node.appendChild(((BrowserElement) child).node);
    }

    @Override
    public void remove() {
        node.delete();
    }

    @Override
    public void setText(String text) {
        node.setTextContent(text);
    }

    @Override
    public String attribute(String name) {
        return node.hasAttribute(name) ? node.getAttribute(name) : "";
    }

    @Override
    public void setAttribute(String name, @Nullable String value) {
        if (value == null) {
            node.removeAttribute(name);
        } else {
            node.setAttribute(name, value);
        }
    }

    @Override
    public void setStyle(String property, String value) {
        node.getStyle().setProperty(property, value);
    }

    @Override
    public void setClass(String name, boolean on) {
        if (on) {
            node.getClassList().add(name);
        } else {
            node.getClassList().remove(name);
        }
    }

    @Override
    public void replayClass(String name) {
        setClass(name, false);
        flushStyle(node);
        setClass(name, true);
    }

    @Override
    public void setHidden(boolean hidden) {
        node.setHidden(hidden);
    }

    @Override
    public String value() {
        return valueOf(node);
    }

    @Override
    public void setValue(String value) {
        assignValue(node, value);
    }

    @Override
    public boolean isChecked() {
        return ((HTMLInputElement) node).isChecked();
    }

    @Override
    public void setChecked(boolean checked) {
        ((HTMLInputElement) node).setChecked(checked);
    }

    @Override
    public List<ChosenFile> files() {
        FileList files = ((HTMLInputElement) node).getFiles();
        List<ChosenFile> chosen = new ArrayList<>();
        for (int i = 0; i < files.getLength(); i++) {
            chosen.add(new BrowserFile(files.item(i)));
        }
        return chosen;
    }

    @Override
    public void click() {
        node.click();
    }

    @Override
    public void focus() {
        focusInPlace(node);
    }

    @Override
    public void scrollIntoView() {
        centre(node);
    }

    @Override
    public void showModal(Runnable dismissed) {
        node.addEventListener("cancel", event -> {
            event.preventDefault();
            dismissed.run();
        });
        // A browser may close a dialog on Escape without asking; only the program takes one away.
        node.addEventListener("close", event -> openDialog(node));
        openDialog(node);
    }

    @Override
    public Box bounds() {
        JSObject box = boundsOf(node);
        return new Box(read(box, "x"), read(box, "y"), read(box, "width"), read(box, "height"));
    }

    @Override
    public void fly(Box from, Box to, double delay, double seconds, Runnable arrived) {
        setStyle("left", from.x() + "px");
        setStyle("top", from.y() + "px");
        setStyle("width", from.width() + "px");
        double right = to.x() + to.width() / 2 - from.x() - from.width() / 2;
        double down = to.y() + to.height() / 2 - from.y() - from.height() / 2;
        animateFlight(node, right, down, to.width() / from.width(), delay * 1000, seconds * 1000, arrived::run);
    }

    @Override
    public void on(String event, Runnable listener) {
        node.addEventListener(event, ignored -> listener.run());
    }

    @Override
    public void onSubmit(Runnable listener) {
        node.addEventListener("submit", event -> {
            event.preventDefault();
            listener.run();
        });
    }

    @Override
    public void onPointer(PointerListener listener) {
        onPrimaryPointer("pointerdown", event -> {
            if (event.getButton() == MouseEvent.LEFT_BUTTON) {
                capture(node, event);
                Box box = bounds();
                listener.pressed(event.getClientX() - box.x(), event.getClientY() - box.y());
            }
        });
        onPrimaryPointer("pointermove", event -> {
            if (event.getButtons() != 0) {
                Box box = bounds();
                listener.dragged(event.getClientX() - box.x(), event.getClientY() - box.y());
            }
        });
        onPrimaryPointer("pointerup", event -> listener.released());
        onPrimaryPointer("pointercancel", event -> listener.cancelled());
    }

    @Override
    public void onKey(Predicate<String> listener) {
        node.addEventListener("keydown", (KeyboardEvent key) -> {
            if (!key.isCtrlKey() && !key.isAltKey() && !key.isMetaKey() && listener.test(key.getCode())) {
                key.preventDefault();
                key.stopPropagation();
            }
        });
    }

    @Override
    public void onResize(Runnable listener) {
        observeSize(node, listener::run);
    }

    @Override
    public void emit(String name, @Nullable Integer detail) {
        dispatch(node, name, detail != null, detail == null ? 0 : detail);
    }

    @Override
    public Surface surface() {
        return new BrowserSurface((HTMLCanvasElement) node, pictures);
    }

    private void onPrimaryPointer(String type, Consumer<MouseEvent> listener) {
        node.addEventListener(type, (MouseEvent event) -> {
            if (isPrimary(event)) {
                listener.accept(event);
            }
        });
    }

    /** Without the cast that {@code get} makes, which an SVG element would fail. */
    @JSBody(
            params = {"nodes", "index"},
            script = "return nodes[index];")
    private static native HTMLElement item(NodeList<?> nodes, int index);

    /** An input, a select and a text area each have a value, and no common type. */
    @JSBody(params = "node", script = "return node.value;")
    private static native String valueOf(HTMLElement node);

    @JSBody(
            params = {"node", "value"},
            script = "node.value = value;")
    private static native void assignValue(HTMLElement node, String value);

    @JSBody(params = "event", script = "return event.isPrimary;")
    private static native boolean isPrimary(Event event);

    @JSBody(
            params = {"node", "event"},
            script = "if (event.isTrusted) node.setPointerCapture(event.pointerId);")
    private static native void capture(HTMLElement node, Event event);

    @JSBody(params = "node", script = "node.getAnimations();")
    private static native void flushStyle(HTMLElement node);

    @JSBody(params = "node", script = "node.focus({preventScroll: true});")
    private static native void focusInPlace(HTMLElement node);

    @JSBody(params = "node", script = "node.scrollIntoView({block: 'center'});")
    private static native void centre(HTMLElement node);

    @JSBody(params = "node", script = "if (node.isConnected) node.showModal();")
    private static native void openDialog(HTMLElement node);

    @JSBody(params = "node", script = "return node.getBoundingClientRect();")
    private static native JSObject boundsOf(HTMLElement node);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    private static native double read(JSObject object, String key);

    /** A node that has left the page is done with, unless it left with a custom element, which may be put back. */
    @JSBody(
            params = {"node", "listener"},
            script = """
            var observer = new ResizeObserver(function() {
                if (node.isConnected) listener();
                else if (!node.getRootNode().host) observer.disconnect();
            });
            observer.observe(node);""")
    private static native void observeSize(HTMLElement node, Callback listener);

    @JSBody(
            params = {"node", "name", "numbered", "number"},
            script = "node.dispatchEvent(new CustomEvent(name, {bubbles: true, detail: numbered ? number : node}));")
    private static native void dispatch(HTMLElement node, String name, boolean numbered, int number);

    @JSBody(
            params = {"node", "x", "y", "scale", "delay", "duration", "arrived"},
            script = """
            node.animate([
                {translate: '0 0', scale: 1, easing: 'ease-out'},
                {translate: -x * 0.08 + 'px 14px', scale: 1.15, offset: 0.25, easing: 'ease-in'},
                {translate: x + 'px ' + y + 'px', scale: scale}
            ], {delay: delay, duration: duration, fill: 'both'}).onfinish = arrived;""")
    private static native void animateFlight(
            HTMLElement node, double x, double y, double scale, double delay, double duration, Callback arrived);
}
