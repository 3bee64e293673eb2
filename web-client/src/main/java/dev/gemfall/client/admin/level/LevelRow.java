package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.LevelStatistics;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import org.jspecify.annotations.Nullable;

/** One level in the list. */
final class LevelRow {
    final Element element;

    private AdminLevel level;

    LevelRow(Theme theme, AdminGameMode mode, AdminLevel level) {
        this.level = level;
        element = theme.build("level-row");
        mode.thumbnail().draw(theme, element.find(".thumbnail"), AdminLevelDisplay.latestDocument(level), false);
        for (Element button : element.findAll("[data-name]")) {
            String label = button.attribute("data-name").replace("{0}", AdminLevelDisplay.title(level));
            button.setAttribute("aria-label", label);
            button.setAttribute("title", label);
        }
        show(level);
    }

    AdminLevel level() {
        return level;
    }

    void show(AdminLevel now) {
        level = now;
        element.find("a").setText(AdminLevelDisplay.title(level));
        element.find("a").setAttribute("href", "#" + LevelsSection.ROUTE + level.id());
        element.find("small").setText(level.id());
        AdminLevelDisplay.showBadges(element.find(".status"), level);
        element.findAll(".grip, .up, .down, .retire")
                .forEach(part -> part.setHidden(!AdminLevelDisplay.isPublished(level)));
        element.find(".relist").setHidden(!AdminLevelDisplay.isRetired(level));
    }

    void showPlace(int place, int count) {
        element.find(".place").setText(String.valueOf(place + 1));
        element.find(".up").setAttribute("aria-disabled", place == 0 ? "true" : null);
        element.find(".down").setAttribute("aria-disabled", place == count - 1 ? "true" : null);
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
