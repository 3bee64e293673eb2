package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** The bar on a {@link NextTaskCard}, which the new stars fill by flying into it from the big stars of the win. */
record SavedStarsBar(Ui ui, Element card, int cost) {
    /** The big stars pop in first. */
    private static final double SECONDS_BEFORE_FLIGHT = 0.9;

    private static final double SECONDS_APART = 0.22;
    private static final String WIN_PANEL = "dialog.won";

    /** {@code stars} includes the new ones. */
    void fillTo(int stars, int newStars) {
        List<Element> earned = ui.theme().page().body().findAll(WIN_PANEL + " .stars .earned");
        int flying = ui.theme().page().prefersReducedMotion() ? 0 : Math.min(Math.min(newStars, stars), earned.size());
        show(stars - flying);
        for (int index = 0; index < flying; index++) {
            Element from = earned.get(earned.size() - flying + index);
            int saved = stars - flying + index + 1;
            int pitch = 2 * index;
            ui.later(SECONDS_BEFORE_FLIGHT + SECONDS_APART * index, () -> fly(from, () -> land(saved, pitch)));
        }
    }

    private void fly(Element from, Runnable arrived) {
        if (card.isOnPage()) {
            Element panel = ui.theme().page().body().find(WIN_PANEL);
            ui.theme().fly("star", panel, from.bounds(), card.find(".garden-bar img"), 0, arrived);
        }
    }

    private void land(int saved, int pitch) {
        if (card.isOnPage()) {
            show(saved);
            card.find(".garden-bar img").replayClass("bump");
            ui.theme().sounds().play("star", pitch);
        }
    }

    private void show(int saved) {
        Element bar = card.find(".garden-bar");
        boolean ready = saved >= cost;
        ProgressBar.fill(
                bar, saved, cost, ready ? ui.text("garden.ready.said", cost) : ui.text("garden.saved", saved, cost));
        if (ready) {
            bar.find("b").setText(ui.text("garden.ready"));
        }
        card.setClass("ready", ready);
    }
}
