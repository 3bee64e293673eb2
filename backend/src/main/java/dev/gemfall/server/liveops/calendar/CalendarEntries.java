package dev.gemfall.server.liveops.calendar;

import dev.gemfall.server.content.level.LevelReleases;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.time.Window;
import dev.gemfall.server.economy.code.GiftCodes;
import dev.gemfall.server.economy.inbox.Gifts;
import dev.gemfall.server.economy.shop.ShopOffers;
import dev.gemfall.server.liveops.event.EventSettings;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gathers all that is planned for a range of time. */
@Component
record CalendarEntries(Settings settings, ShopOffers shop, GiftCodes codes, Gifts gifts, LevelReleases releases) {
    /** One round of something. A release, and a gift that never ends, have only {@code from}. */
    record CalendarEntry(
            @Schema(description = "`quest`, `cup`, `sale`, `offer`, `code`, `gift` or `release`", example = "quest")
            String kind,

            @Schema(description = "Of the event, shop item, code, gift or level", example = "daily-wins")
            String id,

            @Schema(example = "Daily Wins") String name,
            @Nullable Instant from,
            @Nullable Instant until,

            @Schema(description = "`daily` or `weekly`", example = "daily") @Nullable
            String repeat) {}

    /** In the order of their starts. Whoever sees a code can use it, so not everybody is shown those. */
    List<CalendarEntry> in(TimeSpan range, boolean withCodes) {
        List<CalendarEntry> entries = new ArrayList<>();
        settings.get(EventSettings.EVENTS)
                .forEach(event -> entries.addAll(
                        rounds(event.terms().kind(), event.id(), event.name().written(), event.window(), range)));
        shop.timedItems()
                .forEach(item -> entries.addAll(rounds("offer", item.id(), item.name(), item.window(), range)));
        if (withCodes) {
            codes.timedIn(range)
                    .forEach(code -> entries.add(
                            new CalendarEntry("code", code.code(), code.code(), code.from(), code.until(), null)));
        }
        gifts.in(range)
                .forEach(gift -> entries.add(new CalendarEntry(
                        "gift", String.valueOf(gift.id()), gift.text(), gift.from(), gift.until(), null)));
        releases.all().stream()
                .filter(release -> range.contains(release.at()))
                .forEach(release -> entries.add(
                        new CalendarEntry("release", release.level(), release.name(), release.at(), null, null)));
        entries.sort(
                Comparator.comparing(entry -> TimeSpan.of(entry.from(), null).from()));
        return entries;
    }

    private static List<CalendarEntry> rounds(String kind, String id, String name, Window window, TimeSpan range) {
        return window.roundsIn(range)
                .map(round -> new CalendarEntry(kind, id, name, round.start(), round.end(), window.repeatWord()))
                .toList();
    }
}
