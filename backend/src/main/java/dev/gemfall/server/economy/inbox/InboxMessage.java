package dev.gemfall.server.economy.inbox;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A prize, a gift, news (which is a gift without contents), or word of the player's new name. */
public record InboxMessage(
        @Schema(example = "7") long id,
        Kind kind,

        @Schema(description = "An admin's words, or else an English sentence", example = "Sorry for the break!")
        String text,

        @Schema(description = "The name of the event that a prize is from", example = "Weekly Cup") @Nullable
        ContentName event,

        @Schema(description = "What a quest's prize is for having reached", example = "5") @Nullable
        Integer milestone,

        @Schema(description = "What a cup's prize is for", example = "2") @Nullable
        Integer place,

        @Schema(description = "The name that the staff has given the player", example = "Player 48210377") @Nullable
        String newName,

        Contents contents,
        @Schema(example = "false") boolean claimed,
        Instant sentAt,

        @Schema(description = "When a gift can no longer be claimed") @Nullable
        Instant until) {
    public enum Kind {
        @JsonProperty("gift")
        GIFT,
        @JsonProperty("quest")
        QUEST,
        @JsonProperty("cup")
        CUP,
        @JsonProperty("renamed")
        RENAMED;

        /** Also the reason in the ledger. */
        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
