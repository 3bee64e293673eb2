package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item as it stands for one player now. Only object sets have {@code set}. */
public record Offer(
        int position,
        String id,
        ShopItem.Kind kind,
        ContentName name,
        String sprite,

        @Schema(description = "In coins; 0 if it is sold for `money`")
        int price,

        @Schema(description = "Null unless it is paid for elsewhere") @Nullable
        MoneyPrice money,

        Contents contents,
        @Nullable SetOffer set,

        @Schema(description = "Null unless a sale has lowered the price", example = "200") @Nullable
        Integer usualPrice,

        @Schema(description = "When the offer or its sale ends, whichever is sooner") @Nullable
        Instant until,

        @Nullable Long endsIn,

        @Schema(description = "How many more the player may buy; null if there is no limit", example = "1") @Nullable
        Integer left) {
    /** {@code pictures} has one for each tier. */
    record SetOffer(String type, List<String> pictures, boolean owned, boolean on) {}

    /** Throws a {@link Problem} unless the player may have so many more. */
    void refuseUnlessLeft(int quantity) {
        if (set != null && set.owned()) {
            throw new Problem(ErrorCode.ALREADY_OWNED, "You already own " + name + ".");
        }
        if (left != null && quantity > left) {
            throw new Problem(
                            ErrorCode.LIMIT_REACHED,
                            "You may buy " + (left == 0 ? "no" : left) + " more of " + name + ". Nothing was charged.")
                    .with("left", left);
        }
    }
}
