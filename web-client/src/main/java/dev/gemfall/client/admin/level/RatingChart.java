package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;

/** The win rate against the moves or seconds allowed, over bars of how long the wins took. */
final class RatingChart {
    private RatingChart() {}

    static void show(PageContext visit, Element card, JsonValue rating) {
        List<JsonValue> curve = rating.children("curve");
        boolean anyWin = curve.stream().anyMatch(point -> point.whole("wins") > 0);
        card.find(".empty").setHidden(anyWin);
        card.find(".legend").setHidden(!anyWin);
        if (!anyWin) {
            return;
        }
        String unit = rating.text("unit");
        int limit = rating.whole("limit");
        int longest = Math.max(limit + 1, curve.get(curve.size() - 1).whole("limit"));
        BarAndLineChart chart = new BarAndLineChart(
                visit, card.find(".chart-place"), new ChartAxis(longest, 8), new ChartAxis(100, 5), "%");
        chart.label(
                unit.equals("moves") ? "Moves allowed" : "Seconds allowed",
                "Games won",
                "The win rate rises to "
                        + NumberFormat.percent(curve.get(curve.size() - 1).number("winRate")) + " with " + longest + " "
                        + unit + ".");
        for (JsonValue point : curve) {
            int allowed = point.whole("limit");
            chart.addBar(
                    allowed,
                    100.0 * point.whole("wins") / rating.whole("games"),
                    allowed + " " + unit + ": " + NumberFormat.percent(point.number("winRate")) + " win; "
                            + NumberFormat.count(point.whole("wins"), "win") + " took just this");
            chart.addPoint(allowed, 100 * point.number("winRate"));
        }
        if (limit > 0) {
            chart.mark(
                    limit,
                    100 * rating.number("winRate"),
                    "Limit " + limit + ": " + NumberFormat.percent(rating.number("winRate")));
        }
    }
}
