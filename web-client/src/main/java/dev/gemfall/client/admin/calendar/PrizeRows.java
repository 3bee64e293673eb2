package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A row of fields for each milestone of a quest, or each prize of a cup. */
final class PrizeRows {
    private static final int MOST_ROWS = 20;
    private static final int LAST_PLACE = 50;

    private final ContentsFields contents;
    private final Element root;
    private final JsonForm form;
    private final boolean isQuest;
    private final String list;

    PrizeRows(ContentsFields contents, Element root, JsonForm form, CalendarKind kind) {
        this.contents = contents;
        this.root = root;
        this.form = form;
        isQuest = kind == CalendarKind.QUEST;
        list = isQuest ? "milestones" : "prizes";
        root.find(".add-row").on("click", () -> {
            change(form.draft().adding(list, nextRow()));
            root.find(".prize-row:last-child input").focus();
        });
    }

    /** Makes the rows that the form's draft needs; the form then fills them. */
    void layOut() {
        Element rows = root.find(".prize-rows");
        rows.setText("");
        int count = form.draft().list(list).size();
        for (int index = 0; index < count; index++) {
            addRow(rows, index).find(".remove").setDisabled(count == 1);
        }
        root.find(".add-row").setDisabled(count >= MOST_ROWS);
    }

    private Element addRow(Element rows, int index) {
        String path = list + "[" + index + "]";
        String title = (isQuest ? "Milestone " : "Prize ") + (index + 1);
        Element row = rows.append(contents.theme().build(isQuest ? "milestone-row" : "cup-prize-row"));
        row.setAttribute("aria-label", title);
        row.setAttribute("data-faults", path);
        row.find("b").setText(title);
        row.findAll("[data-key]")
                .forEach(field -> field.setAttribute("data-key", path + "." + field.attribute("data-key")));
        contents.add(row.find(".contents"), form, path + ".contents");
        row.find(".remove").setAttribute("aria-label", "Remove " + title.toLowerCase(Locale.ROOT));
        row.find(".remove").on("click", () -> {
            change(form.draft().with(path, null));
            root.find(".add-row").focus();
        });
        return row;
    }

    /** Twice as far as the last. */
    private Map<String, Object> nextRow() {
        List<Object> rows = form.draft().list(list);
        JsonValue last = new JsonValue(rows.get(rows.size() - 1));
        return isQuest
                ? Map.of("at", Math.max(1, last.whole("at") * 2))
                : Map.of("upTo", Math.min(LAST_PLACE, Math.max(1, last.whole("upTo") * 2)));
    }

    private void change(JsonDraft event) {
        form.edit(event);
        layOut();
        form.show(event);
    }
}
