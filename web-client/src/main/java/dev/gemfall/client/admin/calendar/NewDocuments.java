package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.UtcTime;
import java.time.LocalDate;
import java.util.Map;

/** What the form of a new thing begins with. */
final class NewDocuments {
    private NewDocuments() {}

    static JsonDraft event(CalendarKind kind, LocalDate day) {
        JsonDraft event = lasting(day, kind == CalendarKind.SALE ? 2 : 7).with("kind", kind.word());
        return switch (kind) {
            case QUEST ->
                event.with("counts", "wins")
                        .adding("milestones", Map.of("at", 3, "contents", Map.of("coins", 50)))
                        .adding("milestones", Map.of("at", 10, "contents", Map.of("coins", 100, "hammer", 1)));
            case CUP ->
                event.adding("prizes", prize(1, 20, Map.of("coins", 500, ContentsWidgets.UNLIMITED_LIVES, 60)))
                        .adding("prizes", prize(3, 10, Map.of("coins", 250)))
                        .adding("prizes", prize(10, 5, Map.of("coins", 100)));
            default -> event.with("prices", Map.of());
        };
    }

    static JsonDraft offer(LocalDate day) {
        return lasting(day, 3).with("limit", 1);
    }

    static JsonDraft code(LocalDate day) {
        return lasting(day, 7).with("limit", 1000).with("contents.coins", 100);
    }

    private static JsonDraft lasting(LocalDate day, int days) {
        return new JsonDraft(Map.of())
                .with("from", UtcTime.startOf(day).instant())
                .with("until", UtcTime.startOf(day.plusDays(days)).instant());
    }

    private static Map<String, Object> prize(int upTo, int points, Map<String, Integer> contents) {
        return Map.of("upTo", upTo, "at", points, "contents", contents);
    }
}
