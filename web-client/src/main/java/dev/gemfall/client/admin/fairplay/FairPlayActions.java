package dev.gemfall.client.admin.fairplay;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.Toasts;
import dev.gemfall.client.shared.api.model.AdminScore;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.function.Consumer;

/** Strikes scores and hides players, and undoes either. Each asks first, and runs {@code done} once it is stored. */
public record FairPlayActions(AdminApi api, Dialogs dialogs, Toasts toasts) {
    void setStruck(AdminScore score, boolean struck, Runnable done) {
        String what = score.name() + "'s score of " + NumberFormat.whole(score.score());
        if (struck) {
            dialogs.create("Strike " + what + "?")
                    .text("It leaves its leaderboard, where their next best counts instead. "
                            + "They keep their coins and stars, and you can undo this.")
                    .openToSend(
                            "Strike",
                            "danger",
                            () -> api.request(AdminRoutes.strikeScore(score.game())),
                            report(what + " is struck.", done));
        } else {
            dialogs.create("Restore " + what + "?")
                    .text("It counts again, as if it had never been struck.")
                    .openToSend(
                            "Restore",
                            "primary",
                            () -> api.request(AdminRoutes.restoreScore(score.game())),
                            report(what + " is restored.", done));
        }
    }

    public void setHidden(String player, String name, boolean hidden, Runnable done) {
        if (hidden) {
            dialogs.create("Hide " + name + " from all ranks?")
                    .text("They leave every leaderboard, but play and are paid as before. You can show them again.")
                    .openToSend(
                            "Hide",
                            "danger",
                            () -> api.request(AdminRoutes.hidePlayer(player)),
                            report(name + " is hidden from all ranks.", done));
        } else {
            dialogs.create("Show " + name + " in the ranks again?")
                    .text("Their scores count again, also those made meanwhile. Struck scores stay struck.")
                    .openToSend(
                            "Show",
                            "primary",
                            () -> api.request(AdminRoutes.unhidePlayer(player)),
                            report(name + " is no longer hidden.", done));
        }
    }

    private Consumer<JsonValue> report(String news, Runnable done) {
        return answer -> {
            toasts.showSuccess(news);
            done.run();
        };
    }
}
