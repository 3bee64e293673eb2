package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.Toasts;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Asks what files are to be called, says which would replace something, and uploads them one by one. */
final class UploadDialog {
    /**
     * Where files go.
     *
     * @param versions of what is there already, by name
     * @param warning of what else an upload under a name would replace; empty if nothing
     * @param request stores a file under a name
     */
    record Target(
            String help,
            Map<String, String> versions,
            Function<String, String> warning,
            BiFunction<String, ChosenFile, AdminRequest<?>> request) {}

    private record Entry(ChosenFile file, Element row) {
        String name() {
            return row.find("input").value().trim();
        }
    }

    private final Theme theme;
    private final Toasts toasts;
    private final Target target;
    private final Consumer<String> uploaded;
    private final Element root;
    private final ModalDialog dialog;
    private final List<Entry> waiting = new ArrayList<>();
    private final List<String> done = new ArrayList<>();
    private boolean cancelled;

    /** {@code uploaded} gets a sentence that says what was uploaded, once the dialog has closed, if anything was. */
    UploadDialog(ModalDialog dialog, Theme theme, Toasts toasts, Target target, Consumer<String> uploaded) {
        this.dialog = dialog;
        this.theme = theme;
        this.toasts = toasts;
        this.target = target;
        this.uploaded = uploaded;
        root = dialog.addContent("upload-form");
        root.find(".help").setText(target.help());
        dialog.cancel("Cancel", this::cancel).submit("Upload", "primary", () -> send(new ArrayList<>(waiting)));
    }

    UploadDialog add(ChosenFile file, String name) {
        Entry entry = new Entry(file, theme.build("upload-entry"));
        waiting.add(entry);
        root.find(".entries").append(entry.row);
        entry.row.find(".title").setText("Name for " + file.name() + " (" + FileDropZone.size(file.bytes()) + ")");
        Runnable warn = () -> {
            String warning = warningFor(entry.name());
            entry.row.find(".replaces").setText(warning);
            entry.row.find(".replaces").setHidden(warning.isEmpty());
        };
        entry.row.find("input").setValue(name);
        entry.row.find("input").on("input", warn);
        warn.run();
        return this;
    }

    void open() {
        dialog.open();
    }

    private String warningFor(String name) {
        String warning = target.warning().apply(name);
        return warning.isEmpty() && target.versions().containsKey(name)
                ? "This replaces the one of that name, wherever it is in use."
                : warning;
    }

    /** A file that is refused stays in the dialog with its reason, and does not hold up the rest. */
    private void send(List<Entry> round) {
        if (cancelled) {
            report();
            return;
        }
        if (round.isEmpty()) {
            if (waiting.isEmpty()) {
                dialog.close();
                report();
            }
            return;
        }
        Entry entry = round.remove(0);
        String name = entry.name();
        Element problems = entry.row.find(".problems");
        problems.setText("");
        Consumer<String> refuse = reason -> {
            FaultList.alert(problems, "bad", reason);
            send(round);
        };

        if (!fitsInUrl(name)) {
            refuse.accept("A name cannot have an empty part, or any of \\ % ; ? #.");
            return;
        }
        dialog.sendingOneOfMany(target.request().apply(name, entry.file))
                .ifMatch(target.versions().getOrDefault(name, ""))
                .on("version_required", taken -> refuse.accept("Something else has just been given this name."))
                .orElse(refusal -> {
                    if (cancelled) {
                        toasts.showError(refusal);
                    }
                    FaultList.showProblem(problems, refusal);
                    send(round);
                })
                .send(kept -> {
                    done.add(name);
                    waiting.remove(entry);
                    entry.row.remove();
                    send(round);
                });
    }

    /** A name goes in a request's path, where some would be changed or refused before the server could say why. */
    private static boolean fitsInUrl(String name) {
        return name.chars().noneMatch(letter -> "\\%;?#".indexOf(letter) >= 0)
                && TextSplitter.split(name, '/').stream()
                        .noneMatch(part -> List.of("", ".", "..").contains(part.trim()));
    }

    /** A file that is on its way still arrives, and no other follows it. */
    private void cancel() {
        cancelled = true;
        report();
    }

    private void report() {
        if (!done.isEmpty()) {
            uploaded.accept(
                    "Uploaded " + (done.size() == 1 ? done.get(0) : NumberFormat.count(done.size(), "file")) + ".");
        }
    }
}
