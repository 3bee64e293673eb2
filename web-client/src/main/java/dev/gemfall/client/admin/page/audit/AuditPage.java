package dev.gemfall.client.admin.page.audit;

import dev.gemfall.client.admin.Pager;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Links;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The log, newest first. {@code #/audit/subject} begins with one subject's entries. */
public final class AuditPage {
    private static final int DETAILS_IN_SIGHT = 4;

    private final Visit visit;
    private final Element page;
    private final Pager pager;
    private final Set<String> askedFor = new HashSet<>();
    private final Map<String, String> playerNames = new HashMap<>();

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
        page.find("input").on("input", () -> {
            if (page.find("input").value().isEmpty()) {
                search();
            }
        });
        searchFor(visit.argument());
    }

    private void searchFor(String subject) {
        page.find("input").setValue(subject);
        search();
    }

    private void search() {
        String filters = filter("action", page.find("select")) + filter("subject", page.find("input"));
        page.find(".empty p")
                .setText(
                        filters.isEmpty()
                                ? "No admin has changed anything yet."
                                : "No entry matches. A subject must be given whole.");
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
        row.find(".who-did").setText(entry.raw("admin") == null ? "A deleted account" : entry.text("admin"));
        row.find(".what").setText(AuditWords.action(action));
        Element name = Links.add(
                row.find(".subject"), playerNames.getOrDefault(subject, subject), AuditWords.link(action, subject));
        if (action.startsWith("player.")) {
            name.setAttribute("data-player", subject);
            lookUp(subject);
        }
        row.find("button").on("click", () -> {
            page.find("input").focus();
            searchFor(subject);
        });
        Doc details = entry.child("details");
        showDetails(
                row.find(".details"),
                action.equals("level.reorder") ? AuditWords.reordering(details) : AuditWords.details(details));
    }

    /** An account that is gone stays an id. */
    private void lookUp(String player) {
        if (askedFor.add(player)) {
            visit.api().get("players/" + player).orElse(gone -> {}).send(found -> {
                String name = found.body().text("name");
                playerNames.put(player, name);
                page.findAll("[data-player='" + player + "']").forEach(link -> link.setText(name));
            });
        }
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
