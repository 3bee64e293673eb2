package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every version of a level that has been published, with what each changed. */
final class RevisionsPanel {
    private static final int LONGEST_VALUE = 32;

    private RevisionsPanel() {}

    /** {@code rollBack} gets a revision, and {@code edit} a revision's document. */
    static void show(
            PageContext visit,
            Element place,
            AdminLevel level,
            Consumer<JsonValue> rollBack,
            Consumer<JsonValue> edit) {
        place.setText("");
        if (level.isNew()) {
            place.append(visit.build("never-published"));
            return;
        }
        visit.api().all(level.route() + "/revisions", revisions -> {
            Element table = visit.build("revisions");
            place.setText("");
            place.append(table);
            for (int index = 0; index < revisions.size(); index++) {
                JsonValue revision = revisions.get(index);
                Element row = visit.build("revision-row");
                row.find("time").setText(visit.platform().page().localTime(revision.text("createdAt")));
                row.find(".badge").setHidden(!revision.flag("current"));
                row.find(".changes")
                        .setText(
                                index + 1 == revisions.size()
                                        ? "The first revision"
                                        : changes(
                                                visit.platform().json(),
                                                revisions.get(index + 1).child("level"),
                                                revision.child("level")));
                row.find(".roll-back").setHidden(revision.flag("current"));
                row.find(".roll-back").on("click", () -> rollBack.accept(revision));
                row.find(".edit").on("click", () -> edit.accept(revision.child("level")));
                table.find("tbody").append(row);
            }
        });
    }

    /** The keys that differ, with both values where those are short. */
    static String changes(Json json, JsonValue before, JsonValue after) {
        Set<String> keys = new LinkedHashSet<>(after.keys());
        keys.addAll(before.keys());
        List<String> changes = new ArrayList<>();
        for (String key : keys) {
            String was = written(json, before.raw(key));
            String now = written(json, after.raw(key));
            if (!was.equals(now)) {
                boolean brief = Math.max(was.length(), now.length()) <= LONGEST_VALUE;
                changes.add(brief ? key + " " + was + " → " + now : key + " changed");
            }
        }
        return changes.isEmpty() ? "Nothing changed" : String.join("; ", changes);
    }

    private static String written(Json json, @Nullable Object value) {
        return value == null ? "none" : json.write(value);
    }
}
