package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.time.TimeSpan;
import java.time.Instant;
import java.util.Map;
import java.util.function.Supplier;

/** Tells the shop which prices are lowered. An interface, because the events are in an area above the shop. */
public interface Sales {
    /** One round of the event with this id. */
    record SaleRound(String event, TimeSpan time) {}

    record SalePrice(int price, SaleRound round) {}

    /** By the item's id, for a player at a level, which is asked for only if it matters. */
    Map<String, SalePrice> pricesAt(Instant moment, Supplier<Integer> level);
}
