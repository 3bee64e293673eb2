package dev.gemfall.client.platform.browser;

import dev.gemfall.client.platform.Platform;

/** The platform of a real browser. */
public final class Browser {
    private Browser() {}

    public static Platform platform() {
        return new Platform(
                new BrowserPage(new Pictures(url -> url)),
                new BrowserNetwork(),
                new BrowserStorage(),
                new BrowserTimers(),
                new WebAudio(),
                new BrowserJson());
    }
}
