package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Asks the server what became of a write, until it knows, the server gives up or the admin has left the page. The write
 * itself is never sent again.
 *
 * @param waiting runs each time that the outcome is still unknown
 * @param found gets the write's own answer, an {@code offline} one if it did not arrive, or {@code outcome_unknown}
 */
record WriteOutcomePoller(
        Platform platform, AdminApi.Troubles troubles, String writeId, Runnable waiting, Consumer<Answer> found) {
    private static final Answer MISSED = new Answer(
            Network.UNREACHABLE,
            new JsonValue(Map.of("detail", "This did not reach the server, so nothing was changed. Try again.")),
            "");
    private static final String NO_OUTCOME =
            "The server may have stopped meanwhile, so it is not known whether this was done. Look in the audit log before you try again.";
    private static final Answer UNKNOWN =
            new Answer(500, new JsonValue(Map.of("code", "outcome_unknown", "detail", NO_OUTCOME)), "");

    void ask() {
        if (troubles.isWanted()) {
            AdminApi.send(platform, "POST", AdminApi.BASE + "outcomes", Map.of("writeId", writeId), this::heard);
        }
    }

    private void heard(Answer answer) {
        JsonValue outcome = answer.body();
        if (outcome.text("state").equals("answered")) {
            JsonValue body = new JsonValue(platform.json().parse(outcome.text("body")));
            found.accept(new Answer(outcome.whole("status"), body, outcome.text("etag")));
        } else if (outcome.text("state").equals("missed")) {
            found.accept(MISSED);
        } else if (outcome.text("state").equals("unknown")) {
            found.accept(UNKNOWN);
        } else if (answer.needsSignIn()) {
            troubles.signInAgain(this::ask);
        } else {
            waiting.run();
            platform.timers().after(AdminApi.RETRY_SECONDS, this::ask);
        }
    }
}
