package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The dialogs that change what players get. {@code done} hears of the level as it is afterwards. */
record PublishingDialogs(PageContext visit, Consumer<AdminLevel> done) {
    /** Publishes the draft, or lists a retired level again. */
    void publish(AdminLevel level) {
        if (level.isPublished()) {
            String words = "New games get the draft at once. Games in progress go on as they began.";
            ask(level, visit.dialog("Publish " + level.name() + "?").text(words), () -> "");
            return;
        }
        visit.api().all("levels?limit=200&mode=" + level.mode(), levels -> {
            Element field = visit.build("level-place");
            Element place = field.find("select");
            SmallWidgets.option(place, "", level.isRetired() ? "Where it was" : "At the end");
            for (JsonValue other : levels) {
                AdminLevel listed = new AdminLevel(other);
                if (listed.isPublished()) {
                    SmallWidgets.option(place, listed.id(), "Before " + other.whole("number") + ". " + listed.name());
                }
            }
            ModalDialog dialog = visit.dialog(
                            level.isRetired() ? "List " + level.name() + " again?" : "Publish " + level.name() + "?")
                    .text(
                            level.isRetired() && level.hasDraft()
                                    ? "Players see it at once, as its draft has it. Nobody loses progress."
                                    : "Players see it at once. Nobody loses progress, wherever it goes.");
            ask(level, dialog.content(field), place::value);
        });
    }

    void retire(AdminLevel level) {
        ModalDialog dialog = visit.dialog("Retire " + level.name() + "?")
                .text("It leaves the players' map. Games in progress go on, and you can list it again.");
        AdminRequest call = visit.api().post(level.route() + "/retire");
        dialog.submit("Retire", "danger", () -> send(level, dialog, call, " is retired."))
                .open();
    }

    void rollBack(AdminLevel level, JsonValue revision) {
        ModalDialog dialog = visit.dialog("Roll back " + level.name() + "?")
                .text("New games get the level as it was published on "
                        + visit.platform().page().localTime(revision.text("createdAt"))
                        + ". No revision is lost.");
        AdminRequest call = visit.api()
                .post(level.route() + "/rollback")
                .body(TreeBuilder.of("revision", revision.raw("id")).build());
        dialog.submit("Roll back", "danger", () -> send(level, dialog, call, " is rolled back."))
                .open();
    }

    private void ask(AdminLevel level, ModalDialog dialog, Supplier<String> before) {
        dialog.submit("Publish", "primary", () -> {
            String place = before.get();
            AdminRequest call = publishing(level, place, false).on("no_bot_wins", refusal -> {
                dialog.close();
                askToOverride(level, place);
            });
            send(level, dialog, call, " is published.");
        });
        dialog.open();
    }

    private void askToOverride(AdminLevel level, String before) {
        ModalDialog dialog = visit.dialog("No bot can win this level")
                .text("None of the three bots won a single game, so players may be stuck here for good.")
                .text("Publish it only if you know that people can win it.")
                .cancel("Keep it back", () -> {});
        dialog.submit(
                "Publish anyway",
                "danger",
                () -> send(level, dialog, publishing(level, before, true), " is published."));
        dialog.open();
    }

    private AdminRequest publishing(AdminLevel level, String before, boolean override) {
        return visit.api()
                .post(level.route() + "/publish")
                .body(TreeBuilder.of("override", override)
                        .and("before", before.isEmpty() ? null : before)
                        .build());
    }

    private void send(AdminLevel level, ModalDialog dialog, AdminRequest call, String outcome) {
        dialog.sending(call.ifMatch(level.version())).send(answer -> {
            dialog.close();
            done.accept(new AdminLevel(answer.body()));
            visit.notices().say(level.name() + outcome);
        });
    }
}
