package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;

/** What the button that selects an area or a task says of it. */
record EntrySummary(String name, int cost, int missingFiles) {
    void showIn(Element button) {
        button.find(".name").setText(name.isEmpty() ? "No name" : name);
        button.find(".cost").setText(NumberFormat.whole(cost));
        button.find(".badge").setText(missingFiles == 0 ? "" : NumberFormat.count(missingFiles, "file") + " missing");
    }
}
