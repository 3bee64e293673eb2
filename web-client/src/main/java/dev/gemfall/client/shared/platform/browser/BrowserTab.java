package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Tab;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;

/** The tab of a real browser. */
public final class BrowserTab implements Tab {
    @Override
    public Storage storage() {
        return new BrowserStorage(BrowserStorage.SESSION, BrowserPlatform.subPath());
    }

    @Override
    public boolean isInFrame() {
        return framed();
    }

    @Override
    public void onRestored(Runnable listener) {
        Window.current().addEventListener("pageshow", event -> {
            if (isPersisted(event)) {
                listener.run();
            }
        });
    }

    @Override
    public void leaveFor(String url) {
        assign(url);
    }

    @Override
    public void rewriteRoute(String route) {
        replaceState("#" + route);
    }

    @JSBody(script = "return window.top !== window;")
    static native boolean framed();

    @JSBody(params = "event", script = "return event.persisted;")
    private static native boolean isPersisted(Event event);

    @JSBody(params = "url", script = "location.assign(url);")
    private static native void assign(String url);

    @JSBody(params = "url", script = "history.replaceState(null, '', url);")
    private static native void replaceState(String url);
}
