package dev.gemfall.server.economy.shop;

import dev.gemfall.server.economy.wallet.Contents;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Published inside the transaction of a purchase with coins, which holds the buyer's wallet. A listener that throws
 * refuses the purchase.
 *
 * @param sale the one that has lowered the price, if any
 */
public record ItemPurchased(
        UUID player, String item, int quantity, long paid, Contents received, Sales.@Nullable SaleRound sale) {}
