package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;

/** A level as the admin's API gives it. */
record AdminLevel(Doc doc) {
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
    Doc document() {
        return doc.child(hasDraft() ? "draft" : "published");
    }

    void addBadges(Element place) {
        Parts.badge(
                place,
                isPublished() ? "good" : isNew() ? "info" : "",
                isPublished() ? "Published" : isNew() ? "Draft" : "Retired");
        if (hasDraft() && !isNew()) {
            Parts.badge(place, "info", "Has a draft");
        }
        if (!doc.values("faults").isEmpty()) {
            Parts.badge(place, "bad", Figures.count(doc.values("faults").size(), "fault"));
        }
    }
}
