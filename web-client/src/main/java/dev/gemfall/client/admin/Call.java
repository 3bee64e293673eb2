package dev.gemfall.client.admin;

import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Platform;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One request. Unless told otherwise it shows a refusal as a notice, asks what to do about a 412, and is sent again
 * after an expired session has been renewed. Answers that come after the admin has left the page are dropped.
 */
public final class Call {
    private final Platform platform;
    private final Api.Troubles troubles;
    private final String method;
    private final String path;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final Map<String, Consumer<Answer>> expected = new HashMap<>();

    private @Nullable Object body;
    private @Nullable Element button;
    private Consumer<Answer> failed;

    Call(Platform platform, Api.Troubles troubles, String method, String path) {
        this.platform = platform;
        this.troubles = troubles;
        this.method = method;
        this.path = path;
        failed = troubles::failed;
    }

    /** A tree to send as JSON, or a {@link ChosenFile} to send as it is. */
    public Call body(Object treeOrFile) {
        body = treeOrFile;
        return this;
    }

    /** An ETag, or a {@code version} field, which lacks the quotes. Empty is for something new. */
    public Call ifMatch(String version) {
        return version.isEmpty() ? this : header("If-Match", version.endsWith("\"") ? version : '"' + version + '"');
    }

    public Call header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** The button spins meanwhile, and a second request from it is not sent. */
    public Call from(Element pressed) {
        button = pressed;
        return this;
    }

    /** Deals with one refusal, such as {@code no_bot_wins} or {@code offline}. */
    public Call on(String code, Consumer<Answer> handler) {
        expected.put(code, handler);
        return this;
    }

    /** Deals with the other refusals, in place of a notice. */
    public Call orElse(Consumer<Answer> handler) {
        failed = handler;
        return this;
    }

    /** Empties an element now, and shows a refusal with its faults there. */
    public Call problemsIn(Element place) {
        place.setText("");
        return orElse(answer -> Findings.showProblem(place, answer));
    }

    /** {@code then} hears only of success. */
    public void send(Consumer<Answer> then) {
        if (button != null && !button.attribute("aria-busy").isEmpty()) {
            return;
        }
        setBusy(true);
        Api.send(platform, method, path, headers, body, answer -> {
            setBusy(false);
            if (troubles.isWanted()) {
                answered(answer, then);
            }
        });
    }

    private void answered(Answer answer, Consumer<Answer> then) {
        Consumer<Answer> handler = answer.isOk() ? then : expected.get(answer.code());
        if (handler != null) {
            handler.accept(answer);
            return;
        }
        switch (answer.code()) {
            case "not_signed_in", "admin_only" -> troubles.signInAgain(() -> send(then));
            case "changed_meanwhile" ->
                troubles.changedMeanwhile(
                        method.equals("PUT") ? () -> header("If-Match", "*").send(then) : null);
            default -> failed.accept(answer);
        }
    }

    private void setBusy(boolean busy) {
        if (button != null) {
            button.setAttribute("aria-busy", busy ? "true" : null);
        }
    }
}
