package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.shell.Failures;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Change;
import dev.gemfall.client.shared.api.model.Imported;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.List;

/** What an import would do, has done, or was refused for. */
record ImportReport(Element root, BoardPreviews boards) {
    /** An export may bring thousands of levels. */
    private static final int MOST_ROWS = 200;

    static boolean changesAnything(Imported outcome) {
        return countChanges(outcome) > 0;
    }

    void showBusy(String words) {
        // The options and the button stay where they are meanwhile.
        double height = root.bounds().height();
        showOutcome("info busy", words);
        root.setStyle("min-height", height + "px");
    }

    /** An import is {@code offline} only once the server has confirmed that it never arrived. */
    void showRefusal(ApiResponse<?> refusal, boolean dry) {
        List<Fault> faults = Failures.faults(refusal);
        String words = Failures.detail(refusal);
        if (refusal.code().equals("offline")) {
            words = dry
                    ? "The file could not be checked, and nothing is stored. Check the connection, and choose it again."
                    : words + " If you have edited the file since you chose it, choose it again.";
        } else if (!faults.isEmpty()) {
            words = "Nothing was imported. Mend " + (faults.size() == 1 ? "this" : "these")
                    + " and choose the file again.";
        }
        showOutcome("bad", words);
        FaultList.show(root.find(".problems"), faults, List.of());
    }

    void showPlan(Imported outcome) {
        String plan = "Importing this makes " + summary(outcome) + ". Nothing is stored yet.";
        String nothing = "The server has all of this already, so there is nothing to import.";
        showOutcome("info", changesAnything(outcome) ? plan : nothing);
        list(outcome, false);
        List<BoardPreviews.Level> levels = new ArrayList<>();
        List<JsonValue> documents = outcome.levels();
        List<Change> changes =
                Lists.filter(outcome.changes(), change -> change.kind().equals("level"));
        for (int i = 0; i < changes.size(); i++) {
            if (changesSomething(changes.get(i))) {
                levels.add(new BoardPreviews.Level(changes.get(i).id(), documents.get(i)));
            }
        }
        boards.show(levels);
    }

    void showDone(Imported outcome) {
        showOutcome("good", "The import made " + summary(outcome) + ".");
        list(outcome, true);
        root.find(".import-outcome").focus();
    }

    private static int countChanges(Imported outcome) {
        return (int) outcome.changes().stream()
                .filter(ImportReport::changesSomething)
                .count();
    }

    private static String summary(Imported outcome) {
        String changes = NumberFormat.count(countChanges(outcome), "change");
        int warnings = outcome.warnings().size();
        return warnings == 0 ? changes : changes + ", with " + NumberFormat.count(warnings, "warning");
    }

    private static boolean changesSomething(Change change) {
        return !change.change().equals("unchanged");
    }

    private void showOutcome(String tone, String words) {
        root.setStyle("min-height", "0");
        root.find(".import-outcome").setAttribute("class", "import-outcome callout " + tone);
        root.find(".import-outcome").setText(words);
        root.find(".problems").setText("");
        root.find("tbody").setText("");
        root.find(".changes").setHidden(true);
        root.find(".unchanged").setText("");
        root.find(".import-live").setHidden(true);
        boards.show(List.of());
    }

    private void list(Imported outcome, boolean done) {
        FaultList.show(
                root.find(".problems"),
                List.of(),
                FaultList.read(outcome.warnings()).stream().limit(MOST_ROWS).toList());
        LiveChanges live = new LiveChanges(outcome.live());
        outcome.changes().stream()
                .filter(ImportReport::changesSomething)
                .limit(MOST_ROWS)
                .forEach(change -> addRow(change, live, done));
        if (countChanges(outcome) > MOST_ROWS) {
            Element rest = root.find("tbody").add("tr").add("td");
            rest.setAttribute("colspan", "4");
            rest.setText("And " + NumberFormat.count(countChanges(outcome) - MOST_ROWS, "more change") + ".");
        }
        root.find(".import-live").setHidden(!changesAnything(outcome));
        root.find(".import-live")
                .setAttribute("class", "import-live callout " + (live.isEmpty() || done ? "info" : "warn"));
        root.find(".import-live").setText(live.summary(done));
        root.find(".changes").setHidden(!changesAnything(outcome));
        int unchanged = outcome.changes().size() - countChanges(outcome);
        if (unchanged > 0) {
            root.find(".unchanged")
                    .setText("The same as on the server: " + NumberFormat.count(unchanged, "thing") + ".");
        }
    }

    private void addRow(Change change, LiveChanges live, boolean done) {
        String id = change.id();
        Element row = root.find("tbody").add("tr");
        String kind = switch (change.kind()) {
            case "level" -> "Level";
            case "order" -> "Order";
            case "set" -> "Object set";
            case "setting" -> "Setting";
            default -> "Art or sound";
        };
        row.add("td").setText(kind);
        String link = switch (change.kind()) {
            case "level" -> AdminLinks.level(id);
            case "set" -> AdminLinks.setting(SettingNames.OBJECT_SETS + "/" + id);
            case "setting" -> AdminLinks.setting(id);
            default -> "";
        };
        AdminLinks.add(row.add("td"), id, done ? link : "");
        boolean added = change.change().equals("added");
        String effect = added ? (done ? "Added" : "New") : (done ? "Replaced" : "Replaces the present one");
        SmallWidgets.badge(row.add("td"), added ? "good" : "warn", effect);
        row.add("td").setText(live.wordsFor(change));
    }
}
