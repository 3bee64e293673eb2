package dev.gemfall.client.shared.platform;

import java.util.function.Predicate;

/** What a script needs of a page that is not the product's own. */
public interface HostPage {
    /** Its pictures come from the script itself, and it fetches nothing but the sounds that the page names. */
    Platform platform();

    /** Whether the browser has all that {@link #define} and the drawing of a board use. */
    boolean isSupported();

    /** Defines an element that only shows a text, and has it as its {@code error}. It works in old browsers too. */
    void defineNotice(String name, String text);

    void addBoldFont(String family, String base64);

    /** Does nothing if the name is taken, as when the script is loaded twice. */
    void define(CustomElement.Definition definition);

    /** As {@link Element#onKey}, for keys that the page has no use for: nothing has the focus, and nothing scrolls. */
    void onStrayKey(Predicate<String> listener);
}
