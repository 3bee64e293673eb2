package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.function.Consumer;

/** Switches between the {@code role="tab"} buttons of a list, each of which names its panel in {@code aria-controls}. */
public final class Tabs {
    private final Element root;
    private final List<Element> tabs;
    private final Consumer<String> shown;

    private int current;

    /** The panels lie under {@code root}. {@code shown} gets a panel's id, but not yet that of the first. */
    public Tabs(Element root, Element list, Consumer<String> shown) {
        this.root = root;
        this.shown = shown;
        tabs = list.findAll("[role=tab]");
        tabs.forEach(tab -> tab.on("click", () -> select(tab.attribute("aria-controls"))));
        list.onKey(key -> {
            int step = key.equals("ArrowRight") ? 1 : key.equals("ArrowLeft") ? tabs.size() - 1 : 0;
            if (step != 0) {
                Element next = tabs.get((current + step) % tabs.size());
                next.focus();
                next.click();
            }
            return step != 0;
        });
        mark(tabs.get(0).attribute("aria-controls"));
    }

    /** The id of the panel that shows. */
    public String selected() {
        return tabs.get(current).attribute("aria-controls");
    }

    public void select(String panel) {
        mark(panel);
        shown.accept(panel);
    }

    private void mark(String panel) {
        for (int i = 0; i < tabs.size(); i++) {
            Element tab = tabs.get(i);
            boolean chosen = tab.attribute("aria-controls").equals(panel);
            tab.setAttribute("aria-selected", String.valueOf(chosen));
            tab.setAttribute("tabindex", chosen ? "0" : "-1");
            root.find("#" + tab.attribute("aria-controls")).setHidden(!chosen);
            current = chosen ? i : current;
        }
    }
}
