package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** A level as the admin's API gives it. */
record AdminLevel(JsonValue doc) {
    String id() {
        return doc.text("id");
    }

    String mode() {
        return doc.text("mode");
    }

    String name() {
        return doc.text("name").isEmpty() ? id() : doc.text("name");
    }

    String version() {
        return doc.text("version");
    }

    /** Its route in the API. */
    String route() {
        return "levels/" + id();
    }

    boolean isPublished() {
        return doc.text("status").equals("published");
    }

    boolean isRetired() {
        return doc.text("status").equals("retired");
    }

    /** It has never been published. */
    boolean isNew() {
        return !isPublished() && !isRetired();
    }

    boolean hasDraft() {
        return doc.child("draft").exists();
    }

    /** What an admin goes on from: the draft if there is one. */
    JsonValue document() {
        return doc.child(hasDraft() ? "draft" : "published");
    }

    void addBadges(Element place) {
        SmallWidgets.badge(
                place,
                isPublished() ? "good" : isNew() ? "info" : "",
                isPublished() ? "Published" : isNew() ? "Draft" : "Retired");
        if (hasDraft() && !isNew()) {
            SmallWidgets.badge(place, "info", "Has a draft");
        }
        if (!doc.values("faults").isEmpty()) {
            SmallWidgets.badge(
                    place, "bad", NumberFormat.count(doc.values("faults").size(), "fault"));
        }
    }
}
