package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.match.level.SpawnRule;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;

/** Builds {@code spawns}: a row for each thing that spawners drop. */
final class SpawnRows {
    private static final String KEY = MatchKeys.SPAWNS.name();

    private final Theme theme;
    private final UndoHistory history;
    private final ListRowEditor rows;

    SpawnRows(Element root, Theme theme, UndoHistory history) {
        this.theme = theme;
        this.history = history;
        rows = new ListRowEditor(root, history, KEY);
        rows.onAdd(() -> {
            List<Object> entries = entries();
            entries.add(TreeBuilder.of("piece", likeliest().word())
                    .and("percent", 10)
                    .and("max", 1)
                    .build());
            history.record(history.now().with(KEY, entries));
        });
    }

    void show() {
        if (rows.clearIfStale()) {
            for (int index = 0; index < entries().size(); index++) {
                addRow(index);
            }
        }
    }

    private void addRow(int index) {
        JsonValue entry = new JsonValue(entries().get(index));
        Element row = theme.build("spawn-row");
        Element piece = row.find("select");
        droppable()
                .forEach(kind ->
                        SmallWidgets.option(piece, kind.word(), theme.messages().text("thing." + kind.word())));
        ListRowEditor.select(piece, entry.text("piece"));
        row.find(".percent").setValue(NumberFormat.typed(entry.raw("percent")));
        row.find(".max").setValue(NumberFormat.typed(entry.raw("max")));
        row.on("input", () -> {
            List<Object> entries = entries();
            entries.set(
                    index,
                    new EditableLevel(entry.members())
                            .with("piece", piece.value())
                            .with("percent", LevelKeyFields.number(row.find(".percent")))
                            .with("max", LevelKeyFields.number(row.find(".max")))
                            .keys());
            rows.edited(entries);
        });
        rows.add(row, () -> {
            List<Object> entries = entries();
            entries.remove(index);
            history.record(history.now().withList(KEY, entries));
        });
    }

    private List<Object> entries() {
        return new ArrayList<>(history.now().list(KEY));
    }

    /** One that a goal asks for, if there is any. */
    private Kind likeliest() {
        List<String> goals = CollectGoals.words(history.now());
        return droppable().stream()
                .filter(kind -> kind.goal() != null && goals.contains(kind.goal()))
                .findFirst()
                .orElse(droppable().get(0));
    }

    private static List<Kind> droppable() {
        return Lists.filter(KindCatalogue.kinds(), SpawnRule::canDrop);
    }
}
