package dev.gemfall.client;

import dev.gemfall.client.admin.Shell;
import dev.gemfall.client.platform.browser.Browser;
import dev.gemfall.client.platform.browser.BrowserDesk;
import dev.gemfall.client.platform.browser.BrowserSharing;

/** The entry point of the JavaScript that only admins load. */
public final class AdminMain {
    private AdminMain() {}

    public static void main(String[] arguments) {
        new Shell(Browser.platform(), new BrowserDesk(), new BrowserSharing(), AdminSections.all()).start();
    }
}
