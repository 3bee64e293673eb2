package dev.gemfall.client.admin;

import dev.gemfall.client.admin.shell.AdminShell;
import dev.gemfall.client.shared.platform.browser.BrowserAdminPlatform;
import dev.gemfall.client.shared.platform.browser.BrowserPlatform;
import dev.gemfall.client.shared.platform.browser.BrowserSharing;

/** The entry point of the JavaScript that only admins load. */
public final class AdminMain {
    private AdminMain() {}

    public static void main(String[] arguments) {
        AdminShell.start(
                BrowserPlatform.platform(), new BrowserAdminPlatform(), AdminSections.all(new BrowserSharing()));
    }
}
