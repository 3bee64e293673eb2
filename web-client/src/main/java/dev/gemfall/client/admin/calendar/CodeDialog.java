package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.WindowFields;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.tree.Fault;
import java.time.LocalDate;
import java.util.List;

/** Adds a code that players can redeem, or changes one. */
final class CodeDialog {
    private final CalendarContext calendar;
    private final String version;
    private final ModalDialog dialog;
    private final Element root;
    private final JsonForm form;
    private final WindowFields window;

    private CodeDialog(CalendarContext calendar, String title, String version) {
        this.calendar = calendar;
        this.version = version;
        dialog = calendar.dialogs().create(title).wide().submit("Save", "primary", this::save);
        root = dialog.addContent("code-form");
        window = new WindowFields(calendar.theme(), root.find(".window")).keepOnlyEnds();
        form = new JsonForm(root, root.find(".problems"), this::update);
    }

    static void add(CalendarContext calendar, LocalDate day) {
        new CodeDialog(calendar, "Add a code", "").open(NewDocuments.code(day));
    }

    static void edit(CalendarContext calendar, String code) {
        calendar.api().request(AdminRoutes.showCode(code)).sendForResponse(stored -> {
            CodeDialog edited = new CodeDialog(calendar, "Change " + code, stored.etag());
            edited.root.find("[data-key=code] input").setDisabled(true);
            edited.root
                    .find(".used")
                    .setText("Used " + NumberFormat.count(stored.body().used(), "time") + " so far.");
            SmallWidgets.button(
                    edited.dialog.sideActions(), "quiet danger delete", "Delete", () -> edited.delete(code));
            edited.open(JsonDraft.of(stored.json()).with("used", null));
        });
    }

    private void open(JsonDraft code) {
        calendar.loadContentsFields(contents -> {
            form.show(code);
            contents.add(root.find(".contents"), form, "contents");
            form.show(code);
            window.update(code);
            dialog.open();
        });
    }

    private void update() {
        window.update(form.draft());
        form.showFaultsSoFar();
    }

    private void save() {
        String code = form.draft().text("code");
        JsonDraft terms = form.draft().with("code", null);
        dialog.sending(calendar.api().request(AdminRoutes.putCode(AdminApi.encode(code), terms.tree())))
                .ifMatch(version)
                .on("version_required", taken -> form.refuse(List.of(new Fault("code", "This code exists already."))))
                .orElse(form::refuse)
                .send(saved -> done("The code " + code + " is saved."));
    }

    private void delete(String code) {
        calendar.ask("Delete " + code + "?", "Nobody can redeem it any more. Those who have keep what it gave them.")
                .openToSend(
                        "Delete",
                        "danger",
                        () -> calendar.api()
                                .request(AdminRoutes.removeCode(code))
                                .ifMatch(version),
                        gone -> done("The code " + code + " is deleted."));
    }

    private void done(String news) {
        dialog.close();
        calendar.changed().accept(news);
    }
}
