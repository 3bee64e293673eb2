package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;

/** Bars and a line over two labelled axes. It is HTML and SVG, so that it scales and its text is text. */
final class BarAndLineChart {
    private final Element root;
    private final ChartAxis across;
    private final ChartAxis up;
    private final StringBuilder points = new StringBuilder();

    /** {@code unit} follows each number of the upright axis. */
    BarAndLineChart(Theme theme, Element place, ChartAxis across, ChartAxis up, String unit) {
        this.across = across;
        this.up = up;
        root = place.append(theme.build("chart"));
        root.setStyle("--step", across.percent(1) + "%");
        for (int tick = 0; tick <= across.end(); tick += across.step()) {
            put("x-tick", tick, 0).setText(NumberFormat.whole(tick));
        }
        for (int tick = 0; tick <= up.end(); tick += up.step()) {
            put("y-tick", 0, tick).add("span").setText(NumberFormat.whole(tick) + unit);
        }
    }

    /** {@code summary} stands in for the picture with a screen reader. */
    void label(String acrossTitle, String upTitle, String summary) {
        root.find(".x-title").setText(acrossTitle);
        root.find(".y-title").setText(upTitle);
        root.setAttribute("aria-label", summary);
    }

    void addBar(int x, double y, String tooltip) {
        put("bar", x, y).setAttribute("title", tooltip);
    }

    void addPoint(int x, double y) {
        points.append(across.percent(x)).append(',').append(100 - up.percent(y)).append(' ');
        root.findAll("polyline").forEach(line -> line.setAttribute("points", points.toString()));
    }

    void mark(int x, double y, String text) {
        put("mark", x, y).add("span").setText(text);
    }

    private Element put(String what, double x, double y) {
        Element part = root.find(".plot").add("div", what);
        part.setStyle("--x", across.percent(x) + "%");
        part.setStyle("--y", up.percent(y) + "%");
        return part;
    }
}
