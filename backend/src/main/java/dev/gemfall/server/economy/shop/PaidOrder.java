package dev.gemfall.server.economy.shop;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One transaction of a store or a payment service. */
public record PaidOrder(
        @JsonIgnore long id,
        @JsonIgnore Status status,
        @Schema(example = "GPA.3312-4410-9921-77310") String transaction,

        @Schema(
                description = "Null while only its refund has come, and if there is no such player any more",
                example = "7c9e6679-7425-40de-944b-e07fc1f90ae7")
        @Nullable
        UUID player,

        @Schema(description = "Null while only its refund has come") @Nullable
        String item,

        @Schema(example = "2026-12-25T09:30:00Z") @Nullable Instant orderedAt,
        @Schema(example = "2026-12-27T18:00:00Z") @Nullable Instant refundedAt,

        @Schema(description = "Empty if it was refused, or its refund came first")
        Contents delivered,

        @Schema(description = "Null unless the player has got nothing for their money, and is owed a refund") @Nullable
        Failure failure,

        @Schema(description = "What the player no longer had when it was refunded")
        Contents shortfall) {
    public enum Status {
        /** Only its refund has come. */
        AWAITED,
        /** Its player or its item was not found. It is tried anew if it is sent again. */
        REFUSED,
        /** Also after its refund. */
        DELIVERED,
        /** Refunded without ever being delivered. */
        CANCELLED
    }

    public enum Failure {
        @JsonProperty("no_such_player")
        NO_SUCH_PLAYER,
        @JsonProperty("no_such_item")
        NO_SUCH_ITEM,
        /** Delivered, but it holds only sets that the player owned already, or lives where games cost none. */
        @JsonProperty("of_no_use")
        OF_NO_USE
    }

    /** Whether sending it again can change nothing. */
    boolean hasBeenSettled() {
        return status == Status.DELIVERED || status == Status.CANCELLED;
    }
}
