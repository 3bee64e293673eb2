package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.TileWord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tools and tile words to choose from, and under them the selected one with its options. */
final class ToolPalette {
    private final Element root;
    private final Theme theme;
    private final UndoHistory history;
    private final Runnable chosen;

    /** What each entry last painted, so that it keeps its options. */
    private final Map<String, String> words = new HashMap<>();

    private GemKinds gems = new GemKinds(List.of());
    private String selectedId = "box";
    private EditorTool tool;

    ToolPalette(Element root, Theme theme, UndoHistory history, Runnable chosen) {
        this.root = root;
        this.theme = theme;
        this.history = history;
        this.chosen = chosen;
        tool = new PaintTool(history, null);
    }

    EditorTool tool() {
        return tool;
    }

    void show() {
        if (gems.equals(history.now().gems())) {
            return;
        }
        gems = history.now().gems();
        words.clear();
        List<PaletteEntry> entries = PaletteEntry.all(gems, theme.messages());
        if (entries.stream().noneMatch(entry -> entry.id().equals(selectedId))) {
            selectedId = TileWord.RANDOM_GEM.text();
        }
        root.find(".swatches").setText("");
        Map<String, Element> groups = new HashMap<>();
        entries.forEach(entry -> add(groups.computeIfAbsent(entry.group(), this::addGroup), entry));
    }

    private Element addGroup(String title) {
        Element group = root.find(".swatches").add("fieldset");
        group.add("legend").setText(title);
        return group;
    }

    private void add(Element group, PaletteEntry entry) {
        Element label = theme.build(entry.id().equals(PaletteEntry.ERASER) ? "eraser-swatch" : "swatch");
        Element radio = label.find("input");
        label.setAttribute("data-id", entry.id());
        label.setAttribute("title", entry.name() + (entry.paints() ? "  " + entry.id() : ""));
        radio.setAttribute("aria-label", entry.name());
        if (!entry.sprite().isEmpty()) {
            theme.addSprite(label, entry.sprite(), "");
        }
        radio.on("change", () -> {
            select(entry);
            chosen.run();
        });
        group.append(label);
        if (entry.id().equals(selectedId)) {
            radio.setChecked(true);
            select(entry);
        }
    }

    private void select(PaletteEntry entry) {
        selectedId = entry.id();
        String word = words.getOrDefault(selectedId, selectedId);
        root.find(".brush-name").setText(entry.name());
        root.find(".brush-help").setText(entry.help());
        BrushOptions.show(root.find(".brush-options"), theme, gems, new TileWord(word), next -> setWord(entry, next));
        setWord(entry, word);
    }

    private void setWord(PaletteEntry entry, String word) {
        words.put(entry.id(), word);
        tool = entry.tool(history, word);
        root.find(".brush-word").setText(entry.paints() ? word : "");
    }
}
