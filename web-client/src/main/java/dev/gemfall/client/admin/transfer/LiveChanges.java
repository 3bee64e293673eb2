package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** Says which of an import's changes reach players, from the server's list {@code live}. */
record LiveChanges(List<JsonValue> entries) {
    boolean isEmpty() {
        return entries.isEmpty();
    }

    String summary(boolean done) {
        if (isEmpty()) {
            return done ? "Nothing has changed for players." : "Nothing goes live: players will see no change.";
        }
        List<String> parts = new ArrayList<>();
        count(parts, "level", "published", "level", " published");
        count(parts, "level", "retired", "level", " retired");
        matching("order", "applied").forEach(order -> parts.add("a new order of the levels"));
        count(parts, "set", "applied", "object set", "");
        matching("setting", "applied").forEach(setting -> parts.add("the setting " + setting.text("id")));
        matching("art", "activated").forEach(skin -> parts.add("a switch to the skin " + skin.text("id")));
        count(parts, "art", "applied", "change", " to pictures or sounds");
        return (done ? "Now live: " : "Goes live at once: ") + String.join(", ", parts) + ".";
    }

    String wordsFor(JsonValue change) {
        for (JsonValue entry : entries) {
            if (entry.text("id").equals(change.text("id")) && entry.text("kind").equals(change.text("kind"))) {
                return switch (entry.text("effect")) {
                    case "published" -> "Published";
                    case "retired" -> "Retired";
                    case "activated" -> "The active skin";
                    default -> "Live at once";
                };
            }
        }
        return "Not live";
    }

    private void count(List<String> parts, String kind, String effect, String noun, String after) {
        int count = matching(kind, effect).size();
        if (count > 0) {
            parts.add(NumberFormat.count(count, noun) + after);
        }
    }

    private List<JsonValue> matching(String kind, String effect) {
        return entries.stream()
                .filter(entry ->
                        entry.text("kind").equals(kind) && entry.text("effect").equals(effect))
                .toList();
    }
}
