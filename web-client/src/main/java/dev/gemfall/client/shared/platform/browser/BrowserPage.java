package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.NumberRules;
import dev.gemfall.client.shared.platform.WebPage;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

final class BrowserPage implements WebPage {
    private final Window window = Window.current();
    private final HTMLDocument document = window.getDocument();
    private final ImageCache pictures;

    @JSFunctor
    private interface TextFunction extends JSObject {
        String apply(String text);
    }

    BrowserPage(ImageCache pictures) {
        this.pictures = pictures;
    }

    @Override
    public Element body() {
        return new BrowserElement(document.getBody(), pictures);
    }

    @Override
    public Element template(String id) {
        return new BrowserElement(copyOfTemplate(id), pictures);
    }

    @Override
    public void setTitle(String title) {
        document.setTitle(title);
    }

    @Override
    public void setIcon(String url) {
        HTMLElement link = document.querySelector("link[rel=icon]");
        if (link != null && !url.equals(link.getAttribute("href"))) {
            link.setAttribute("href", url);
        }
    }

    @Override
    public String language() {
        return readLanguage();
    }

    @Override
    public NumberRules numberRules(String language) {
        return new BrowserNumberRules(language);
    }

    @Override
    public void setLanguage(String code) {
        document.getDocumentElement().setAttribute("lang", code);
    }

    @Override
    public void setColour(String name, String colour) {
        document.getDocumentElement().getStyle().setProperty("--" + name, colour);
    }

    @Override
    public String route() {
        String hash = window.getLocation().getHash();
        return hash.isEmpty() ? hash : hash.substring(1);
    }

    @Override
    public void go(String route, boolean replace) {
        if (replace) {
            window.getLocation().replace("#" + route);
        } else {
            window.getLocation().assign("#" + route);
        }
    }

    @Override
    public void back() {
        window.getHistory().back();
    }

    @Override
    public void reload() {
        window.getLocation().reload();
    }

    @Override
    public void onRouteChange(Runnable listener) {
        window.addEventListener("hashchange", event -> listener.run());
    }

    @Override
    public String localTime(String instant) {
        return formatTime(instant);
    }

    @Override
    public String localPrice(String amount, String currency) {
        return formatPrice(amount, currency);
    }

    @Override
    public boolean openTab(String url) {
        return openWindow(url);
    }

    @Override
    public boolean isVisible() {
        return !isHidden();
    }

    @Override
    public void onVisibilityChange(Runnable listener) {
        document.addEventListener("visibilitychange", event -> listener.run());
    }

    @Override
    public boolean prefersReducedMotion() {
        return matchesMedia("(prefers-reduced-motion: reduce)")
                || body().attribute("data-motion").equals("off");
    }

    @Override
    public void preload(List<String> urls, Consumer<Boolean> then) {
        pictures.loadAll(urls, then);
    }

    @Override
    public boolean hasFailed(String url) {
        return pictures.hasFailed(url);
    }

    @Override
    public void onGamepadConnected(Runnable listener) {
        window.addEventListener("gamepadconnected", event -> listener.run());
    }

    @Override
    public int gamepadButtons() {
        return readGamepads();
    }

    @Override
    public void moveFocus(int step, boolean sideways) {
        stepFocus(step, sideways);
    }

    @Override
    public void clickFocused() {
        document.getActiveElement().click();
    }

    @Override
    public void download(String path, String bearerToken, String fileName, Consumer<Network.Response> then) {
        save(
                path,
                bearerToken,
                fileName,
                (status, refusal, etag) -> then.accept(new Network.Response(status, refusal, etag)));
    }

    @Override
    public void expose(String name, UnaryOperator<String> function) {
        publish(name, function::apply);
    }

    @JSBody(
            params = "id",
            script = "return document.importNode(document.getElementById(id).content.firstElementChild, true);")
    private static native HTMLElement copyOfTemplate(String id);

    @JSBody(script = "return document.documentElement.lang;")
    private static native String readLanguage();

    @JSBody(script = "return document.hidden;")
    private static native boolean isHidden();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    private static native boolean matchesMedia(String query);

    @JSBody(script = """
            var pads, down = 0;
            try { pads = Array.from(navigator.getGamepads()).filter(Boolean); } catch (forbidden) { return -1; }
            pads.forEach(function(pad) {
                pad.buttons.slice(0, 16).forEach(function(button, i) { down |= button.pressed << i; });
                down |= (pad.axes[1] < -0.6) << 12 | (pad.axes[1] > 0.6) << 13;
                down |= (pad.axes[0] < -0.6) << 14 | (pad.axes[0] > 0.6) << 15;
            });
            return pads.length ? down : -1;""")
    private static native int readGamepads();

    @JSBody(
            params = {"step", "sideways"},
            script = """
            var focused = document.activeElement;
            if (sideways && focused.type === 'range') {
                focused.stepUp(step);
                focused.dispatchEvent(new Event('input'));
                return;
            }
            var scope = document.querySelector('dialog[open]') || document;
            var controls = Array.from(scope.querySelectorAll('a[href], button:enabled, input, [tabindex="0"]'))
                .filter(function(control) {
                    return control.offsetParent && (!sideways || control.tabIndex >= 0 || control === focused);
                });
            var next = controls[(controls.indexOf(focused) + step + controls.length) % controls.length];
            if (next) next.focus();""")
    private static native void stepFocus(int step, boolean sideways);

    @JSBody(
            params = {"name", "action"},
            script = "(window.gemfall = window.gemfall || {})[name] = action;")
    private static native void publish(String name, TextFunction action);

    @JSBody(params = "instant", script = """
            var page = document.documentElement.lang;
            var regional = navigator.languages.filter(function(tag) { return tag.startsWith(page + '-'); });
            return new Date(instant).toLocaleString(regional.concat(page), {dateStyle: 'medium', timeStyle: 'short'});""")
    private static native String formatTime(String instant);

    /** An amount has up to three decimals, and none of them may be rounded away. */
    @JSBody(
            params = {"amount", "currency"},
            script = """
            return Number(amount).toLocaleString(
                document.documentElement.lang, {style: 'currency', currency: currency, maximumFractionDigits: 3});""")
    private static native String formatPrice(String amount, String currency);

    /** With the feature {@code noopener}, a tab that was blocked could not be told from one that opened. */
    @JSBody(params = "url", script = """
            var tab = window.open();
            if (tab) {
                tab.opener = null;
                tab.location = url;
            }
            return !!tab;""")
    private static native boolean openWindow(String url);

    /** The browser reads the blob some time after the click. */
    @JSBody(
            params = {"path", "token", "name", "then"},
            script = """
            fetch(path, {headers: token ? {Authorization: 'Bearer ' + token} : {}})
                        .then(function(answer) {
                return answer.ok ? answer.blob().then(function(file) {
                    var link = document.createElement('a');
                    link.href = URL.createObjectURL(file);
                    link.download = name;
                    link.click();
                    setTimeout(function() { URL.revokeObjectURL(link.href); }, 60000);
                    return [answer.status, ''];
                }) : answer.text().then(function(refusal) { return [answer.status, refusal]; });
            }).then(function(end) { then(end[0], end[1], ''); }, function() { then(0, '', ''); });""")
    private static native void save(String path, String token, String name, BrowserNetwork.Answered then);
}
