package dev.gemfall.client.shared.platform;

/** The browser's own copy of the client, with which it starts offline. Where a browser keeps none, nothing happens. */
public interface OfflineInstallation {
    /** Begins to fetch the copy, unless the browser has it. */
    void keep();

    /** Runs when the player installs the app, or at once if this is the installed app. */
    void onInstalled(Runnable listener);

    /** A tab is at rest while reloading it would cost its player nothing. It begins not at rest. */
    void setAtRest(boolean atRest);

    /** Fetches the server's release if it is another, and has it replace the copy if all tabs are at rest. */
    void update();

    /** Runs in every tab when another release has replaced the copy that the tab was loaded from. */
    void onReplaced(Runnable listener);
}
