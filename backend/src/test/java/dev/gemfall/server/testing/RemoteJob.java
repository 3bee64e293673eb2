package dev.gemfall.server.testing;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A job in the ratings' queue, through the API. */
public record RemoteJob(Client admin, String path) {
    public static RemoteJob start(Client admin, String route, Object body) {
        Answer accepted = admin.with("Prefer", "respond-async").post(route, body);
        accepted.ok();
        return new RemoteJob(admin, accepted.header("Location"));
    }

    public JsonNode current() {
        return admin.get(path).ok();
    }

    public JsonNode until(String status) {
        return until(job -> job.get("status").asString().equals(status));
    }

    public JsonNode until(Predicate<JsonNode> reached) {
        return assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            JsonNode job = current();
            while (!reached.test(job) && !Thread.currentThread().isInterrupted()) {
                job = current();
            }
            return job;
        });
    }
}
