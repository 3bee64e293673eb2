package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.level.GemKinds;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows that edit one key whose value is a list. They are built anew only when it has changed elsewhere. */
final class ListRowEditor {
    private final Element list;
    private final Element addButton;
    private final UndoHistory history;
    private final String key;

    private @Nullable Object shown;
    private @Nullable GemKinds gems;

    /** {@code root} holds a {@code ul} and the button {@code .add}. */
    ListRowEditor(Element root, UndoHistory history, String key) {
        this.history = history;
        this.key = key;
        list = root.find("ul");
        addButton = root.find(".add");
    }

    /** Empties the list if it no longer shows the level, and tells whether it did. */
    boolean clearIfStale() {
        EditableLevel level = history.now();
        if (Objects.equals(shown, level.get(key)) && level.gems().equals(gems)) {
            return false;
        }
        shown = level.get(key);
        gems = level.gems();
        list.setText("");
        return true;
    }

    void add(Element row, Runnable removed) {
        list.append(row);
        row.find(".remove").on("click", () -> {
            removed.run();
            addButton.focus();
        });
    }

    void onAdd(Runnable add) {
        addButton.on("click", () -> {
            add.run();
            list.find("li:last-child select").focus();
        });
    }

    /** Records a value that the rows show already. */
    void edited(Object value) {
        shown = value;
        history.record(history.now().with(key, value), key);
    }

    /** Selects a value, which it first offers if the level names one that is not on offer. */
    static void select(Element select, String value) {
        select.setValue(value);
        if (!select.value().equals(value)) {
            SmallWidgets.option(select, value, value);
            select.setValue(value);
        }
    }
}
