package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.Toasts;
import dev.gemfall.client.shared.api.model.ListRatingJob;
import dev.gemfall.client.shared.api.model.ListRatingRequest;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;

/**
 * Has the bots rate all of a game's published levels that have no rating, and shows how far they are. They go on if the
 * admin leaves, and a later press finds the same job.
 *
 * @param rated runs when the job is over
 */
record ListRatingButton(AdminApi api, Toasts toasts, Element button, String mode, Runnable rated) {
    private static final double POLL_SECONDS = 1;
    private static final String LABEL = "Rate unrated levels";

    void show() {
        button.setHidden(false);
        button.setText(LABEL);
        button.on("click", () -> follow(api.request(AdminRoutes.rateList(new ListRatingRequest().mode(mode)))));
    }

    private void follow(AdminRequest<ListRatingJob> request) {
        button.setDisabled(true);
        request.orElse(refusal -> {
                    end();
                    toasts.showError(refusal);
                })
                .send(this::update);
    }

    private void update(ListRatingJob job) {
        if (job.status().equals("queued") || job.status().equals("running")) {
            button.setText("Rating: " + NumberFormat.whole(job.count() - job.rated()) + " to go");
            api.after(POLL_SECONDS, () -> follow(api.request(AdminRoutes.showListRating(job.id()))));
            return;
        }
        end();
        if (!job.status().equals("done")) {
            toasts.showError("The rating was broken off. Press again to rate the rest.");
        } else if (job.faulty().isEmpty()) {
            toasts.showSuccess("Every published level has a rating.");
        } else {
            toasts.showError("These levels have faults, and stay unrated: " + String.join(", ", job.faulty()) + ".");
        }
    }

    private void end() {
        button.setDisabled(false);
        button.setText(LABEL);
        rated.run();
    }
}
