package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Desk;
import dev.gemfall.client.platform.Network;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The desk of a real browser. */
public final class BrowserDesk implements Desk {
    @JSFunctor
    private interface Downloaded extends JSObject {
        void with(int status, String refusal);
    }

    private final Window window = Window.current();

    @Override
    public void addTemplates(String html, Runnable then) {
        adopt(html, then::run);
    }

    @Override
    public void warnBeforeLeaving(BooleanSupplier unsaved) {
        window.addEventListener("beforeunload", event -> {
            if (unsaved.getAsBoolean()) {
                event.preventDefault();
            }
        });
    }

    @Override
    public void onShortcut(Predicate<Shortcut> listener) {
        window.addEventListener("keydown", (KeyboardEvent key) -> {
            if ((key.isCtrlKey() || key.isMetaKey())
                    && !isInDialog()
                    && listener.test(new Shortcut(characterOf(key), key.isShiftKey(), isTyping()))) {
                key.preventDefault();
            }
        });
    }

    @Override
    public Runnable rememberFocus() {
        HTMLElement focused = window.getDocument().getActiveElement();
        return focused::focus;
    }

    @Override
    public String encode(String text) {
        return Window.encodeURIComponent(text);
    }

    @Override
    public String decode(String part) {
        return decodeOrKeep(part);
    }

    @Override
    public void download(String path, String fileName, Consumer<Network.Response> then) {
        save(path, fileName, (status, refusal) -> then.accept(new Network.Response(status, refusal, "")));
    }

    @JSBody(
            params = {"html", "then"},
            script = """
            var file = document.createElement('template');
            file.innerHTML = html;
            var styled = Array.from(file.content.querySelectorAll('link')).map(function(link) {
                return new Promise(function(settled) { link.onload = link.onerror = settled; });
            });
            document.head.append(file.content);
            Promise.all(styled).then(function() { then(); });""")
    private static native void adopt(String html, Callback then);

    @JSBody(params = "event", script = "return event.key.toLowerCase();")
    private static native String characterOf(KeyboardEvent event);

    @JSBody(script = "return document.activeElement.matches('textarea, input:not([type=radio], [type=checkbox])');")
    private static native boolean isTyping();

    @JSBody(script = "return !!document.querySelector('dialog[open]');")
    private static native boolean isInDialog();

    @JSBody(params = "part", script = "try { return decodeURIComponent(part); } catch (e) { return part; }")
    private static native String decodeOrKeep(String part);

    /** The browser reads the blob some time after the click. */
    @JSBody(
            params = {"path", "name", "then"},
            script = """
            fetch(path).then(function(answer) {
                return answer.ok ? answer.blob().then(function(file) {
                    var link = document.createElement('a');
                    link.href = URL.createObjectURL(file);
                    link.download = name;
                    link.click();
                    setTimeout(function() { URL.revokeObjectURL(link.href); }, 60000);
                    return [answer.status, ''];
                }) : answer.text().then(function(refusal) { return [answer.status, refusal]; });
            }).then(function(end) { then(end[0], end[1]); }, function() { then(0, ''); });""")
    private static native void save(String path, String name, Downloaded then);
}
