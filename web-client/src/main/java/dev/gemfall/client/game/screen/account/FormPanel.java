package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A panel with fields and one button. It sends one request at a time, and says what was wrong with it. */
final class FormPanel {
    private final App app;
    private final Element panel;
    private final Map<String, Element> inputs = new LinkedHashMap<>();
    private boolean sending;

    /** Whether a try of this form has had no answer. */
    private boolean inDoubt;

    /** Hears whether the request may have taken effect: when it is sent, and again if it fails. */
    private Consumer<Boolean> mayHaveWorked = may -> {};

    private SecondLook secondLook = (refusal, fields, then) -> then.accept(refusal);

    /** Finds out whether a request was refused only because an earlier try of it has worked. */
    interface SecondLook {
        /** {@code then} gets the refusal, or a good answer in its place. */
        void take(Reply refusal, JsonValue fields, Consumer<Reply> then);
    }

    /** {@code name} is the key of the title; {@code name.note} and {@code name.submit} are its other texts. */
    FormPanel(App app, String name) {
        this.app = app;
        panel = app.theme.build("form");
        panel.find("h2").setText(app.text(name));
        panel.find(".note").setText(app.theme.messages().has(name + ".note") ? app.text(name + ".note") : "");
        panel.find(".submit").setText(app.text(name + ".submit"));
    }

    /** {@code name} is the request's field, and {@code autocomplete} tells a password manager what it is for. */
    FormPanel field(String name, String autocomplete) {
        Element field = app.theme.build("field");
        Element input = field.find("input");
        field.find("span").setText(app.text("field." + autocomplete));
        input.setAttribute("name", name);
        input.setAttribute("type", autocomplete.endsWith("password") ? "password" : "text");
        input.setAttribute("autocomplete", autocomplete);
        input.setAttribute("autofocus", inputs.isEmpty() ? "" : null);
        panel.find(".fields").append(field);
        inputs.put(name, input);
        return this;
    }

    /** For what cannot be undone. */
    FormPanel warning(String words, String submit) {
        panel.find(".note").setText(words);
        panel.find(".note").setClass("warning", true);
        panel.find(".submit").setText(submit);
        panel.find(".submit").setClass("red", true);
        return this;
    }

    FormPanel link(String text, Route route) {
        Element link = panel.find(".links").add("button");
        link.setAttribute("type", "button");
        link.setText(app.text(text));
        app.onClick(link, () -> app.navigator.go(route));
        return this;
    }

    FormPanel ifRefused(SecondLook look) {
        secondLook = look;
        return this;
    }

    /** As {@link #sending}, for a route that answers with a new recovery code. */
    Element sendingForCode(String route) {
        boolean owedBefore = app.code.isOwed();
        mayHaveWorked = may -> app.code.setOwed(may || owedBefore);
        return sending("POST", route, answer -> {
            app.code.receive(answer.text("recoveryCode"));
            app.startSignedIn();
        });
    }

    /** Gives the panel, which sends its fields to a route and hands on the answer if that is good. */
    Element sending(String method, String route, Consumer<JsonValue> done) {
        panel.find("form").onSubmit(() -> {
            if (!sending) {
                sending = true;
                mayHaveWorked.accept(true);
                Map<String, Object> fields = new LinkedHashMap<>();
                inputs.forEach((name, input) -> fields.put(name, input.value()));
                Consumer<Reply> then = app.navigator.whileHere(reply -> answered(reply, done));
                app.server.send(method, route, fields, reply -> {
                    inDoubt |= reply.repeated();
                    if (reply.isOk() || reply.isTemporary()) {
                        then.accept(reply);
                    } else {
                        secondLook.take(new Reply(reply.status(), reply.body(), inDoubt), new JsonValue(fields), then);
                    }
                });
            }
        });
        return panel;
    }

    private void answered(Reply reply, Consumer<JsonValue> done) {
        sending = false;
        if (reply.isOk()) {
            done.accept(reply.body());
            return;
        }
        mayHaveWorked.accept(inDoubt);
        List<JsonValue> faults = reply.body().children("faults");
        String blamed = faults.isEmpty() ? "" : faults.get(0).text("path");
        Element status = panel.find(".status");
        status.setText(app.theme.messages().has("fault." + blamed) ? app.text("fault." + blamed) : app.trouble(reply));
        status.replayClass("bump");
        inputs.forEach((name, input) -> {
            input.setAttribute("aria-invalid", String.valueOf(name.equals(blamed)));
            if (name.equals(blamed)) {
                input.focus();
            }
        });
    }
}
