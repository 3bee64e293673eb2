package dev.gemfall.client.admin;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import java.util.List;

/** Shows faults and warnings, each an object with a {@code path} and a {@code message}. */
public final class Findings {
    private Findings() {}

    /** In place of what the element held, which is left empty if there are none. */
    public static void show(Element place, List<Doc> faults, List<Doc> warnings) {
        place.setText("");
        if (!faults.isEmpty()) {
            list(callout(place, "bad"), faults);
        }
        if (!warnings.isEmpty()) {
            list(callout(place, "warn"), warnings);
        }
    }

    public static void showProblem(Element place, Answer refusal) {
        place.setText("");
        Element callout = callout(place, "bad");
        callout.setAttribute("role", "alert");
        describe(callout, refusal);
    }

    static void describe(Element place, Answer refusal) {
        List<Doc> faults = refusal.faults();
        // The detail of a bad document only sums up its faults.
        if (faults.isEmpty() || !refusal.detail().contains(faults.get(0).text("message"))) {
            place.add("p").setText(refusal.detail());
        }
        if (!faults.isEmpty()) {
            list(place, faults);
        }
    }

    private static Element callout(Element place, String tone) {
        return Parts.add(place, "div", "callout " + tone, "");
    }

    private static void list(Element place, List<Doc> findings) {
        Element list = Parts.add(place, "ul", "findings", "");
        for (Doc finding : findings) {
            Element item = list.add("li");
            if (!finding.text("path").isEmpty()) {
                item.add("code").setText(finding.text("path"));
            }
            item.add("span").setText(" " + finding.text("message"));
        }
    }
}
