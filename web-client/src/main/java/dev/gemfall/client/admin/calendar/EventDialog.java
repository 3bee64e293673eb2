package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.form.WindowFields;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.Permission;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Fault;
import java.time.LocalDate;
import java.util.List;

/** Adds a quest, a cup or a sale, or changes one. */
final class EventDialog {
    private final CalendarContext calendar;
    private final CalendarKind kind;
    private final String version;
    private final ModalDialog dialog;
    private final Element root;
    private final JsonForm form;
    private final WindowFields window;

    private EventDialog(CalendarContext calendar, String title, JsonDraft event, String version) {
        this.calendar = calendar;
        this.version = version;
        kind = CalendarKind.named(event.text("kind"));
        dialog = calendar.dialogs().create(title).wide().submit("Save", "primary", this::save);
        root = dialog.addContent("event-form");
        window = new WindowFields(calendar.theme(), root.find(".window")).requireBothEnds();
        form = new JsonForm(root, root.find(".problems"), this::update);
        form.show(event);
        NameTranslations.addTo(calendar.api(), calendar.theme(), root, form, "");
    }

    static void add(CalendarContext calendar, CalendarKind kind, LocalDate day) {
        EventDialog event = new EventDialog(calendar, "Add a " + kind.word(), NewDocuments.event(kind, day), "");
        event.form.derive("id", "name");
        event.open();
    }

    static void edit(CalendarContext calendar, String id) {
        calendar.api().request(AdminRoutes.showEvent(id)).sendForResponse(stored -> {
            JsonValue document = stored.json();
            JsonDraft draft = JsonDraft.of(document).with("id", id);
            String verb = calendar.api().may(Permission.ADMINISTER) ? "Change " : "";
            EventDialog event = new EventDialog(calendar, verb + document.text("name"), draft, stored.etag());
            event.root.find("[data-key=id] input").setDisabled(true);
            new EventActions(calendar, event.dialog, id, document, stored.etag()).addTo(event.root);
            event.open();
        });
    }

    private void open() {
        Element terms = root.find(".terms").append(calendar.theme().build(kind.word() + "-terms"));
        calendar.loadContentsFields(contents -> {
            if (kind == CalendarKind.SALE) {
                SalePriceFields.load(calendar, contents.sets(), prices -> {
                    prices.addTo(terms, form.draft());
                    show();
                });
                return;
            }
            if (kind == CalendarKind.QUEST) {
                QuestCounters.addOptions(calendar.theme(), terms.find("[data-key=counts] select"));
            }
            new PrizeRows(contents, terms, form, kind).layOut();
            show();
        });
    }

    private void show() {
        form.show(form.draft());
        window.update(form.draft());
        dialog.open();
    }

    private void update() {
        window.update(form.draft());
        form.showFaultsSoFar();
    }

    /** A new event is sent with no version, so the server refuses it if its id is taken. */
    private void save() {
        JsonDraft event = WindowFields.tidy(form.draft());
        dialog.sending(calendar.api().request(AdminRoutes.putEvent(AdminApi.encode(event.text("id")), event.tree())))
                .ifMatch(version)
                .on("version_required", taken -> form.refuse(List.of(new Fault("id", "Another event has this id."))))
                .orElse(form::refuse)
                .send(saved -> {
                    dialog.close();
                    calendar.changed().accept(event.text("name") + " is saved.");
                });
    }
}
