package dev.gemfall.client.admin.transfer;

import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.Change;
import dev.gemfall.client.shared.api.model.LiveChange;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;

/** Says which of an import's changes reach players, from the server's list {@code live}. */
record LiveChanges(List<LiveChange> entries) {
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
        matching("setting", "applied").forEach(setting -> parts.add(describeSetting(setting.id())));
        matching("art", "activated").forEach(skin -> parts.add("a switch to the skin " + skin.id()));
        count(parts, "art", "applied", "change", " to pictures or sounds");
        return (done ? "Now live: " : "Goes live at once: ") + String.join(", ", parts) + ".";
    }

    String wordsFor(Change change) {
        for (LiveChange entry : entries) {
            if (entry.id().equals(change.id()) && entry.kind().equals(change.kind())) {
                return switch (entry.effect()) {
                    case "published" -> "Published";
                    case "retired" -> "Retired";
                    case "activated" -> "The active skin";
                    default -> "Live at once";
                };
            }
        }
        return "Not live";
    }

    private static String describeSetting(String name) {
        return switch (name) {
            case SettingNames.EVENTS -> "the calendar's quests, cups and sales";
            case SettingNames.GARDEN -> "the garden's areas, tasks and chests";
            case SettingNames.PAGES -> "the privacy, imprint and support pages";
            case SettingNames.TRANSLATIONS -> "the translations of messages and names";
            default -> "the setting " + name;
        };
    }

    private void count(List<String> parts, String kind, String effect, String noun, String after) {
        int count = matching(kind, effect).size();
        if (count > 0) {
            parts.add(NumberFormat.count(count, noun) + after);
        }
    }

    private List<LiveChange> matching(String kind, String effect) {
        return Lists.filter(
                entries, entry -> entry.kind().equals(kind) && entry.effect().equals(effect));
    }
}
