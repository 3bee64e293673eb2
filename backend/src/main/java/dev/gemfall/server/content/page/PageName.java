package dev.gemfall.server.content.page;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The pages that an admin can write, in the order of their links. */
enum PageName {
    PRIVACY,
    IMPRINT,
    SUPPORT;

    static Optional<PageName> of(String word) {
        return Stream.of(values()).filter(page -> page.word().equals(word)).findFirst();
    }

    /** Its path, and its key in the setting. */
    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
