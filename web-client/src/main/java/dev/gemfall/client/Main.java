package dev.gemfall.client;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.client.platform.browser.Browser;
import dev.gemfall.client.platform.browser.BrowserInstallation;
import dev.gemfall.client.platform.browser.BrowserSharing;
import dev.gemfall.client.screen.Startup;

/** The entry point of the JavaScript that players load. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Platform platform = Browser.platform();
        platform.page()
                .expose(
                        "replay",
                        game -> platform.json()
                                .write(HashTrace.of(new Doc(platform.json().parse(game)))));
        Startup.run(platform, new BrowserSharing(), new BrowserInstallation());
    }
}
