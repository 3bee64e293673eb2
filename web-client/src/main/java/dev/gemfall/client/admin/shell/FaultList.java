package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** Shows faults and warnings. */
public final class FaultList {
    private FaultList() {}

    /** Converts the API's faults to those of the rules, which forms also find for themselves. */
    public static List<Fault> read(List<dev.gemfall.client.shared.api.model.Fault> findings) {
        return Lists.map(findings, finding -> new Fault(finding.path(), finding.message()));
    }

    /** In place of what the element held, which is left empty if there are none. */
    public static void show(Element place, List<Fault> faults, List<Fault> warnings) {
        place.setText("");
        if (!faults.isEmpty()) {
            list(callout(place, "bad"), faults);
        }
        if (!warnings.isEmpty()) {
            list(callout(place, "warn"), warnings);
        }
    }

    public static void showProblem(Element place, ApiResponse<?> refusal) {
        place.setText("");
        Element callout = callout(place, "bad");
        callout.setAttribute("role", "alert");
        describe(callout, refusal);
    }

    /** Adds a sentence that a screen reader says at once. The tone is {@code bad} or {@code warn}. */
    public static void alert(Element place, String tone, String words) {
        SmallWidgets.add(place, "p", "callout " + tone, words).setAttribute("role", "alert");
    }

    static void describe(Element place, ApiResponse<?> refusal) {
        List<Fault> faults = Failures.faults(refusal);
        // The detail of a bad document only sums up its faults.
        if (faults.isEmpty() || !Failures.detail(refusal).contains(faults.get(0).message())) {
            place.add("p").setText(Failures.detail(refusal));
        }
        if (!faults.isEmpty()) {
            list(place, faults);
        }
    }

    private static Element callout(Element place, String tone) {
        return place.add("div", "callout " + tone);
    }

    private static void list(Element place, List<Fault> findings) {
        Element list = place.add("ul", "findings");
        for (Fault finding : findings) {
            Element item = list.add("li");
            if (!finding.path().isEmpty()) {
                item.add("code").setText(finding.path());
            }
            item.add("span").setText(" " + finding.message());
        }
    }
}
