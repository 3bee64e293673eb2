package dev.gemfall.client.shared.platform;

import java.util.function.Consumer;

/** The ways to hand a link to somebody. */
public interface LinkSharing {
    /** The whole URL of a route of this page. */
    String urlOf(String route);

    /** Selects the text of the focused field and copies it; {@code then} hears whether the browser allowed that. */
    void copyFocused(Consumer<Boolean> then);

    boolean hasShareSheet();

    void openShareSheet(String url);
}
