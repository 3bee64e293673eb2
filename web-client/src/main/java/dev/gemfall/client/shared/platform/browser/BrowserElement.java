package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;
import org.teavm.jso.file.FileList;

final class BrowserElement implements Element {
    private final HTMLElement node;
    private final ImageCache pictures;

    BrowserElement(HTMLElement node, ImageCache pictures) {
        this.node = node;
        this.pictures = pictures;
    }

    HTMLElement node() {
        return node;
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
        return append(new BrowserElement(node.getOwnerDocument().createElement(tag), pictures));
    }

    @Override
    public Element append(Element child) {
        node.appendChild(((BrowserElement) child).node);
        return child;
    }

    @Override
    public void moveBefore(Element next) {
        HTMLElement later = ((BrowserElement) next).node;
        later.getParentNode().insertBefore(node, later);
    }

    @Override
    public void remove() {
        node.delete();
    }

    @Override
    public boolean isOnPage() {
        return isConnected(node);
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
    public void scrollBy(double down) {
        scroll(node, down);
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
    public Rectangle bounds() {
        return DomGeometry.bounds(node);
    }

    @Override
    public void fly(Rectangle from, Rectangle to, double delay, double seconds, Runnable arrived) {
        DomGeometry.fly(node, from, to, delay, seconds, arrived);
    }

    @Override
    public void on(String event, Runnable listener) {
        node.addEventListener(event, ignored -> listener.run());
    }

    @Override
    public void onSubmit(Runnable listener) {
        DomEvents.onSubmit(node, listener);
    }

    @Override
    public void onPointer(PointerListener listener) {
        DomEvents.onPointer(node, listener);
    }

    @Override
    public void onKey(Predicate<String> listener) {
        DomEvents.onKey(node, listener);
    }

    @Override
    public void onResize(Runnable listener) {
        DomEvents.onResize(node, listener::run);
    }

    @Override
    public void emit(String name, @Nullable Integer detail) {
        dispatch(node, name, detail != null, detail == null ? 0 : detail);
    }

    @Override
    public Canvas surface() {
        return new BrowserCanvas((HTMLCanvasElement) node, pictures);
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

    @JSBody(params = "node", script = "return node.isConnected;")
    private static native boolean isConnected(HTMLElement node);

    @JSBody(params = "node", script = "node.getAnimations();")
    private static native void flushStyle(HTMLElement node);

    @JSBody(params = "node", script = "node.focus({preventScroll: true});")
    private static native void focusInPlace(HTMLElement node);

    @JSBody(params = "node", script = "node.scrollIntoView({block: 'center'});")
    private static native void centre(HTMLElement node);

    @JSBody(
            params = {"node", "down"},
            script = "node.scrollBy(0, down);")
    private static native void scroll(HTMLElement node, double down);

    @JSBody(params = "node", script = "if (node.isConnected) node.showModal();")
    private static native void openDialog(HTMLElement node);

    @JSBody(
            params = {"node", "name", "numbered", "number"},
            script = "node.dispatchEvent(new CustomEvent(name, {bubbles: true, detail: numbered ? number : node}));")
    private static native void dispatch(HTMLElement node, String name, boolean numbered, int number);
}
