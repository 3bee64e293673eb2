package dev.gemfall.server.economy.shop;

import java.time.Instant;
import java.util.Map;
import java.util.function.Supplier;

/** Tells the shop which prices are lowered. An interface, because the events are in an area above the shop. */
public interface Sales {
    record SalePrice(int price, Instant until) {}

    /** By the item's id, for a player at a level, which is asked for only if it matters. */
    Map<String, SalePrice> pricesAt(Instant moment, Supplier<Integer> level);
}
