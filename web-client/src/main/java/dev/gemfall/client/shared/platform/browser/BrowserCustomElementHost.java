package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.CustomElementHost;
import dev.gemfall.client.shared.platform.Element;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

final class BrowserCustomElementHost implements CustomElementHost {
    private final HTMLElement node;
    private final Element content;

    BrowserCustomElementHost(HTMLElement node, Element content) {
        this.node = node;
        this.content = content;
    }

    @Override
    public @Nullable String attribute(String name) {
        return node.getAttribute(name);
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
    public Element content() {
        return content;
    }

    @Override
    public boolean hasFocus() {
        return holdsFocus(node);
    }

    @Override
    public void emit(String name, @Nullable Integer detail) {
        dispatch(node, name, detail != null, detail == null ? 0 : detail);
    }

    @Override
    public void complain(String message) {
        report(node, message);
    }

    @Override
    public void afterScript(Runnable task) {
        enqueue(task::run);
    }

    @JSBody(params = "node", script = "return !!node.shadowRoot.activeElement;")
    private static native boolean holdsFocus(HTMLElement node);

    @JSBody(
            params = {"node", "name", "numbered", "number"},
            script =
                    "node.dispatchEvent(new CustomEvent(name, {bubbles: true, composed: true, detail: numbered ? number : node}));")
    private static native void dispatch(HTMLElement node, String name, boolean numbered, int number);

    @JSBody(
            params = {"node", "message"},
            script = """
            console.error('<' + node.localName + '> ' + message, node);
            node.dispatchEvent(new ErrorEvent('error', {message: message}));""")
    private static native void report(HTMLElement node, String message);

    @JSBody(params = "task", script = "queueMicrotask(task);")
    private static native void enqueue(JsCallback task);
}
