package dev.gemfall.server.content.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class RatingQueueTest {
    private static final String LEVEL = "{columns: 5, rows: 5, moves: 4, collect: '2:3'}";
    private static final String REQUEST = "{games: 10, level: " + LEVEL + "}";

    private final TestServer server;
    private final Client admin;
    private final Client impatient;
    private final CompletableFuture<Void> gate = new CompletableFuture<>();

    RatingQueueTest(TestServer server) {
        this.server = server;
        admin = server.admin();
        impatient = admin.with("Prefer", "respond-async");
    }

    @AfterEach
    void openTheGate() {
        gate.complete(null);
    }

    @Test
    void aJobEndsWithTheRatingThatWaitingWouldGive() {
        Answer accepted = impatient.post("admin/ratings", REQUEST);

        assertThat(accepted.status()).isEqualTo(202);
        JsonNode job = poll(accepted.header("Location"), has("done"));
        assertThat(job.get("played").asInt())
                .isEqualTo(job.get("games").asInt())
                .isEqualTo(30);
        assertThat(job.get("rating"))
                .isEqualTo(admin.post("admin/ratings", REQUEST).ok());
    }

    @Test
    void aJobShowsItsProgressAndItsFailure() {
        RatingJob started = server.bean(RatingJobs.class).start(5, afterEachGame -> {
            afterEachGame.run();
            afterEachGame.run();
            gate.join();
            throw new IllegalStateException("This test's bot gives up");
        });
        String job = "admin/ratings/" + started.id();

        assertThat(poll(job, has("running").and(it -> it.get("played").asInt() == 2))
                        .get("games")
                        .asInt())
                .isEqualTo(5);
        openTheGate();
        assertThat(poll(job, has("failed")).get("rating").isNull()).isTrue();
    }

    @Test
    void aFullQueueRefusesRatingsAndKeepsNoPlayerWaiting(Client player) {
        admin.post("admin/ratings", REQUEST).ok();
        occupyEveryWorker();
        List<String> waiting = IntStream.range(0, RatingQueue.MOST_WAITING)
                .mapToObj(place -> impatient.post("admin/ratings", REQUEST).header("Location"))
                .toList();

        assertThat(admin.post("admin/ratings", REQUEST)
                        .problem(429, "ratings_busy")
                        .has("retryAfter"))
                .isTrue();
        impatient.post("admin/ratings", REQUEST).problem(429, "ratings_busy");
        assertThat(admin.get(waiting.get(0)).ok().get("status").asString()).isEqualTo("queued");
        assertThat(server.bean(LevelRater.class).anyBotWins(Trees.parse(LEVEL)))
                .as("known from the rating")
                .isTrue();
        player.get("levels").ok();

        openTheGate();
        waiting.forEach(job -> poll(job, has("done")));
    }

    @Test
    void aJobWhoseNodeHasDiedHasFailedAndIsForgottenInADay() {
        String recent = jobLastSeen(Duration.ofMinutes(1));
        String old = jobLastSeen(Duration.ofHours(25));

        poll(impatient.post("admin/ratings", REQUEST).header("Location"), has("done"));

        assertThat(admin.get(recent).ok().get("status").asString()).isEqualTo("failed");
        admin.get(old).problem(404, "no_such_rating");
    }

    private void occupyEveryWorker() {
        Semaphore started = new Semaphore(0);
        for (int worker = 0; worker < RatingQueue.WORKERS; worker++) {
            server.bean(RatingQueue.class).execute(() -> {
                started.release();
                gate.join();
            });
            started.acquireUninterruptibly();
        }
    }

    private String jobLastSeen(Duration ago) {
        UUID id = UUID.randomUUID();
        server.sql()
                .sql("INSERT INTO rating_job (id, status, played, games, seen_at) VALUES (?, 'running', 1, 9, ?)")
                .params(id, OffsetDateTime.now(server.bean(Clock.class)).minus(ago))
                .update();
        return "admin/ratings/" + id;
    }

    private JsonNode poll(String path, Predicate<JsonNode> until) {
        return assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            JsonNode job = admin.get(path).ok();
            while (!until.test(job) && !Thread.currentThread().isInterrupted()) {
                job = admin.get(path).ok();
            }
            return job;
        });
    }

    private static Predicate<JsonNode> has(String status) {
        return job -> job.get("status").asString().equals(status);
    }
}
