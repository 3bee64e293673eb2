package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.Imported;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries a file with a dry run as soon as it is chosen, and imports it only once the admin has seen the outcome. */
public final class ImportPage {
    private static final List<String> OPTIONS = List.of("publish", "override", "replace");

    private final PageContext context;
    private final Element page;
    private final Element button;
    private final ImportReport report;
    private final CallbackGuard latest = new CallbackGuard();
    private @Nullable ChosenFile file;

    private boolean importing;

    public ImportPage(PageContext context, List<AdminGameMode> modes) {
        this.context = context;
        page = context.show("import-page");
        button = page.find(".import");
        report = new ImportReport(
                page.find(".import-report"), new BoardPreviews(context.theme(), context.json(), modes, page));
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
        Element export = page.find(".export");
        AdminApi api = context.api();
        export.on(
                "click",
                () -> api.request(AdminRoutes.exportContent()).from(export).download("gemfall-content.json"));
    }

    private Element option(String name) {
        return page.find("[name=" + name + "]");
    }

    private void run(boolean dry) {
        if (file == null) {
            return;
        }
        String stem = NameConversions.stem(file.name()).trim();
        ApiRequest<Imported> route = AdminRoutes.importFile(
                file,
                dry,
                option("publish").isChecked(),
                option("override").isChecked(),
                option("replace").isChecked(),
                stem.isEmpty() ? null : AdminApi.encode(stem));
        latest.leave();
        page.find(".import-file").setHidden(false);
        page.find(".import-steps").setHidden(false);
        // Another file or option would hide the outcome of an import that is under way.
        setLocked(!dry);
        button.setDisabled(true);
        report.showBusy(dry ? "Checking the file. Nothing is stored yet." : "Importing…");
        AdminRequest<Imported> request = context.api().request(route).orElse(latest.whileHere(refusal -> {
            setLocked(false);
            report.showRefusal(refusal, dry);
            button.setDisabled(dry || !refusal.code().equals("offline"));
        }));
        (dry ? request.storingNothing() : request).send(latest.whileHere(outcome -> show(outcome, dry)));
    }

    private void setLocked(boolean locked) {
        importing = locked;
        page.find(".import-options").setDisabled(locked);
        page.find(".drop input").setDisabled(locked);
    }

    private void show(Imported outcome, boolean dry) {
        setLocked(false);
        if (dry) {
            report.showPlan(outcome);
            button.setDisabled(!ImportReport.changesAnything(outcome));
        } else {
            file = null;
            page.find(".import-steps").setHidden(true);
            context.reloadSkin(manifest -> report.showDone(outcome));
        }
    }
}
