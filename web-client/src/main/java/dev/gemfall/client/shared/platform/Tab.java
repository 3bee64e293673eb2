package dev.gemfall.client.shared.platform;

/** The browser's tab, which can go to another site and come back. */
public interface Tab {
    /** Lasts as long as the tab, and no other tab sees it. */
    Storage storage();

    boolean isInFrame();

    /** When Back or Forward shows the page as it was left, without loading it. */
    void onRestored(Runnable listener);

    void leaveFor(String url);

    /** Changes the route in the address and in the history's current entry, and tells no listener. */
    void rewriteRoute(String route);
}
