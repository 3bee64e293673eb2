package dev.gemfall.client.admin.page.audit;

import dev.gemfall.client.admin.Pager;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Links;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import java.util.List;

/** The log, newest first. {@code #/audit/subject} begins with one subject's entries. */
public final class AuditPage {
    private static final int DETAILS_IN_SIGHT = 4;

    private final Visit visit;
    private final Element page;
    private final Pager pager;

    private AuditPage(Visit visit) {
        this.visit = visit;
        page = visit.show("audit-page");
        pager = new Pager(visit.api(), page.find("tbody"), page.find(".empty"), page.find(".more"), this::addRow);
    }

    public static Section section() {
        return new Section("audit", "Audit log", "calendar", "pages/audit.html", visit -> new AuditPage(visit).start());
    }

    private void start() {
        Element actions = page.find("select");
        AuditWords.GROUPS.forEach((prefix, title) -> {
            Element group = actions.add("optgroup");
            group.setAttribute("label", title);
            Parts.option(group, prefix, title + ": everything");
            AuditWords.ACTIONS.keySet().stream()
                    .filter(action -> action.startsWith(prefix + "."))
                    .forEach(action -> Parts.option(group, action, AuditWords.action(action)));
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

    private void addRow(Doc entry) {
        String action = entry.text("action");
        String subject = entry.text("subject");
        Element row = visit.build("audit-row");
        page.find("tbody").append(row);
        row.setAttribute("data-action", action);
        row.find(".when").setText(visit.platform().page().localTime(entry.text("createdAt")));
        row.find(".who-did").setText(entry.text("admin"));
        row.find(".what").setText(AuditWords.action(action));
        String name = entry.raw("subjectName") == null ? subject : entry.text("subjectName");
        Links.add(row.find(".subject"), name, AuditWords.link(action, subject));
        row.find("button").on("click", () -> {
            page.find("[name=subject]").focus();
            searchFor(subject);
        });
        Doc details = entry.child("details");
        showDetails(
                row.find(".details"),
                action.equals("level.reorder") ? AuditWords.reordering(details) : AuditWords.details(details));
    }

    private static void showDetails(Element place, List<AuditWords.Detail> details) {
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
