package dev.gemfall.client.shared.platform;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The document and its window. */
public interface WebPage {
    Element body();

    /** A new copy of the content of a {@code template}. */
    Element template(String id);

    void setTitle(String title);

    void setIcon(String url);

    /** The code of the language that the page is in. */
    String language();

    /** Tells the browser and screen readers which language the page is in. */
    void setLanguage(String code);

    NumberRules numberRules(String language);

    /** Sets the CSS variable of that name for the whole document. */
    void setColour(String name, String colour);

    /** The part of the URL after {@code #}. */
    String route();

    /** Changes the route, with a new history entry or in place of the current one. */
    void go(String route, boolean replace);

    void back();

    void reload();

    void onRouteChange(Runnable listener);

    /** An ISO 8601 instant as the player's own calendar and clock would give it. */
    String localTime(String instant);

    /** An amount such as "4.99" of an ISO 4217 currency, as the page's language writes it. */
    String localPrice(String amount, String currency);

    /** Opens another site in a tab that cannot reach this one, and tells whether the browser has allowed it. */
    boolean openTab(String url);

    boolean isVisible();

    void onVisibilityChange(Runnable listener);

    /** Whether the device asks for it, or the body has {@code data-motion="off"}. */
    boolean prefersReducedMotion();

    /** Fetches pictures ahead of their use; {@code then} hears whether all have loaded. */
    void preload(List<String> urls, Consumer<Boolean> then);

    /** Whether a picture of the last {@link #preload} could not be fetched or decoded. */
    boolean hasFailed(String url);

    void onGamepadConnected(Runnable listener);

    /** The standard mapping's buttons that are down on any gamepad, a bit each, the left stick as the pad; -1 if none. */
    int gamepadButtons();

    /** Moves the focus to the next or previous control. {@code sideways} slides a slider, and skips what Tab skips. */
    void moveFocus(int step, boolean sideways);

    void clickFocused();

    /** Offers a function to scripts as {@code gemfall.name}. */
    void expose(String name, UnaryOperator<String> function);

    /** Fetches a path, with a token unless that is empty, and saves it as a file. {@code then} gets the body only of a refusal, which is not saved. */
    void download(String path, String bearerToken, String fileName, Consumer<Network.Response> then);
}
