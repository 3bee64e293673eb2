package dev.gemfall.client.admin.fairplay;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Tabs;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Outliers;
import dev.gemfall.client.shared.api.model.PageAdminScore;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;

/** The scores that lie far beyond the strongest bot's, and those that are struck. */
public final class FairPlayPage {
    private static final double BUSY_SECONDS = 2;

    private final AdminApi api;
    private final Element page;
    private final ScoreTable outliers;
    private final CallbackGuard loading = new CallbackGuard();

    public FairPlayPage(PageContext context) {
        api = context.api();
        page = context.show("fair-play-page");
        var actions = new FairPlayActions(api, context.dialogs(), context.toasts());
        outliers = new ScoreTable(
                context.theme(), actions, page.find(".outlier-list"), "No score is that far beyond the bot.");
        var struck = new ScoreTable(context.theme(), actions, page.find("#struck"), "No score is struck.");
        page.find(".retry").on("click", context::reload);
        Tabs tabs = new Tabs(page, page.find("[role=tablist]"), panel -> {
            loading.leave();
            if (panel.equals("outliers")) {
                awaitBot();
            } else {
                struck.show(AdminRoutes.listStruckScores().paged(PageAdminScore::items));
            }
        });
        tabs.select("outliers");
    }

    /** Each request has the bot play a few more levels. The list is held back until it is whole. */
    private void awaitBot() {
        page.find(".retry").setHidden(true);
        api.request(AdminRoutes.listOutliers(null, 1))
                .problemsIn(page.find(".problems"))
                .on("ratings_busy", loading.whileHere(busy -> {
                    showProgress("The bot is busy rating levels. The list comes when it is free.");
                    api.after(BUSY_SECONDS, loading.ifStillHere(this::awaitBot));
                }))
                .orElse(loading.whileHere(this::showFailure))
                .send(loading.whileHere(answer -> botPlayed(answer.levelsLeft())));
    }

    private void botPlayed(int levelsLeft) {
        if (levelsLeft > 0) {
            showProgress("The bot has " + NumberFormat.count(levelsLeft, "level")
                    + " left to play. The list comes when it is done.");
            awaitBot();
        } else {
            showProgress("");
            outliers.show(AdminRoutes.listOutliers().paged(Outliers::items));
        }
    }

    private void showProgress(String words) {
        page.find(".bot-progress").setText(words);
        page.find(".outlier-list").setHidden(!words.isEmpty());
    }

    private void showFailure(ApiResponse<?> failure) {
        showProgress("");
        page.find(".outlier-list").setHidden(true);
        page.find(".retry").setHidden(false);
        FaultList.showProblem(page.find(".problems"), failure);
    }
}
