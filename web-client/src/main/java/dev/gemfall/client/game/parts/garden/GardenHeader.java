package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.StarChest;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Above the area: the spare stars, the area's name, how near its chest is, and the ways to the areas beside it. */
final class GardenHeader {
    private static final double SECONDS_OF_BUMP = 0.4;

    private final Ui ui;
    private final Element header;
    private Route earlier = Route.GARDEN;
    private Route later = Route.GARDEN;

    GardenHeader(PartContext context, Element header) {
        this.header = header;
        ui = context.ui();
        ui.onClick(header.find(".to-earlier"), () -> context.host().go(earlier.path()));
        ui.onClick(header.find(".to-later"), () -> context.host().go(later.path()));
    }

    void show(GardenProgress progress, GardenArea area) {
        header.find("h1").setText(area.name());
        showStars(progress.stars());
        showBar(progress, area);
        showArrows(progress, area);
    }

    /** The chest stays shut, since it opens in a panel of its own. */
    void showBuilt(GardenProgress progress, GardenArea area) {
        fillBar(progress.builtIn(area), progress.tasksOf(area).size(), "garden.built", "chest");
        BriefClass.give(ui, header.find(".chest-bar"), "bump", SECONDS_OF_BUMP);
    }

    /** Where the counter's star is in the window. */
    Rectangle starBounds() {
        return header.find(".spare-stars img").bounds();
    }

    void showStarsLeft(int stars) {
        showStars(stars);
        BriefClass.give(ui, header.find(".spare-stars"), "bump", SECONDS_OF_BUMP);
    }

    private void showStars(int stars) {
        header.find(".spare-stars b").setText(ui.number(stars));
    }

    private void showBar(GardenProgress progress, GardenArea area) {
        StarChest chest = progress.garden().starChest();
        if (chest != null && progress.isHome(area)) {
            fillBar(Math.min(progress.stars(), chest.cost()), chest.cost(), "garden.saved", "star-chest");
        } else {
            String sprite = area.finished() ? "chest-open" : progress.isLocked(area) ? "lock" : "chest";
            fillBar(progress.builtIn(area), progress.tasksOf(area).size(), "garden.built", sprite);
        }
    }

    private void fillBar(int done, int all, String words, String sprite) {
        ProgressBar.fill(header.find(".chest-bar"), done, all, ui.text(words, done, all));
        ui.theme().showSprite(header.find(".chest-bar img"), sprite);
    }

    /** An arrow that is disabled would lose the focus, so the other takes it. */
    private void showArrows(GardenProgress progress, GardenArea area) {
        boolean focused = !header.findAll("button:focus").isEmpty();
        earlier = link(header.find(".to-earlier"), progress, progress.beside(area, -1));
        later = link(header.find(".to-later"), progress, progress.beside(area, 1));
        List<Element> enabled = header.findAll("button:enabled");
        if (focused && enabled.size() == 1) {
            enabled.get(0).focus();
        }
    }

    private Route link(Element arrow, GardenProgress progress, @Nullable GardenArea area) {
        arrow.setDisabled(area == null);
        if (area == null) {
            return Route.GARDEN;
        }
        String label = ui.text("garden.visit", area.name());
        arrow.setAttribute("aria-label", label);
        arrow.setAttribute("title", label);
        return progress.routeOf(area);
    }
}
