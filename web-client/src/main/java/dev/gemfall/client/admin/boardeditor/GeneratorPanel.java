package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.ordering.GenerationPoller;
import dev.gemfall.client.admin.ordering.OrderFields;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.GeneratedLevel;
import dev.gemfall.client.shared.api.model.GenerationJob;
import dev.gemfall.client.shared.api.model.GenerationRequest;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.editing.EditableLevel;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Has the generator finish, retune or replace the level in the editor, as one step of its history. */
final class GeneratorPanel {
    /** They say which level this is, and not how it plays. Each comes with the key of its translations. */
    private static final Map<String, String> KEPT_KEYS = Map.of("name", "names", "chapter", "chapterNames");

    private enum Task {
        FINISH,
        RETUNE,
        REPLACE
    }

    /** One request: {@code shown} was in the editor, and {@code source} was sent. */
    private record Attempt(Task task, EditableLevel shown, EditableLevel source) {}

    private final Element root;
    private final Dialogs dialogs;
    private final UndoHistory history;
    private final OrderFields fields;
    private final GenerationPoller poller;
    private Task pressed = Task.FINISH;
    private Attempt attempt;
    private @Nullable GeneratedLevel made;
    private @Nullable EditableLevel applied;

    GeneratorPanel(Element place, AdminApi api, Dialogs dialogs, Theme theme, UndoHistory history) {
        this.dialogs = dialogs;
        this.history = history;
        root = place.setContent(theme.build("generator-panel"));
        fields = new OrderFields(root.find(".order-fields-place"), theme);
        poller = new GenerationPoller(api, this::update, refusal -> {
            showBusy();
            FaultList.showProblem(root.find(".problems"), refusal);
        });
        attempt = new Attempt(pressed, history.now(), history.now());
        for (Task task : Task.values()) {
            buttonOf(task).on("click", () -> pressed = task);
        }
        root.onSubmit(this::askToStart);
        root.on("input", this::nameRate);
        root.find(".stop").on("click", () -> poller.cancel(root.find(".stop")));
        nameRate();
    }

    private void nameRate() {
        buttonOf(Task.RETUNE).setText(fields.winRate().isEmpty() ? "Retune" : "Retune to " + fields.winRate() + "%");
    }

    private void askToStart() {
        Task task = pressed;
        if (poller.isBusy()) {
            return;
        }
        if (task == Task.REPLACE && history.canUndo() && !history.now().equals(applied)) {
            String loss = "A new board takes the place of the one that you have edited. Undo brings yours back.";
            dialogs.confirm("Replace your board?", loss, "Replace it", () -> start(task));
        } else {
            start(task);
        }
    }

    private void start(Task task) {
        // A finished board has nothing left to finish, so a second press tries again from what was begun.
        boolean again = task == Task.FINISH
                && attempt.task() == Task.FINISH
                && history.now().equals(applied);
        attempt = new Attempt(task, history.now(), again ? attempt.source() : history.now());
        made = null;
        root.findAll(".problems, .outcome-words").forEach(part -> part.setText(""));
        poller.start(orderFor(task, new JsonValue(attempt.source().keys())));
        showBusy();
    }

    private GenerationRequest orderFor(Task task, JsonValue level) {
        GenerationRequest all = fields.read();
        GenerationRequest plain = new GenerationRequest().winRate(all.winRate()).seed(all.seed());
        return switch (task) {
            case FINISH -> all.finish(level);
            case RETUNE -> plain.moves(all.moves()).retune(level);
            case REPLACE -> all;
        };
    }

    private void update(GenerationJob job) {
        job.levels().forEach(level -> made = level);
        showBusy();
        GeneratedLevel level = made;
        if (job.reason() != null) {
            FaultList.alert(root.find(".problems"), "bad", job.reason());
        } else if (level != null && job.status().equals("done")) {
            askToApply(level);
        }
    }

    private void askToApply(GeneratedLevel level) {
        if (history.now().equals(attempt.shown())) {
            apply(level);
        } else {
            dialogs.create("Use the generated level?")
                    .text(
                            "You have edited the level meanwhile, and the generated one lacks those edits. Undo brings them back.")
                    .cancel("Keep mine", () -> {})
                    .choice("Use it", "danger", () -> apply(level))
                    .open();
        }
    }

    private void apply(GeneratedLevel level) {
        EditableLevel next = new EditableLevel(level.level().members());
        for (Map.Entry<String, String> keys : KEPT_KEYS.entrySet()) {
            Object own = history.now().get(keys.getKey());
            if (own != null) {
                next = next.with(keys.getKey(), own)
                        .with(keys.getValue(), history.now().get(keys.getValue()));
            }
        }
        applied = next;
        history.record(next);
        root.find(".outcome-words")
                .setText("The greedy bot wins " + NumberFormat.percent(level.winRate()) + " of its games.");
    }

    private void showBusy() {
        root.find(".stop").setHidden(!poller.isBusy());
        buttonOf(attempt.task()).setAttribute("aria-busy", poller.isBusy() ? "true" : null);
    }

    private Element buttonOf(Task task) {
        return root.find("[value=" + task.name() + "]");
    }
}
