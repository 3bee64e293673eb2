package dev.gemfall.client.shared.platform;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** What the admin's site needs of a browser, and the game does not. */
public interface AdminPlatform {
    /** Adds the templates and style sheet links of one of the site's own files; {@code then} waits for the styles. */
    void addTemplates(String html, Runnable then);

    /** The browser asks before it closes or reloads the page while this holds. */
    void warnBeforeLeaving(BooleanSupplier unsaved);

    /** The listener gets a key pressed with Ctrl or Command, and answers whether it used it. */
    void onShortcut(Predicate<Shortcut> listener);

    /** The listener runs before the next paint, whenever elements have been added, enabled or made links. */
    void onDocumentChange(Runnable listener);

    /** Gives a task that puts the focus back where it is now. */
    Runnable rememberFocus();

    /** The name of a language in another, both given by their codes. Empty if the browser knows none, or the code is outdated. */
    String languageName(String code, String inLanguage);

    /** Decodes a part of a URL, or keeps it if it is malformed. */
    String decode(String part);

    /**
     * A key pressed with Ctrl or Command.
     *
     * @param key its character in lower case
     * @param typing whether it was pressed in a text field, which has shortcuts of its own
     */
    record Shortcut(String key, boolean shift, boolean typing) {}
}
