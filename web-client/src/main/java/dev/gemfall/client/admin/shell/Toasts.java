package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;

/** Short messages in a corner. Good news goes by itself; a warning or a problem stays until it is closed or replaced. */
public final class Toasts {
    private static final double SECONDS = 5;

    private final Platform platform;
    private final Element corner;
    private final Element waiting;

    Toasts(Platform platform) {
        this.platform = platform;
        corner = platform.page().body().find(".newest-notice");
        waiting = platform.page().body().find(".notices .waiting");
    }

    public void showSuccess(String text) {
        Element notice = add("good");
        notice.find(".words").setText(text);
        platform.timers().after(SECONDS, notice::remove);
    }

    public void showWarning(String text) {
        add("warn").find(".words").setText(text);
    }

    public void showError(String text) {
        add("bad").find(".words").setText(text);
    }

    public void showError(ApiResponse<?> refusal) {
        FaultList.describe(add("bad").find(".words"), refusal);
    }

    /** Stays beside the other notices; empty takes it away. */
    void showWaiting(String words) {
        waiting.setText(words);
    }

    void clearProblems() {
        showWaiting("");
        corner.findAll(".bad").forEach(Element::remove);
    }

    private Element add(String tone) {
        Element notice = corner.setContent(platform.page().template("notice"));
        notice.setClass(tone, true);
        notice.find("button").on("click", notice::remove);

        return notice;
    }
}
