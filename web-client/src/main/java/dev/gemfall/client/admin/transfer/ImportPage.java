package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tries a file with a dry run as soon as it is chosen, and imports it only once the admin has seen the outcome. */
public final class ImportPage {
    private static final List<String> OPTIONS = List.of("publish", "override", "replace");

    private final PageContext visit;
    private final Element page;
    private final Element button;
    private final ImportReport report;
    private @Nullable ChosenFile file;
    private int latest;
    private boolean importing;

    private ImportPage(PageContext visit, List<AdminGameMode> modes) {
        this.visit = visit;
        page = visit.show("import-page");
        button = page.find(".import");
        report = new ImportReport(page.find(".import-report"), new BoardPreviews(visit, modes, page));
    }

    public static NavigationEntry section(List<AdminGameMode> modes) {
        return new NavigationEntry(
                "import",
                "Import, export",
                "mail",
                "pages/transfer.html",
                visit -> new ImportPage(visit, modes).listen());
    }

    private void listen() {
        FileDropZone.on(page.find(".drop"), files -> {
            if (importing) {
                return;
            }
            file = files.get(0);
            // Consent to one file's losses is none to another's.
            option("override").setChecked(false);
            option("replace").setChecked(false);
            page.find(".file-name").setText(file.name());
            page.find(".file-size").setText(FileDropZone.size(file.bytes()));
            run(true);
        });
        OPTIONS.forEach(name -> option(name).on("change", () -> run(true)));
        button.on("click", () -> run(false));
        visit.offerDownload(page.find(".export"), "export", "gemfall-content.json");
    }

    private Element option(String name) {
        return page.find("[name=" + name + "]");
    }

    private void run(boolean dry) {
        if (file == null) {
            return;
        }
        StringBuilder route = new StringBuilder("imports?dryRun=" + dry);
        String stem = NameConversions.stem(file.name()).trim();
        if (!stem.isEmpty()) {
            route.append("&name=").append(visit.desk().encode(stem));
        }
        OPTIONS.forEach(name ->
                route.append('&').append(name).append('=').append(option(name).isChecked()));
        int asked = ++latest;
        page.find(".import-file").setHidden(false);
        page.find(".import-steps").setHidden(false);
        // Another file or option would hide the outcome of an import that is under way.
        setLocked(!dry);
        button.setDisabled(true);
        report.showBusy(dry ? "Checking the file. Nothing is stored yet." : "Importing…");
        Consumer<Answer> answered = answer -> {
            if (asked == latest) {
                show(answer, dry);
            }
        };
        AdminRequest call = visit.api().post(route.toString()).body(file).orElse(answered);
        (dry ? call.storingNothing() : call).send(answered);
    }

    private void setLocked(boolean locked) {
        importing = locked;
        page.find(".import-options").setDisabled(locked);
        page.find(".drop input").setDisabled(locked);
    }

    private void show(Answer answer, boolean dry) {
        setLocked(false);
        if (!answer.isOk()) {
            report.showRefusal(answer, dry);
            button.setDisabled(dry || !answer.code().equals("offline"));
        } else if (dry) {
            report.showPlan(answer.body());
            button.setDisabled(!ImportReport.changesAnything(answer.body()));
        } else {
            file = null;
            page.find(".import-steps").setHidden(true);
            visit.reloadSkin(() -> report.showDone(answer.body()));
        }
    }
}
