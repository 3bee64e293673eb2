package dev.gemfall.server.liveops.calendar;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.liveops.event.Cup;
import dev.gemfall.server.liveops.event.Quest;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An event that is in force, as one player sees it. It has the one of {@code quest}, {@code cup} and {@code sale} that its kind names. */
record PlayerEvent(
        @Schema(example = "daily-wins") String id,

        @Schema(description = "`quest`, `cup` or `sale`. More may come", example = "quest")
        String kind,

        @Schema(example = "Daily Wins") ContentName name,
        Instant until,
        long endsIn,
        @Schema(example = "daily") @Nullable String repeat,

        @Schema(description = "A quest's count, or the points in a cup", example = "3")
        long progress,

        @Schema(description = "The latest game that has added to the progress") @Nullable
        UUID lastGame,

        @Schema(description = "What that game added", example = "1")
        int lastGain,

        @Nullable Quest quest,
        @Nullable CupStatus cup,
        @Nullable SaleStatus sale) {
    record CupStatus(
            @Schema(description = "Null until the player's first ranked win has put them in a group", example = "2")
            @Nullable
            Integer place,

            @Schema(description = "In the player's group", example = "37")
            int players,

            List<Cup.CupPrize> prizes) {}

    record SaleStatus(List<SaleItem> prices) {}

    record SaleItem(
            String item,
            @Schema(example = "Hammer") ContentName name,
            String sprite,
            int price,
            @Schema(example = "200") int usualPrice) {}
}
