package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import java.util.List;

/** The win rate against the moves or seconds allowed, over bars of how long the wins took. */
final class RatingChart {
    private RatingChart() {}

    static void show(Visit visit, Element card, Doc rating) {
        List<Doc> curve = rating.children("curve");
        boolean anyWin = curve.stream().anyMatch(point -> point.whole("wins") > 0);
        card.find(".empty").setHidden(anyWin);
        card.find(".legend").setHidden(!anyWin);
        if (!anyWin) {
            return;
        }
        String unit = rating.text("unit");
        int limit = rating.whole("limit");
        int longest = Math.max(limit + 1, curve.get(curve.size() - 1).whole("limit"));
        Chart chart = new Chart(visit, card.find(".chart-place"), new Axis(longest, 8), new Axis(100, 5), "%");
        chart.label(
                unit.equals("moves") ? "Moves allowed" : "Seconds allowed",
                "Games won",
                "The win rate rises to "
                        + Figures.percent(curve.get(curve.size() - 1).number("winRate")) + " with " + longest + " "
                        + unit + ".");
        for (Doc point : curve) {
            int allowed = point.whole("limit");
            chart.addBar(
                    allowed,
                    100.0 * point.whole("wins") / rating.whole("games"),
                    allowed + " " + unit + ": " + Figures.percent(point.number("winRate")) + " win; "
                            + Figures.count(point.whole("wins"), "win") + " took just this");
            chart.addPoint(allowed, 100 * point.number("winRate"));
        }
        if (limit > 0) {
            chart.mark(
                    limit,
                    100 * rating.number("winRate"),
                    "Limit " + limit + ": " + Figures.percent(rating.number("winRate")));
        }
    }
}
