package dev.gemfall.client.shared.platform;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A part of the page. Text set here is always text, never markup. */
public interface Element {
    /** The primary pointer only, in CSS pixels from the element's top left. */
    interface PointerListener {
        void pressed(double x, double y);

        void dragged(double x, double y);

        void released();

        void cancelled();
    }

    /** Throws if nothing matches. */
    Element find(String selector);

    List<Element> findAll(String selector);

    /** Makes an element at the end of this one. */
    Element add(String tag);

    default Element add(String tag, String classes) {
        Element child = add(tag);
        child.setAttribute("class", classes);
        return child;
    }

    /** Gives the child. */
    Element append(Element child);

    /** Puts a child in place of all that this holds, and gives the child. */
    default Element setContent(Element child) {
        setText("");
        return append(child);
    }

    /** Moves it to just before another element. */
    void moveBefore(Element next);

    void remove();

    boolean isOnPage();

    void setText(String text);

    String attribute(String name);

    /** Null removes it. */
    void setAttribute(String name, @Nullable String value);

    /** For an ARIA state, which is "true" or "false". */
    default void setFlag(String name, boolean on) {
        setAttribute(name, String.valueOf(on));
    }

    void setStyle(String property, String value);

    void setClass(String name, boolean on);

    /** Plays the CSS animation of a class again from its start. */
    void replayClass(String name);

    void setHidden(boolean hidden);

    default void setDisabled(boolean disabled) {
        setAttribute("disabled", disabled ? "" : null);
    }

    /** A form control's value. */
    String value();

    void setValue(String value);

    boolean isChecked();

    void setChecked(boolean checked);

    /** What an {@code input} of the type {@code file} holds. */
    List<ChosenFile> files();

    void focus();

    void click();

    void scrollIntoView();

    /** Scrolls its content, by CSS pixels. */
    void scrollBy(double down);

    /** Shows a {@code dialog}, and keeps the focus inside it. {@code dismissed} is for Escape. */
    void showModal(Runnable dismissed);

    /** Where it is in the viewport. */
    Rectangle bounds();

    /** Moves to a box in the viewport along an arc, and then runs {@code arrived}. */
    void fly(Rectangle from, Rectangle to, double delay, double seconds, Runnable arrived);

    void on(String event, Runnable listener);

    /** For a {@code form}, which then does not leave the page. */
    void onSubmit(Runnable listener);

    void onPointer(PointerListener listener);

    /** The listener gets {@code KeyboardEvent.code}, and answers whether it used the key. */
    void onKey(Predicate<String> listener);

    /** Also runs once at the start. */
    void onResize(Runnable listener);

    /** Sends a DOM event that bubbles, with a number as its detail, or else this element. */
    void emit(String name, @Nullable Integer detail);

    /** The surface of a {@code canvas}. */
    Canvas surface();
}
