package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.PastRevision;
import dev.gemfall.client.shared.api.model.Publication;
import dev.gemfall.client.shared.api.model.Rollback;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The dialogs that change what players get.
 *
 * @param done gets the level as it is afterwards, and a sentence that says what happened
 */
record PublishingDialogs(AdminApi api, Dialogs dialogs, BiConsumer<AdminLevel, String> done) {
    /** Publishes the draft, or lists a retired level again. */
    void publish(AdminLevel level) {
        String title = AdminLevelDisplay.title(level);
        if (AdminLevelDisplay.isPublished(level)) {
            String words = "New games get the draft at once. Games in progress go on as they began.";
            askToPublish(level, dialogs.create("Publish " + title + "?").text(words), () -> "");
            return;
        }
        boolean retired = AdminLevelDisplay.isRetired(level);
        String words = retired && level.draft() != null
                ? "Players see it at once, as its draft has it. Nobody loses progress."
                : "Players see it at once. Nobody loses progress, wherever it goes.";
        ModalDialog dialog = dialogs.create(retired ? "List " + title + " again?" : "Publish " + title + "?");
        Element fields = dialog.text(words).addContent("level-place");
        LevelPlacePicker place =
                new LevelPlacePicker(api, fields, level.mode(), retired ? "Where it was" : "At the end");
        askToPublish(level, dialog, place::before);
    }

    void retire(AdminLevel level) {
        ApiRequest<AdminLevel> route = AdminRoutes.retireLevel(level.id());
        dialogs.create("Retire " + AdminLevelDisplay.title(level) + "?")
                .text("It leaves the players' map. Games in progress go on, and you can list it again.")
                .openToSend("Retire", "danger", () -> request(level, route), report(level, "retired"));
    }

    /** {@code publishedAt} is the revision's time as the admin reads it. */
    void rollBack(AdminLevel level, PastRevision revision, String publishedAt) {
        ApiRequest<AdminLevel> route = AdminRoutes.rollBackLevel(level.id(), new Rollback().revision(revision.id()));
        dialogs.create("Roll back " + AdminLevelDisplay.title(level) + "?")
                .text("New games get the level as it was published on " + publishedAt + ". No revision is lost.")
                .openToSend("Roll back", "danger", () -> request(level, route), report(level, "rolled back"));
    }

    private void askToPublish(AdminLevel level, ModalDialog dialog, Supplier<String> before) {
        Supplier<AdminRequest<AdminLevel>> request = () -> {
            String place = before.get();
            return publishing(level, place, false).on("no_bot_wins", refusal -> {
                dialog.close();
                askToOverride(level, place);
            });
        };
        dialog.openToSend("Publish", "primary", request, report(level, "published"));
    }

    private void askToOverride(AdminLevel level, String before) {
        dialogs.create("No bot can win this level")
                .text("None of the three bots won a single game, so players may be stuck here for good.")
                .text("Publish it only if you know that people can win it.")
                .cancel("Keep it back", () -> {})
                .openToSend(
                        "Publish anyway", "danger", () -> publishing(level, before, true), report(level, "published"));
    }

    private AdminRequest<AdminLevel> publishing(AdminLevel level, String before, boolean override) {
        Publication publication = new Publication().override(override).before(before.isEmpty() ? null : before);
        return request(level, AdminRoutes.publishLevel(level.id(), publication));
    }

    private AdminRequest<AdminLevel> request(AdminLevel level, ApiRequest<AdminLevel> route) {
        return api.request(route).ifMatch(level.version());
    }

    private Consumer<AdminLevel> report(AdminLevel level, String outcome) {
        return changed -> done.accept(changed, AdminLevelDisplay.title(level) + " is " + outcome + ".");
    }
}
