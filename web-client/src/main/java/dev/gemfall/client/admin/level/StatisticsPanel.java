package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** How real players fare on a revision of a level, beside the bots. */
final class StatisticsPanel {
    private StatisticsPanel() {}

    static void show(PageContext visit, Element place, AdminLevel level) {
        place.setText("");
        if (level.isNew()) {
            place.append(visit.build("never-published"));
            return;
        }
        Element panel = visit.build("statistics");
        Element choice = panel.find("select");
        place.append(panel);
        Runnable load = () -> {
            String revision = choice.value();
            panel.find(".figures").setText("");
            visit.api()
                    .get(level.route() + "/statistics?revision=" + revision)
                    .problemsIn(panel.find(".figures"))
                    .send(answer -> {
                        if (choice.value().equals(revision)) {
                            fill(visit, panel.find(".figures"), answer.body());
                        }
                    });
        };
        choice.on("change", load);
        visit.api().all(level.route() + "/revisions", revisions -> {
            for (JsonValue revision : revisions) {
                String id = NumberFormat.plain(revision.number("id"));
                String time = visit.platform().page().localTime(revision.text("createdAt"));
                SmallWidgets.option(choice, id, time + (revision.flag("current") ? " (current)" : ""));
                if (revision.flag("current")) {
                    choice.setValue(id);
                }
            }
            load.run();
        });
    }

    private static void fill(PageContext visit, Element place, JsonValue statistics) {
        Element figures = visit.build("statistics-figures");
        place.setText("");
        place.append(figures);
        for (Element count : figures.findAll("[data-count]")) {
            count.setText(NumberFormat.whole(statistics.whole(count.attribute("data-count"))));
        }
        figures.find(".real").setText(NumberFormat.winRate(statistics));
        figures.find(".bots").setText(NumberFormat.winRate(statistics.child("bots")));

        List<JsonValue> exits = statistics.children("gaveUpAfter");
        figures.find(".empty").setHidden(!exits.isEmpty());
        if (exits.isEmpty()) {
            return;
        }
        ChartAxis inputs = new ChartAxis(Math.max(10, largest(exits, "inputs") + 1), 10);
        BarAndLineChart chart = new BarAndLineChart(
                visit, figures.find(".chart-place"), inputs, new ChartAxis(largest(exits, "games"), 4), "");
        List<String> lines = new ArrayList<>();
        for (JsonValue exit : exits) {
            String line = NumberFormat.count(exit.whole("games"), "game") + " left after "
                    + NumberFormat.count(exit.whole("inputs"), "input");
            chart.addBar(exit.whole("inputs"), exit.whole("games"), line);
            lines.add(line);
        }
        chart.label("Inputs played before leaving", "Games", String.join("; ", lines));
    }

    private static int largest(List<JsonValue> exits, String key) {
        return exits.stream().mapToInt(exit -> exit.whole(key)).max().orElse(0);
    }
}
