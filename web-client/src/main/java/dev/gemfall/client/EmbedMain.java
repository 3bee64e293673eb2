package dev.gemfall.client;

import dev.gemfall.client.embed.Boards;
import dev.gemfall.client.embed.Bundle;
import dev.gemfall.client.platform.browser.BrowserHostPage;
import dev.gemfall.client.platform.browser.BuildTime;

/** The entry point of {@code embed/match-board.js}. */
public final class EmbedMain {
    private EmbedMain() {}

    public static void main(String[] arguments) {
        BrowserHostPage page = new BrowserHostPage(BuildTime.text(Bundle.class));
        Boards.install(page, page.files());
    }
}
