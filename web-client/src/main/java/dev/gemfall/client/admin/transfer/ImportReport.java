package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.List;

/** What an import would do, has done, or was refused for. */
final class ImportReport {
    private final Element root;
    private final BoardPreviews boards;

    ImportReport(Element root, BoardPreviews boards) {
        this.root = root;
        this.boards = boards;
    }

    static boolean changesAnything(JsonValue outcome) {
        return changed(outcome) > 0;
    }

    void showBusy(String words) {
        // The options and the button stay where they are meanwhile.
        double height = root.bounds().height();
        say("info busy", words);
        root.setStyle("min-height", height + "px");
    }

    /** An import is {@code offline} only once the server has confirmed that it never arrived. */
    void showRefusal(Answer refusal, boolean dry) {
        List<Fault> faults = refusal.faults();
        if (refusal.code().equals("offline")) {
            say(
                    "bad",
                    (dry
                            ? "The file could not be checked, and nothing is stored. Check the connection, and choose it again."
                            : refusal.detail() + " If you have edited the file since you chose it, choose it again."));
        } else {
            say(
                    "bad",
                    faults.isEmpty()
                            ? refusal.detail()
                            : "Nothing was imported. Mend " + (faults.size() == 1 ? "this" : "these")
                                    + " and choose the file again.");
        }
        FaultList.show(root.find(".problems"), faults, List.of());
    }

    void showPlan(JsonValue outcome) {
        say(
                "info",
                changesAnything(outcome)
                        ? "Importing this makes " + NumberFormat.count(changed(outcome), "change") + warningsOf(outcome)
                                + ". Nothing is stored yet."
                        : "The server has all of this already, so there is nothing to import.");
        list(outcome, false);
        List<BoardPreviews.Level> levels = new ArrayList<>();
        List<JsonValue> documents = outcome.children("levels");
        List<JsonValue> changes = outcome.children("changes").stream()
                .filter(change -> change.text("kind").equals("level"))
                .toList();
        for (int i = 0; i < changes.size(); i++) {
            if (matters(changes.get(i))) {
                levels.add(new BoardPreviews.Level(changes.get(i).text("id"), documents.get(i)));
            }
        }
        boards.show(levels);
    }

    void showDone(JsonValue outcome) {
        say("good", "The import made " + NumberFormat.count(changed(outcome), "change") + warningsOf(outcome) + ".");
        list(outcome, true);
        root.find(".import-outcome").focus();
    }

    private static int changed(JsonValue outcome) {
        return outcome.children("changes").stream()
                .filter(ImportReport::matters)
                .toList()
                .size();
    }

    private static String warningsOf(JsonValue outcome) {
        int warnings = outcome.values("warnings").size();
        return warnings == 0 ? "" : ", with " + NumberFormat.count(warnings, "warning");
    }

    private static boolean matters(JsonValue change) {
        return !change.text("change").equals("unchanged");
    }

    private void say(String tone, String words) {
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

    private void list(JsonValue outcome, boolean done) {
        FaultList.show(root.find(".problems"), List.of(), FaultList.read(outcome.children("warnings")));
        LiveChanges live = new LiveChanges(outcome.children("live"));
        outcome.children("changes").stream()
                .filter(ImportReport::matters)
                .forEach(change -> addRow(change, live, done));
        root.find(".import-live").setHidden(!changesAnything(outcome));
        root.find(".import-live")
                .setAttribute("class", "import-live callout " + (live.isEmpty() || done ? "info" : "warn"));
        root.find(".import-live").setText(live.summary(done));
        root.find(".changes").setHidden(!changesAnything(outcome));
        int unchanged = outcome.children("changes").size() - changed(outcome);
        root.find(".unchanged")
                .setText(
                        unchanged == 0
                                ? ""
                                : "The same as on the server: " + NumberFormat.count(unchanged, "thing") + ".");
    }

    private void addRow(JsonValue change, LiveChanges live, boolean done) {
        String id = change.text("id");
        Element row = root.find("tbody").add("tr");
        row.add("td")
                .setText(
                        switch (change.text("kind")) {
                            case "level" -> "Level";
                            case "order" -> "Order";
                            case "set" -> "Object set";
                            case "setting" -> "Setting";
                            default -> "Art or sound";
                        });
        String link = switch (change.text("kind")) {
            case "level" -> AdminLinks.level(id);
            case "set" -> AdminLinks.setting("object-sets/" + id);
            case "setting" -> AdminLinks.setting(id);
            default -> "";
        };
        AdminLinks.add(row.add("td"), id, done ? link : "");
        boolean added = change.text("change").equals("added");
        String effect = added ? (done ? "Added" : "New") : (done ? "Replaced" : "Replaces the present one");
        SmallWidgets.badge(row.add("td"), added ? "good" : "warn", effect);
        row.add("td").setText(live.wordsFor(change));
    }
}
