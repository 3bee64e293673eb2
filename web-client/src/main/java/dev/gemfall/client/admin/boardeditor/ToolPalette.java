package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.level.GemKinds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The swatches, and under them the one in hand with its options. */
final class ToolPalette {
    private final Element root;
    private final Theme theme;
    private final UndoHistory history;
    private final Runnable chosen;

    /** What each swatch last painted, so that it keeps its options. */
    private final Map<String, String> words = new HashMap<>();

    private GemKinds gems = new GemKinds(List.of());
    private String inHand = "box";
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
        List<PaletteEntry> swatches = PaletteEntry.all(gems, theme.messages());
        if (swatches.stream().noneMatch(swatch -> swatch.id().equals(inHand))) {
            inHand = TileWord.RANDOM_GEM.text();
        }
        root.find(".swatches").setText("");
        Map<String, Element> groups = new HashMap<>();
        swatches.forEach(swatch -> add(groups.computeIfAbsent(swatch.group(), this::addGroup), swatch));
    }

    private Element addGroup(String title) {
        Element group = root.find(".swatches").add("fieldset");
        group.add("legend").setText(title);
        return group;
    }

    private void add(Element group, PaletteEntry swatch) {
        Element label = theme.build(swatch.id().equals(PaletteEntry.ERASER) ? "eraser-swatch" : "swatch");
        Element radio = label.find("input");
        label.setAttribute("data-id", swatch.id());
        label.setAttribute("title", swatch.name() + (swatch.paints() ? "  " + swatch.id() : ""));
        radio.setAttribute("aria-label", swatch.name());
        if (!swatch.sprite().isEmpty()) {
            theme.addSprite(label, swatch.sprite(), "");
        }
        radio.on("change", () -> {
            take(swatch);
            chosen.run();
        });
        group.append(label);
        if (swatch.id().equals(inHand)) {
            radio.setChecked(true);
            take(swatch);
        }
    }

    private void take(PaletteEntry swatch) {
        inHand = swatch.id();
        String word = words.getOrDefault(inHand, inHand);
        root.find(".brush-name").setText(swatch.name());
        root.find(".brush-help").setText(swatch.help());
        BrushOptions.show(root.find(".brush-options"), theme, gems, new TileWord(word), next -> load(swatch, next));
        load(swatch, word);
    }

    private void load(PaletteEntry swatch, String word) {
        words.put(swatch.id(), word);
        tool = swatch.tool(history, word);
        root.find(".brush-word").setText(swatch.paints() ? word : "");
    }
}
