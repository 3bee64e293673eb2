package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One request. Unless told otherwise it shows a refusal as a notice, asks what to do about a 412, and is sent again
 * after an expired session has been renewed. Answers that come after the admin has left the page are dropped.
 *
 * <p>A lost answer is never passed on as a failure of a write: {@link WriteOutcomePoller} finds out what happened. A read that
 * fails for want of the server is repeated, unless the page deals with its failures or has yet to show.
 */
public final class AdminRequest {
    private static final String WRITE_ID = "Gemfall-Write-Id";
    private static final String WAITING_FOR_WRITE =
            "There is no answer yet, so it is not known whether this was done. The page keeps asking. If you leave, the audit log will tell.";
    private static final String WAITING_FOR_READ =
            "The server is not answering, so this page may be out of date. It keeps trying.";

    private final Platform platform;
    private final AdminApi.Troubles troubles;
    private final String method;
    private final String path;
    private final Map<String, String> headers = new LinkedHashMap<>();
    private final Map<String, Consumer<Answer>> expected = new HashMap<>();

    private @Nullable Object body;
    private @Nullable Element button;
    private @Nullable Element cancelButton;
    private @Nullable Element problems;
    private @Nullable Consumer<Answer> failed;
    private boolean writes;
    private boolean waiting;

    AdminRequest(Platform platform, AdminApi.Troubles troubles, String method, String path) {
        this.platform = platform;
        this.troubles = troubles;
        this.method = method;
        this.path = path;
        writes = !method.equals("GET");
    }

    /** A tree to send as JSON, or a {@link ChosenFile} to send as it is. */
    public AdminRequest body(Object treeOrFile) {
        body = treeOrFile;
        return this;
    }

    /** An ETag, or a {@code version} field, which lacks the quotes. Empty is for something new. */
    public AdminRequest ifMatch(String version) {
        return version.isEmpty() ? this : header("If-Match", version.endsWith("\"") ? version : '"' + version + '"');
    }

    public AdminRequest header(String name, String value) {
        headers.put(name, value);
        return this;
    }

    /** The button spins meanwhile, and a second request from it is not sent. */
    public AdminRequest from(Element pressed) {
        button = pressed;
        return this;
    }

    /** For a button that would seem to take the request back, and cannot. */
    AdminRequest disabling(Element cancel) {
        cancelButton = cancel;
        return this;
    }

    /** For a {@code POST} that only asks something. */
    public AdminRequest storingNothing() {
        writes = false;
        return this;
    }

    /** Deals with one refusal, such as {@code no_bot_wins} or {@code offline}. */
    public AdminRequest on(String code, Consumer<Answer> handler) {
        expected.put(code, handler);
        return this;
    }

    /** Deals with the other refusals, in place of a notice. */
    public AdminRequest orElse(Consumer<Answer> handler) {
        failed = handler;
        return this;
    }

    /** Empties an element now, and shows a refusal with its faults there. */
    public AdminRequest problemsIn(Element place) {
        problems = place;
        place.setText("");
        return orElse(answer -> FaultList.showProblem(place, answer));
    }

    /** {@code then} hears only of success. */
    public void send(Consumer<Answer> then) {
        start(writes ? this::write : this::read, then);
    }

    /** Has the browser save the answer as a file. */
    void download(String fileName) {
        start(
                heard -> platform.page()
                        .download(path, fileName, response -> heard.accept(Answer.of(platform.json(), response))),
                saved -> {});
    }

    /** Makes the request, and gives its answer to a listener. */
    private interface Exchange {
        void run(Consumer<Answer> heard);
    }

    private void start(Exchange exchange, Consumer<Answer> then) {
        if (button != null && !button.attribute("aria-busy").isEmpty()) {
            return;
        }
        setBusy(true);
        exchange.run(answer -> {
            setBusy(false);
            if (waiting) {
                showWaiting("");
            }
            if (troubles.isWanted()) {
                answered(answer, then, () -> start(exchange, then));
            }
        });
    }

    private void read(Consumer<Answer> heard) {
        AdminApi.send(platform, method, path, headers, body, answer -> {
            boolean unavailable = answer.isLost() || answer.status() == 503;
            if (unavailable && failed == null && troubles.isWanted() && troubles.isShown()) {
                showWaiting(WAITING_FOR_READ);
                platform.timers().after(AdminApi.RETRY_SECONDS, () -> read(heard));
            } else {
                heard.accept(answer);
            }
        });
    }

    private void write(Consumer<Answer> heard) {
        String id = AdminApi.newKey();
        Map<String, String> withId = new LinkedHashMap<>(headers);
        withId.put(WRITE_ID, id);
        Consumer<Answer> known = answer -> {
            troubles.countWrites(-1);
            heard.accept(answer);
        };
        troubles.countWrites(1);
        AdminApi.send(platform, method, path, withId, body, answer -> {
            // A browser may repeat a request by itself when its connection breaks.
            if (answer.isLost() || answer.code().equals("write_repeated")) {
                new WriteOutcomePoller(platform, troubles, id, () -> showWaiting(WAITING_FOR_WRITE), known).ask();
            } else {
                known.accept(answer);
            }
        });
    }

    private void answered(Answer answer, Consumer<Answer> then, Runnable again) {
        Consumer<Answer> handler = answer.isOk() ? then : expected.get(answer.code());
        if (handler != null) {
            handler.accept(answer);
        } else if (answer.needsSignIn()) {
            troubles.signInAgain(again);
        } else if (answer.code().equals("changed_meanwhile")) {
            troubles.changedMeanwhile(
                    method.equals("PUT") ? () -> header("If-Match", "*").send(then) : null);
        } else if (failed != null) {
            failed.accept(answer);
        } else {
            troubles.failed(answer);
        }
    }

    private void showWaiting(String words) {
        if (problems == null) {
            troubles.showWaiting(words);
        } else if (words.isEmpty()) {
            problems.setText("");
        } else if (problems.findAll(".callout").isEmpty()) {
            FaultList.alert(problems, "warn", words);
        }
        waiting = !words.isEmpty();
    }

    private void setBusy(boolean busy) {
        if (button != null) {
            button.setAttribute("aria-busy", busy ? "true" : null);
        }
        if (cancelButton != null) {
            cancelButton.setDisabled(busy);
        }
    }
}
