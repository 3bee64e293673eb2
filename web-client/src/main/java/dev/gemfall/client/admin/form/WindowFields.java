package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;

/** The {@link JsonForm} fields of a {@link TimeWindow}, and of the level from which on a player has the thing. */
public final class WindowFields {
    private final Element root;

    /** At first both ends are optional, and all the fields are there. */
    public WindowFields(Theme theme, Element parent) {
        root = parent.append(theme.build("window-fields"));
    }

    public WindowFields requireBothEnds() {
        root.findAll("[data-key=from] input, [data-key=until] input").forEach(end -> end.setAttribute("required", ""));
        root.findAll(".if-empty").forEach(Element::remove);
        return this;
    }

    /** For codes and gifts, which neither repeat nor wait for a level. */
    public WindowFields keepOnlyEnds() {
        root.findAll("[data-key^=repeat], [data-key=fromLevel]").forEach(Element::remove);
        return this;
    }

    /** A document without the value of the field that {@link #update} hides. */
    public static JsonDraft tidy(JsonDraft document) {
        return document.get("repeat") == null ? document.with("repeatUntil", null) : document;
    }

    public void update(JsonDraft document) {
        TimeWindow window = TimeWindow.of(new JsonValue(document.tree()));
        for (Element field : root.findAll("[data-key=repeatUntil]")) {
            field.setHidden(window.repeat().isEmpty());
            field.find("input").setDisabled(window.repeat().isEmpty());
        }
        UtcTime from = window.from();
        UtcTime until = window.until();
        String what = window.repeat().isEmpty()
                ? "It lasts "
                : "From and until are those of the first round. Each round lasts ";
        double seconds = from == null || until == null ? 0 : from.secondsUntil(until);
        root.find(".length").setText(seconds > 0 ? what + DateFormat.length(seconds) + "." : "");
    }
}
