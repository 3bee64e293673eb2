package dev.gemfall.client.shared.platform;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A part of the players' client that is a script of its own, and is fetched only when a screen needs it. */
public interface ClientPart {
    /** Fetches parts. */
    interface Loader {
        /** {@code then} gets the part once its script, templates and styles are on the page, or null if they are not. */
        void load(String name, Consumer<@Nullable ClientPart> then);
    }

    /** Sent to an element that a part has filled, when what it shows may be out of date. */
    String REFRESH = "refresh";

    /** Sent by a view that is a whole screen, once it has all that it needs to be shown. */
    String READY = "ready";

    /** Sent to a screen when it has come onto the page, and when the route changes to another of its own. */
    String ROUTE = "route";

    /** Sent to a screen for the gamepad's B. */
    String BACK = "back";

    /** Sent to a screen that the player is leaving. */
    String LEAVE = "leave";

    /** Shows one of the part's views in an element. What {@code argument} means is up to the view. */
    void fill(Element holder, String view, String argument, PartHost host);
}
