package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.platform.Element;

/** A bar with a count on it. */
final class ProgressBar {
    private ProgressBar() {}

    /** A screen reader gets {@code words} in place of the count. */
    static void fill(Element bar, int done, int all, String words) {
        bar.setStyle("--filled", Math.min(100, 100 * done / Math.max(1, all)) + "%");
        bar.setAttribute("aria-label", words);
        bar.find("b").setText(done + "/" + all);
    }
}
