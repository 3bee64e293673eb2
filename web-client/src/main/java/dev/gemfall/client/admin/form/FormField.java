package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.FieldReader;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element whose {@code data-key} names a part of a {@link JsonDraft}, and which holds the control for it. An empty
 * control or an unticked box leaves the part out, and the value in its {@code data-blank} shows as empty. Times are in
 * UTC.
 */
record FormField(Element box) {
    String path() {
        return box.attribute("data-key");
    }

    Element control() {
        return box.find("input, select, textarea");
    }

    String label() {
        List<Element> labels = box.findAll("[data-title]");
        return labels.isEmpty() ? "" : labels.get(0).attribute("data-title");
    }

    void show(@Nullable Object value) {
        if (isCheckbox()) {
            control().setChecked(Boolean.TRUE.equals(value));
            return;
        }
        UtcTime time = isTime() ? UtcTime.parse(value) : null;
        String text = time == null ? NumberFormat.typed(value) : time.fieldValue();
        String shown = text.equals(control().attribute("data-blank")) ? "" : text;
        // An unreadable number has the empty value, and stays for the admin to mend.
        if (!shown.equals(control().value())) {
            control().setValue(shown);
        }
    }

    @Nullable
    Object read() {
        if (isCheckbox()) {
            return control().isChecked() ? Boolean.TRUE : null;
        }
        String text = control().value().trim();
        if (text.isEmpty()) {
            return null;
        }
        UtcTime time = isTime() ? UtcTime.parse(text) : null;
        if (time != null) {
            return time.instant();
        }
        return isNumber() ? Double.valueOf(text) : (Object) text;
    }

    /** Against the control's own bounds, in the server's words. */
    List<Fault> check() {
        Element control = control();
        Object value = read();
        if (!isNumber() || control.attribute("max").isEmpty()) {
            return List.of();
        }
        if (value == null) {
            return box.findAll(":required").isEmpty() ? List.of() : List.of(new Fault(path(), "Enter a number."));
        }
        try {
            FieldReader fields = FieldReader.of(Map.of(path(), value), "A number");
            fields.whole(path(), 0, bound("min"), bound("max"));
            fields.check();
            return List.of();
        } catch (BadDocument bad) {
            return bad.faults();
        }
    }

    void showFault(String message) {
        SmallWidgets.add(box, "small", "field-fault", message);
        control().setAttribute("aria-invalid", "true");
    }

    void clearFault() {
        box.findAll(".field-fault").forEach(Element::remove);
        control().setAttribute("aria-invalid", null);
    }

    private int bound(String attribute) {
        return Integer.parseInt(control().attribute(attribute));
    }

    private boolean isCheckbox() {
        return control().attribute("type").equals("checkbox");
    }

    private boolean isTime() {
        return control().attribute("type").equals("datetime-local");
    }

    private boolean isNumber() {
        return control().attribute("type").equals("number");
    }
}
