package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Element;

/** Small pieces of a page that are not worth a template. */
public final class SmallWidgets {
    private SmallWidgets() {}

    public static Element add(Element parent, String tag, String classes, String text) {
        Element part = parent.add(tag);
        part.setAttribute("class", classes.isEmpty() ? null : classes);
        part.setText(text);
        return part;
    }

    /** The tone is {@code good}, {@code warn}, {@code bad}, {@code info} or empty. */
    public static Element badge(Element parent, String tone, String text) {
        return add(parent, "span", "badge " + tone, text);
    }

    /** The style is any of {@code primary}, {@code danger}, {@code quiet} and {@code small}, or empty. */
    public static Element button(Element parent, String style, String text, Runnable pressed) {
        Element button = add(parent, "button", "button " + style, text);
        button.setAttribute("type", "button");
        button.on("click", pressed);
        return button;
    }

    public static void option(Element select, String value, String text) {
        add(select, "option", "", text).setAttribute("value", value);
    }
}
