package dev.gemfall.client.shared.util;

import org.jspecify.annotations.Nullable;

/** What {@code Locale.ROOT} and {@code equalsIgnoreCase} would do, which add their tables to the players' script. */
public final class LetterCase {
    private LetterCase() {}

    /** In a browser, this does not depend on the language. */
    @SuppressWarnings("StringCaseLocaleUsage")
    public static String lower(String text) {
        return text.toLowerCase();
    }

    public static boolean same(String one, @Nullable String other) {
        return other != null && lower(one).equals(lower(other));
    }
}
