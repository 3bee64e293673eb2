package dev.gemfall.client.shared.platform;

import org.jspecify.annotations.Nullable;

/** A {@link CustomElement} as it stands in somebody else's page. */
public interface CustomElementHost {
    /** Null if it has none of that name. */
    @Nullable
    String attribute(String name);

    /** Null removes it. */
    void setAttribute(String name, @Nullable String value);

    /** What fills its shadow root. */
    Element content();

    boolean hasFocus();

    /** Sends a DOM event that bubbles, also out of shadow roots, with a number as its detail, or else this element. */
    void emit(String name, @Nullable Integer detail);

    /** Tells the page's developer, in the console and by an {@code error} event. */
    void complain(String message);

    /** Runs a task as soon as the script that is running has ended. */
    void afterScript(Runnable task);
}
