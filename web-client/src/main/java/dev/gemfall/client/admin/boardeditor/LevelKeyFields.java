package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Binds each control that names a level's key in {@code data-key}. A control at its key's default, or an empty
 * number, leaves its key out. Two numbers with a {@code data-index} make a list.
 */
final class LevelKeyFields {
    private final Element root;
    private final UndoHistory history;
    private final Json json;
    private final List<Element> controls;

    LevelKeyFields(Element root, UndoHistory history, Json json) {
        this.root = root;
        this.history = history;
        this.json = json;
        controls = root.findAll("[data-key]");
        for (Element control : controls) {
            String key = control.attribute("data-key");
            if (control.attribute("placeholder").isEmpty() && isNumber(control)) {
                control.setAttribute("placeholder", defaultOf(control));
            }
            control.on("input", () -> history.record(withKey(key, read(control)), key));
            control.on("change", history::endStep);
        }
    }

    /** Reads what a number field holds; null if it is empty. */
    static @Nullable Double number(Element field) {
        return field.value().isEmpty() ? null : Double.valueOf(field.value());
    }

    void show(LevelReport report) {
        for (Element control : controls) {
            String key = control.attribute("data-key");
            Object value = history.now().get(key);
            // A field that means this already is left alone, since somebody may be typing in it.
            if (!Objects.equals(written(read(control)), written(value))) {
                write(control, value);
            }
            control.setAttribute("aria-invalid", report.hasFaultIn(key) ? "true" : null);
        }
    }

    /** The translations of one chapter's name are wrong for any other. */
    private EditableLevel withKey(String key, @Nullable Object value) {
        EditableLevel level = history.now().with(key, value);
        return key.equals(MatchKeys.CHAPTER.name()) ? level.with(MatchKeys.CHAPTER_NAMES.name(), null) : level;
    }

    private @Nullable String written(@Nullable Object value) {
        return value == null ? null : json.write(value);
    }

    private @Nullable Object read(Element control) {
        if (!control.attribute("data-index").isEmpty()) {
            return readList(control.attribute("data-key"));
        }
        if (isNumber(control)) {
            return number(control);
        }
        Object value = control.attribute("type").equals("checkbox") ? control.isChecked() : control.value();
        return NumberFormat.typed(value).equals(defaultOf(control)) ? null : value;
    }

    private @Nullable List<Double> readList(String key) {
        List<Double> numbers = new ArrayList<>();
        boolean any = false;
        for (Element field : root.findAll("[data-key=" + key + "]")) {
            Double number = number(field);
            numbers.add(number == null ? 0.0 : number);
            any |= number != null;
        }
        return any ? numbers : null;
    }

    private static boolean isNumber(Element control) {
        return control.attribute("type").equals("number");
    }

    private static String defaultOf(Element control) {
        return NumberFormat.typed(MatchKeys.ALL.stream()
                .filter(key -> key.name().equals(control.attribute("data-key")))
                .findFirst()
                .orElseThrow()
                .fallback());
    }

    private static void write(Element control, @Nullable Object value) {
        int index = Numbers.parse(control.attribute("data-index"));
        String text = value == null && !isNumber(control) ? defaultOf(control) : NumberFormat.typed(value);
        if (index != Numbers.NOT_A_NUMBER) {
            control.setValue(
                    value instanceof List<?> list && index < list.size() ? NumberFormat.typed(list.get(index)) : "");
        } else if (control.attribute("type").equals("checkbox")) {
            control.setChecked(text.equals("true"));
        } else {
            control.setValue(text);
        }
    }
}
