package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.Call;
import dev.gemfall.client.admin.Dialog;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.tree.Tree;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The dialogs that change what players get. {@code done} hears of the level as it is afterwards. */
record Publishing(Visit visit, Consumer<AdminLevel> done) {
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
            Parts.option(place, "", level.isRetired() ? "Where it was" : "At the end");
            for (Doc other : levels) {
                AdminLevel listed = new AdminLevel(other);
                if (listed.isPublished()) {
                    Parts.option(place, listed.id(), "Before " + other.whole("number") + ". " + listed.name());
                }
            }
            Dialog dialog = visit.dialog(
                            level.isRetired() ? "List " + level.name() + " again?" : "Publish " + level.name() + "?")
                    .text(
                            level.isRetired() && level.hasDraft()
                                    ? "Players see it at once, as its draft has it. Nobody loses progress."
                                    : "Players see it at once. Nobody loses progress, wherever it goes.");
            ask(level, dialog.content(field), place::value);
        });
    }

    void retire(AdminLevel level) {
        Dialog dialog = visit.dialog("Retire " + level.name() + "?")
                .text("It leaves the players' map. Games in progress go on, and you can list it again.");
        Call call = visit.api().post(level.route() + "/retire");
        dialog.submit("Retire", "danger", () -> send(level, dialog, call, " is retired."))
                .open();
    }

    void rollBack(AdminLevel level, Doc revision) {
        Dialog dialog = visit.dialog("Roll back " + level.name() + "?")
                .text("New games get the level as it was published on "
                        + visit.platform().page().localTime(revision.text("createdAt"))
                        + ". No revision is lost.");
        Call call = visit.api()
                .post(level.route() + "/rollback")
                .body(Tree.of("revision", revision.raw("id")).build());
        dialog.submit("Roll back", "danger", () -> send(level, dialog, call, " is rolled back."))
                .open();
    }

    private void ask(AdminLevel level, Dialog dialog, Supplier<String> before) {
        dialog.submit("Publish", "primary", () -> {
            String place = before.get();
            Call call = publishing(level, place, false).on("no_bot_wins", refusal -> {
                dialog.close();
                askToOverride(level, place);
            });
            send(level, dialog, call, " is published.");
        });
        dialog.open();
    }

    private void askToOverride(AdminLevel level, String before) {
        Dialog dialog = visit.dialog("No bot can win this level")
                .text("None of the three bots won a single game, so players may be stuck here for good.")
                .text("Publish it only if you know that people can win it.")
                .cancel("Keep it back", () -> {});
        dialog.submit(
                "Publish anyway",
                "danger",
                () -> send(level, dialog, publishing(level, before, true), " is published."));
        dialog.open();
    }

    private Call publishing(AdminLevel level, String before, boolean override) {
        return visit.api()
                .post(level.route() + "/publish")
                .body(Tree.of("override", override)
                        .and("before", before.isEmpty() ? null : before)
                        .build());
    }

    private void send(AdminLevel level, Dialog dialog, Call call, String outcome) {
        dialog.sending(call.ifMatch(level.version())).send(answer -> {
            dialog.close();
            done.accept(new AdminLevel(answer.body()));
            visit.notices().say(level.name() + outcome);
        });
    }
}
