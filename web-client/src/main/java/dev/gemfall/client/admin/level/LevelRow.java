package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** One level in the list. */
final class LevelRow {
    final Element element;

    private AdminLevel level;

    LevelRow(PageContext visit, AdminGameMode mode, AdminLevel level) {
        this.level = level;
        element = visit.build("level-row");
        mode.thumbnail().draw(visit, element.find(".thumbnail"), level.document());
        for (Element button : element.findAll("[data-name]")) {
            String label = button.attribute("data-name").replace("{0}", level.name());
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
        element.find("a").setText(level.name());
        element.find("a").setAttribute("href", "#" + LevelsSection.ROUTE + level.id());
        element.find("small").setText(level.id());
        element.find(".status").setText("");
        level.addBadges(element.find(".status"));
        element.findAll(".grip, .up, .down, .retire").forEach(part -> part.setHidden(!level.isPublished()));
        element.find(".relist").setHidden(!level.isRetired());
    }

    void showPlace(int place, int count) {
        element.find(".place").setText(String.valueOf(place + 1));
        element.find(".up").setAttribute("aria-disabled", place == 0 ? "true" : null);
        element.find(".down").setAttribute("aria-disabled", place == count - 1 ? "true" : null);
    }

    void showStatistics(JsonValue statistics) {
        element.find(".attempts").setText(NumberFormat.whole(statistics.whole("attempts")));
        element.find(".stopped").setText(NumberFormat.whole(statistics.whole("stoppedHere")));
        showRate(element.find(".real"), statistics);
        showRate(element.find(".bots"), statistics.child("bots"));
    }

    private static void showRate(Element cell, JsonValue figures) {
        cell.setText(NumberFormat.winRate(figures));
        cell.setClass("meter", figures.raw("winRate") != null);
        cell.setStyle("--rate", String.valueOf(figures.number("winRate")));
    }
}
