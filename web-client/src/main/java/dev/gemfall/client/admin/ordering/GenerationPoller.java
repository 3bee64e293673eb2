package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.GenerationJob;
import dev.gemfall.client.shared.api.model.GenerationRequest;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** Starts an order on the server, and asks after it until it is over. It follows one at a time. */
public final class GenerationPoller {
    private static final double POLL_SECONDS = 0.5;

    private final AdminApi api;
    private final Consumer<GenerationJob> updated;
    private final Consumer<ApiResponse<?>> refused;
    private boolean busy;
    private String id = "";
    private int received;

    /** Each job that {@code updated} gets has only the levels that are new. After {@code refused} nothing more comes. */
    public GenerationPoller(AdminApi api, Consumer<GenerationJob> updated, Consumer<ApiResponse<?>> refused) {
        this.api = api;
        this.updated = updated;
        this.refused = refused;
    }

    public static boolean isOver(GenerationJob job) {
        return !job.status().equals("queued") && !job.status().equals("running");
    }

    public boolean isBusy() {
        return busy;
    }

    public void start(GenerationRequest order) {
        begin("");
        // Asked to respond at once, the route answers with a job in place of the levels.
        api.request(AdminRoutes.generateLevels(order).readAs(GenerationJob::new))
                .storingNothing()
                .header("Prefer", "respond-async")
                .orElse(this::giveUp)
                .send(this::update);
    }

    void resume(String job) {
        begin(job);
        poll();
    }

    /** The job's end is told as ever. */
    public void cancel(Element button) {
        if (busy && !id.isEmpty()) {
            api.request(AdminRoutes.cancelGeneration(id)).from(button).send(cancelled -> {});
        }
    }

    private void begin(String job) {
        busy = true;
        id = job;
        received = 0;
    }

    private void poll() {
        api.request(AdminRoutes.showGeneration(id, received))
                .on("no_such_generation", this::giveUp)
                .send(this::update);
    }

    private void update(GenerationJob job) {
        id = job.id();
        received += job.levels().size();
        busy = !isOver(job);
        if (busy) {
            api.after(POLL_SECONDS, this::poll);
        }
        updated.accept(job);
    }

    private void giveUp(ApiResponse<?> refusal) {
        busy = false;
        refused.accept(refusal);
    }
}
