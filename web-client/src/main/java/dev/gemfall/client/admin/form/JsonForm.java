package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.Failures;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps a {@link JsonDraft} and the {@link FormField}s under an element alike, and shows each fault beside its field. A
 * fault of a whole group of fields shows in the element whose {@code data-faults} has its path.
 */
public final class JsonForm {
    private final Element root;
    private final Element problems;
    private final Runnable edited;
    private JsonDraft draft = new JsonDraft(Map.of());

    /** Faults that have no field show in {@code problems}. */
    public JsonForm(Element root, Element problems, Runnable edited) {
        this.root = root;
        this.problems = problems;
        this.edited = edited;
    }

    public JsonDraft draft() {
        return draft;
    }

    /** Fills the fields, also those added since the last time. */
    public void show(JsonDraft shown) {
        draft = shown;
        for (FormField field : fields()) {
            field.show(draft.get(field.path()));
            if (field.box().attribute("data-bound").isEmpty()) {
                field.box().setAttribute("data-bound", "true");
                field.control().on("input", () -> edit(draft.with(field.path(), field.read())));
            }
        }
    }

    /** A change to a part that has no field. */
    public void edit(JsonDraft changed) {
        draft = changed;
        edited.run();
    }

    /** The numbers that are missing or out of their controls' bounds. */
    public List<Fault> outOfBounds() {
        List<Fault> faults = new ArrayList<>();
        fields().forEach(field -> faults.addAll(field.check()));
        return faults;
    }

    /** Shows the numbers that are out of bounds, and spares the fields that the admin has yet to fill. */
    public void showFaultsSoFar() {
        showFaults(Lists.filter(outOfBounds(), fault -> draft.get(fault.path()) != null));
    }

    /** In place of those shown before. */
    public void showFaults(List<Fault> faults) {
        Map<String, FormField> byPath = new HashMap<>();
        Map<String, String> labels = new HashMap<>();
        for (FormField field : fields()) {
            field.clearFault();
            byPath.put(field.path(), field);
            labels.put(field.path(), field.label());
        }
        root.findAll(".group-fault").forEach(Element::remove);
        Map<String, Element> groups = new HashMap<>();
        root.findAll("[data-faults]").forEach(group -> groups.put(group.attribute("data-faults"), group));
        List<Fault> others = new ArrayList<>();
        for (Fault fault : faults) {
            FormField field = byPath.get(fault.path());
            String message = NameConversions.withLabels(fault.message(), labels);
            Element group = groups.get(fault.path());
            if (field != null) {
                field.showFault(message);
            } else if (group != null) {
                SmallWidgets.add(group, "p", "group-fault", message).setAttribute("role", "alert");
            } else {
                others.add(new Fault(fault.path(), message));
            }
        }
        FaultList.show(problems, others, List.of());
    }

    /** Takes the admin to the first of these faults. */
    public void refuse(List<Fault> faults) {
        showFaults(faults);
        List<Element> wrong = root.findAll("[aria-invalid], [data-faults]:has(> .group-fault) input");
        problems.findAll(".callout").forEach(callout -> callout.setAttribute("role", "alert"));
        if (wrong.isEmpty()) {
            problems.scrollIntoView();
        } else {
            wrong.get(0).scrollIntoView();
            wrong.get(0).focus();
        }
    }

    public void refuse(ApiResponse<?> refusal) {
        List<Fault> faults = Failures.faults(refusal);
        refuse(faults.isEmpty() ? List.of(new Fault("", Failures.detail(refusal))) : faults);
    }

    /** Has a field of a new thing follow another as an id, until the admin types in it. */
    public void derive(String id, String from) {
        FormField target = field(id);
        target.control().on("input", () -> target.box().setAttribute("data-own", "true"));
        field(from).control().on("input", () -> {
            if (target.box().attribute("data-own").isEmpty()) {
                target.show(NameConversions.id(field(from).control().value()));
                edit(draft.with(id, target.read()));
            }
        });
    }

    private FormField field(String path) {
        return new FormField(root.find("[data-key='" + path + "']"));
    }

    private List<FormField> fields() {
        return root.findAll("[data-key]").stream().map(FormField::new).toList();
    }
}
