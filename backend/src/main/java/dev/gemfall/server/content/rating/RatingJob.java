package dev.gemfall.server.content.rating;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A rating on its way. {@code played} and {@code games} count the games of all three bots. */
record RatingJob(
        UUID id,

        @Schema(
                example = "running",
                allowableValues = {"queued", "running", "done", "failed"})
        String status,

        @Schema(example = "640") int played,
        @Schema(example = "1050") int games,
        @Nullable Rating rating) {
    static RatingJob of(StoredJob<Rating> job) {
        Rating rating = job.status().equals("done") ? job.results().get(0) : null;
        return new RatingJob(job.id(), job.status(), job.done(), job.total(), rating);
    }
}
