package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.AdminPlatform;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

public final class BrowserAdminPlatform implements AdminPlatform {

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
    public void onDocumentChange(Runnable listener) {
        observe(listener::run);
    }

    @Override
    public Runnable rememberFocus() {
        HTMLElement focused = window.getDocument().getActiveElement();
        return focused::focus;
    }

    @Override
    public String languageName(String code, String inLanguage) {
        return displayName(code, inLanguage);
    }

    @Override
    public String decode(String part) {
        return decodeOrKeep(part);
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
    private static native void adopt(String html, JsCallback then);

    @JSBody(params = "listener", script = """
            new MutationObserver(function() { listener(); })
                .observe(document.body, {subtree: true, childList: true, attributeFilter: ['disabled', 'href']});""")
    private static native void observe(JsCallback listener);

    @JSBody(
            params = {"code", "inLanguage"},
            script = """
            if (Intl.getCanonicalLocales(code)[0] !== code) return '';
            return new Intl.DisplayNames(inLanguage, {type: 'language', fallback: 'none'}).of(code) || '';""")
    private static native String displayName(String code, String inLanguage);

    @JSBody(params = "event", script = "return event.key.toLowerCase();")
    private static native String characterOf(KeyboardEvent event);

    @JSBody(script = "return document.activeElement.matches('textarea, input:not([type=radio], [type=checkbox])');")
    private static native boolean isTyping();

    @JSBody(script = "return !!document.querySelector('dialog[open]');")
    private static native boolean isInDialog();

    @JSBody(params = "part", script = "try { return decodeURIComponent(part); } catch (e) { return part; }")
    private static native String decodeOrKeep(String part);
}
