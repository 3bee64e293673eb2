package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.browser.BrowserHostPage;
import dev.gemfall.client.shared.platform.browser.BuildTimeConstants;

/** The entry point of {@code embed/match-board.js}. */
public final class EmbedMain {
    private EmbedMain() {}

    public static void main(String[] arguments) {
        BrowserHostPage page = new BrowserHostPage(BuildTimeConstants.text(EmbeddedFileBundle.class));
        EmbeddedBoardRegistry.install(page, page.files());
    }
}
