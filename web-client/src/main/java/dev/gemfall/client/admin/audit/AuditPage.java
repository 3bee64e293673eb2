package dev.gemfall.client.admin.audit;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;

/** The log, newest first. {@code #/audit/subject} begins with one subject's entries. */
public final class AuditPage {
    private static final int DETAILS_IN_SIGHT = 4;

    private final PageContext visit;
    private final Element page;
    private final Pager pager;

    private AuditPage(PageContext visit) {
        this.visit = visit;
        page = visit.show("audit-page");
        pager = new Pager(visit.api(), page.find("tbody"), page.find(".empty"), page.find(".more"), this::addRow);
    }

    public static NavigationEntry section() {
        return new NavigationEntry(
                "audit", "Audit log", "calendar", "pages/audit.html", visit -> new AuditPage(visit).start());
    }

    private void start() {
        Element actions = page.find("select");
        AuditEntryText.GROUPS.forEach((prefix, title) -> {
            Element group = actions.add("optgroup");
            group.setAttribute("label", title);
            SmallWidgets.option(group, prefix, title + ": everything");
            AuditEntryText.ACTIONS.keySet().stream()
                    .filter(action -> action.startsWith(prefix + "."))
                    .forEach(action -> SmallWidgets.option(group, action, AuditEntryText.action(action)));
        });
        actions.on("change", this::search);
        page.find("form").onSubmit(this::search);
        for (Element field : page.findAll("input")) {
            field.on("input", () -> {
                if (field.value().isEmpty()) {
                    search();
                }
            });
        }
        searchFor(visit.argument());
    }

    private void searchFor(String subject) {
        page.find("[name=subject]").setValue(subject);
        search();
    }

    private void search() {
        String filters = filter("action", page.find("select"))
                + filter("subject", page.find("[name=subject]"))
                + filter("admin", page.find("[name=admin]"));
        page.find(".empty p")
                .setText(
                        filters.isEmpty()
                                ? "No admin has changed anything yet."
                                : "No entry matches. A name or an id must be given whole.");
        pager.show("audit?limit=50" + filters);
    }

    private String filter(String name, Element control) {
        String value = control.value().trim();
        return value.isEmpty() ? "" : "&" + name + "=" + visit.desk().encode(value);
    }

    private void addRow(JsonValue entry) {
        String action = entry.text("action");
        String subject = entry.text("subject");
        Element row = visit.build("audit-row");
        page.find("tbody").append(row);
        row.setAttribute("data-action", action);
        row.find(".when").setText(visit.platform().page().localTime(entry.text("createdAt")));
        row.find(".who-did").setText(entry.text("admin"));
        row.find(".what").setText(AuditEntryText.action(action));
        String name = entry.raw("subjectName") == null ? subject : entry.text("subjectName");
        AdminLinks.add(row.find(".subject"), name, AuditEntryText.link(action, subject));
        row.find("button").on("click", () -> {
            page.find("[name=subject]").focus();
            searchFor(subject);
        });
        JsonValue details = entry.child("details");
        showDetails(
                row.find(".details"),
                action.equals("level.reorder") ? AuditEntryText.reordering(details) : AuditEntryText.details(details));
    }

    private static void showDetails(Element place, List<AuditEntryText.Detail> details) {
        Element list = place.add("ul");
        for (int i = 0; i < details.size(); i++) {
            if (i == DETAILS_IN_SIGHT && details.size() > DETAILS_IN_SIGHT + 1) {
                Element rest = place.add("details");
                rest.add("summary").setText((details.size() - i) + " more");
                list = rest.add("ul");
            }
            Element item = list.add("li");
            item.add("code").setText(details.get(i).key());
            item.add("span").setText(" " + details.get(i).words());
        }
    }
}
