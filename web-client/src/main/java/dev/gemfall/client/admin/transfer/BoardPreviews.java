package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Draws the levels of a file as they were read, each with its keys. */
final class BoardPreviews {
    /** Each takes two canvases, and a file may have a thousand. */
    private static final int AT_A_TIME = 24;

    private static final List<String> SHOWN_OTHERWISE = List.of("mode", "name", "tiles");

    /** {@code id} is the one that the level has or gets on this server. */
    record Level(String id, JsonValue document) {}

    private final Theme theme;
    private final Json json;
    private final List<AdminGameMode> modes;
    private final Element list;
    private final Element more;
    private List<Level> waiting = List.of();

    BoardPreviews(Theme theme, Json json, List<AdminGameMode> modes, Element root) {
        this.theme = theme;
        this.json = json;
        this.modes = modes;
        list = root.find(".boards");
        more = root.find(".more-boards");
        more.on("click", this::drawSome);
    }

    void show(List<Level> levels) {
        list.setText("");
        list.setHidden(levels.isEmpty());
        waiting = levels;
        drawSome();
    }

    private void drawSome() {
        int count = Math.min(AT_A_TIME, waiting.size());
        waiting.subList(0, count).forEach(this::draw);
        waiting = new ArrayList<>(waiting.subList(count, waiting.size()));
        more.setHidden(waiting.isEmpty());
        more.setText("Show more: " + NumberFormat.count(waiting.size(), "level") + " to go");
    }

    private void draw(Level level) {
        JsonValue document = level.document();
        AdminGameMode mode =
                AdminGameMode.find(modes, other -> other.recognizes().test(document.members()));
        Element card = list.add("li");
        Element picture = card.add("div", "board-picture of-" + mode.mode());
        picture.setAttribute("aria-hidden", "true");
        mode.thumbnail().draw(theme, picture, document, true);
        card.add("b").setText(document.text("name").isEmpty() ? level.id() : document.text("name"));
        Element keys = card.add("ul");
        List<?> rows = document.values("tiles");
        if (!rows.isEmpty()) {
            keys.add("li")
                    .setText(TextSplitter.list(String.valueOf(rows.get(0)), ' ').size() + "×" + rows.size() + " cells");
        }
        for (String key : document.keys()) {
            if (!SHOWN_OTHERWISE.contains(key)) {
                Object value = Objects.requireNonNullElse(document.members().get(key), "");
                keys.add("li").setText(key + ": " + (value instanceof String text ? text : json.write(value)));
            }
        }
    }
}
