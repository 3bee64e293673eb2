package dev.gemfall.server.content.rating;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.OccupiedBots;
import dev.gemfall.server.testing.RemoteJob;
import dev.gemfall.server.testing.TestServer;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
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
        JsonNode job = new RemoteJob(admin, accepted.header("Location")).until("done");
        assertThat(job.get("played").asInt())
                .isEqualTo(job.get("games").asInt())
                .isEqualTo(30);
        assertThat(job.get("rating"))
                .isEqualTo(admin.post("admin/ratings", REQUEST).ok());
    }

    @Test
    void aJobShowsItsProgressAndItsFailure() {
        UUID started = server.bean(RatingJobs.class).start(BotWork.RATING, 5, (workers, progress) -> {
            workers.run(2, game -> game, game -> {
                progress.advance();
                return true;
            });
            gate.join();
            throw new IllegalStateException("This test's bot gives up");
        });
        RemoteJob job = new RemoteJob(admin, "admin/ratings/" + started);

        JsonNode running = job.until(it -> it.get("played").asInt() == 2);
        assertThat(running.get("status").asString()).isEqualTo("running");
        assertThat(running.get("games").asInt()).isEqualTo(5);
        openTheGate();
        assertThat(job.until("failed").get("rating").isNull()).isTrue();
    }

    @Test
    void aJobStopsWhenAnyNodeHasMarkedItCancelled() {
        CompletableFuture<RuntimeException> end = new CompletableFuture<>();
        UUID id = server.bean(RatingJobs.class).start(BotWork.ORDER, 1, (workers, progress) -> {
            try {
                workers.run(Integer.MAX_VALUE, game -> game, game -> true);
            } catch (RuntimeException stopped) {
                end.complete(stopped);
                throw stopped;
            }
        });

        server.bean(RatingJobStore.class).cancel(BotWork.ORDER, id);

        assertThat(end).succeedsWithin(Duration.ofMinutes(1)).isInstanceOf(CancellationException.class);
        assertThat(admin.get("admin/generations/" + id).ok().get("status").asString())
                .isEqualTo("cancelled");
    }

    @Test
    void aFullQueueRefusesRatingsAndKeepsNoPlayerWaiting(Client player) {
        admin.post("admin/ratings", REQUEST).ok();
        List<RemoteJob> waiting;
        try (OccupiedBots occupied = new OccupiedBots(server)) {
            waiting = IntStream.range(1, BotWork.RATING.mostAtOnce)
                    .mapToObj(place -> RemoteJob.start(admin, "admin/ratings", REQUEST))
                    .toList();

            assertThat(admin.post("admin/ratings", REQUEST)
                            .problem(429, "ratings_busy")
                            .has("retryAfter"))
                    .isTrue();
            impatient.post("admin/ratings", REQUEST).problem(429, "ratings_busy");
            assertThat(waiting.get(0).current().get("status").asString()).isEqualTo("queued");
            assertThat(server.bean(LevelRater.class).anyBotWins(Trees.parse(LEVEL)))
                    .as("known from the rating")
                    .isTrue();
            player.get("levels").ok();
        }
        waiting.forEach(job -> job.until("done"));
    }

    @Test
    void ordersThatNeverEndKeepNoRatingWaiting() {
        List<UUID> orders = IntStream.range(0, BotWork.ORDER.mostAtOnce)
                .mapToObj(place -> server.bean(RatingJobs.class)
                        .start(
                                BotWork.ORDER,
                                1,
                                (workers, progress) ->
                                        workers.run(Integer.MAX_VALUE, game -> game, game -> !gate.isDone())))
                .toList();

        admin.post("admin/generations", "{winRate: 0.6}").problem(429, "ratings_busy");
        assertThat(RemoteJob.start(admin, "admin/ratings", REQUEST)
                        .until("done")
                        .at("/rating/games")
                        .asInt())
                .isEqualTo(10);

        openTheGate();
        orders.forEach(id -> new RemoteJob(admin, "admin/generations/" + id).until("done"));
    }

    @Test
    void aJobWhoseNodeHasDiedHasFailedAndIsForgottenInADay() {
        String recent = jobLastSeen(Duration.ofMinutes(1));
        String old = jobLastSeen(Duration.ofHours(25));

        RemoteJob.start(admin, "admin/ratings", REQUEST).until("done");

        assertThat(admin.get(recent).ok().get("status").asString()).isEqualTo("failed");
        admin.get(old).problem(404, "no_such_rating");
    }

    private String jobLastSeen(Duration ago) {
        UUID id = UUID.randomUUID();
        server.sql()
                .sql("INSERT INTO rating_job (id, status, done, total, seen_at) VALUES (?, 'running', 1, 9, ?)")
                .params(id, OffsetDateTime.now(server.bean(Clock.class)).minus(ago))
                .update();
        return "admin/ratings/" + id;
    }
}
