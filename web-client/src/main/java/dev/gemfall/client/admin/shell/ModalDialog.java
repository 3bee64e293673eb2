package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A modal question or form. Escape and its first button close it and do nothing else. */
public final class ModalDialog {
    private final Theme theme;
    private final Element root;
    private final Runnable restoreFocus;

    private Runnable cancelled = () -> {};

    ModalDialog(Theme theme, Runnable restoreFocus, String title) {
        this.theme = theme;
        this.restoreFocus = restoreFocus;
        root = theme.page().template("dialog");
        root.find("h2").setText(title);
        root.setAttribute("aria-label", title);
        root.find(".cancel").on("click", this::cancel);
        theme.page().body().append(root);
    }

    public ModalDialog text(String words) {
        root.find(".dialog-body").add("p").setText(words);
        return this;
    }

    /** Adds a copy of a template, and gives it. */
    public Element addContent(String template) {
        return root.find(".dialog-body").append(theme.build(template));
    }

    public ModalDialog wide() {
        root.setClass("wide", true);
        return this;
    }

    /** Renames the Cancel button, and hears of it. */
    public ModalDialog cancel(String label, Runnable then) {
        root.find(".cancel").setText(label);
        cancelled = then;
        return this;
    }

    /** A button that closes the dialog and then acts. Its style is as for {@link SmallWidgets#button}. */
    public ModalDialog choice(String label, String style, Runnable then) {
        SmallWidgets.button(root.find(".dialog-actions"), style, label, () -> {
            close();
            then.run();
        });
        return this;
    }

    /** A button that opens another tab. It still needs its {@code href}. */
    public Element link(String label, String style) {
        Element link = SmallWidgets.add(root.find(".dialog-actions"), "a", "button " + style, label);
        link.setAttribute("target", "_blank");
        return link;
    }

    /** The place, apart from the dialog's own buttons, for others that leave it open. */
    public Element sideActions() {
        return root.find(".side-actions");
    }

    public void renameSubmit(String label) {
        root.find(".submit").setText(label);
    }

    /** The button that Enter presses once the fields are valid. The dialog stays until it is closed. */
    public ModalDialog submit(String label, String style, Runnable then) {
        SmallWidgets.add(root.find(".dialog-actions"), "button", "button submit " + style, label);
        root.find("form").onSubmit(then);
        return this;
    }

    /** Opens the dialog with a submit button that sends a request. Success closes it, and {@code then} hears of that. */
    public <T> void openToSend(String label, String style, Supplier<AdminRequest<T>> request, Consumer<T> then) {
        Consumer<T> succeeded = answer -> {
            close();
            then.accept(answer);
        };
        submit(label, style, () -> sending(request.get()).send(succeeded)).open();
    }

    /** Ties a request to the submit button, and shows its refusal in the dialog, which stays until it is answered. */
    public <T> AdminRequest<T> sending(AdminRequest<T> call) {
        return sendingOneOfMany(call).disabling(root.find(".cancel"));
    }

    /** As {@link #sending}, but the admin may cancel the requests that would follow. */
    public <T> AdminRequest<T> sendingOneOfMany(AdminRequest<T> call) {
        return call.from(root.find(".submit")).problemsIn(root.find(".dialog-problems"));
    }

    /** Does nothing if one with this title is open, as when a button was pressed twice before its answer came. */
    public void open() {
        String title = root.attribute("aria-label");
        if (theme.page().body().findAll("dialog[open]").stream()
                .anyMatch(other -> other.attribute("aria-label").equals(title))) {
            root.remove();
        } else {
            root.showModal(this::cancel);
        }
    }

    public void close() {
        root.remove();
        restoreFocus.run();
    }

    private void cancel() {
        if (root.findAll(".cancel:disabled").isEmpty()) {
            close();
            cancelled.run();
        }
    }
}
