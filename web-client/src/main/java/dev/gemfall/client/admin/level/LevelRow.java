package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.TestPlayAddress;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.LevelStatistics;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import org.jspecify.annotations.Nullable;

/** One level in the list. */
final class LevelRow {
    final Element element;

    /** Only a row that stands {@code inOrder} with its neighbours can be moved. Any other links to its place. */
    LevelRow(Theme theme, AdminGameMode mode, AdminLevel level, boolean inOrder) {
        element = theme.build("level-row");
        element.setAttribute("data-status", level.status());
        mode.thumbnail().draw(theme, element.find(".thumbnail"), AdminLevelDisplay.latestDocument(level), false);
        for (Element button : element.findAll("[data-name]")) {
            String label = button.attribute("data-name").replace("{0}", AdminLevelDisplay.title(level));
            button.setAttribute("aria-label", label);
            button.setAttribute("title", label);
        }
        element.find(".level-title a").setText(AdminLevelDisplay.title(level));
        element.find(".level-title a").setAttribute("href", AdminLinks.level(level.id()));
        element.find("small").setText(level.id());
        element.find(".test").setAttribute("href", AdminLinks.game(TestPlayAddress.PUBLISHED + level.id()));
        AdminLevelDisplay.showBadges(element.find(".status"), level);
        element.findAll(".grip, button.place, .up, .down").forEach(part -> part.setHidden(!inOrder));
        element.find(".retire").setHidden(!AdminLevelDisplay.isPublished(level));
        element.find(".relist").setHidden(!AdminLevelDisplay.isRetired(level));
        if (!inOrder && AdminLevelDisplay.isPublished(level)) {
            AdminLinks.add(
                            element.find(".order div"),
                            String.valueOf(level.number()),
                            "#" + LevelListAddress.ofLevel(level).route())
                    .setAttribute("title", "Show it in the order of play");
        }
    }

    void showNumber(int number, int count) {
        element.find(".place").setText(String.valueOf(number));
        element.find(".up").setAttribute("aria-disabled", number == 1 ? "true" : null);
        element.find(".down").setAttribute("aria-disabled", number == count ? "true" : null);
    }

    void showStatistics(LevelStatistics statistics) {
        element.find(".attempts").setText(NumberFormat.whole(statistics.attempts()));
        element.find(".stopped").setText(NumberFormat.whole(statistics.stoppedHere()));
        showRate(element.find(".real"), statistics.winRate());
        showRate(
                element.find(".bots"),
                statistics.bots() == null ? null : statistics.bots().winRate());
    }

    private static void showRate(Element cell, @Nullable Double rate) {
        cell.setText(NumberFormat.winRate(rate));
        cell.setClass("meter", rate != null);
        cell.setStyle("--rate", String.valueOf(rate == null ? 0 : rate));
    }
}
