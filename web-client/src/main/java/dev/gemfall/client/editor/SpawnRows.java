package dev.gemfall.client.editor;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.skin.Theme;
import dev.gemfall.rules.match.board.Catalogue;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** Builds {@code spawns}: a row for each thing that spawners drop. */
final class SpawnRows {
    private static final String KEY = "spawns";

    private final Theme theme;
    private final History history;
    private final Rows rows;

    SpawnRows(Element root, Theme theme, History history) {
        this.theme = theme;
        this.history = history;
        rows = new Rows(root, history, KEY);
        rows.onAdd(() -> {
            List<Object> entries = entries();
            entries.add(Tree.of("piece", likeliest().word())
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
        Doc entry = new Doc(entries().get(index));
        Element row = theme.build("spawn-row");
        Element piece = row.find("select");
        droppable()
                .forEach(kind ->
                        Parts.option(piece, kind.word(), theme.messages().text("thing." + kind.word())));
        Rows.select(piece, entry.text("piece"));
        row.find(".percent").setValue(Figures.typed(entry.raw("percent")));
        row.find(".max").setValue(Figures.typed(entry.raw("max")));
        row.on("input", () -> {
            List<Object> entries = entries();
            entries.set(
                    index,
                    new Sketch(entry.members())
                            .with("piece", piece.value())
                            .with("percent", KeyFields.number(row.find(".percent")))
                            .with("max", KeyFields.number(row.find(".max")))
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
        return new ArrayList<>(history.now().doc().values(KEY));
    }

    /** One that a goal asks for, if there is any. */
    private Kind likeliest() {
        List<String> goals =
                Collect.read(history.now()).stream().map(Collect.Pair::word).toList();
        return droppable().stream()
                .filter(kind -> kind.goal() != null && goals.contains(kind.goal()))
                .findFirst()
                .orElse(droppable().get(0));
    }

    private static List<Kind> droppable() {
        return Catalogue.kinds().stream()
                .filter(kind -> kind.layer() == Layer.LABEL
                        || (kind.has(Trait.FALLS) && !kind.has(Trait.BIG) && !kind.equals(Catalogue.GEM)))
                .toList();
    }
}
