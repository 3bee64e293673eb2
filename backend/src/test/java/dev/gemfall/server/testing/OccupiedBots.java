package dev.gemfall.server.testing;

import dev.gemfall.server.content.rating.BotWork;
import dev.gemfall.server.content.rating.RatingJobs;
import java.util.concurrent.CompletableFuture;

/** Keeps the bots from beginning any work until it is closed. */
public final class OccupiedBots implements AutoCloseable {
    private final CompletableFuture<Boolean> gate = new CompletableFuture<>();

    /** It takes one of the places for ratings. */
    public OccupiedBots(TestServer server) {
        int cores = Runtime.getRuntime().availableProcessors();
        CompletableFuture<Boolean> begun = new CompletableFuture<>();
        server.bean(RatingJobs.class)
                .start(
                        BotWork.RATING,
                        1,
                        (workers, progress) -> workers.run(
                                cores,
                                game -> {
                                    begun.complete(true);
                                    return gate.join();
                                },
                                played -> true));
        begun.join();
    }

    @Override
    public void close() {
        gate.complete(true);
    }
}
