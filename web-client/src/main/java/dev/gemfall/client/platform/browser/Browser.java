package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Platform;
import org.teavm.jso.JSBody;

/** The platform of a real browser. */
public final class Browser {
    private Browser() {}

    public static Platform platform() {
        return new Platform(
                new BrowserPage(new Pictures(url -> url)),
                new BrowserNetwork(),
                new BrowserStorage(subPath()),
                new BrowserTimers(),
                new WebAudio(),
                new BrowserJson());
    }

    /** Empty, or the path under which the site is served, such as {@code /play}. */
    @JSBody(script = "return new URL('.', location).pathname.slice(0, -1);")
    static native String subPath();
}
