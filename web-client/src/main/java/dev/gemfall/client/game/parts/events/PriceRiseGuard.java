package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.shared.platform.Timers;
import java.util.HashMap;
import java.util.Map;

/** Keeps a player who is tapping Buy from paying a price that has risen under their finger, as when a sale ends. */
final class PriceRiseGuard {
    /** In seconds. It is longer than between the taps of somebody who buys one after another. */
    private static final double PAUSE = 2;

    private final Timers timers;
    private final Map<String, Integer> prices = new HashMap<>();
    private final Map<String, Double> heldUntil = new HashMap<>();

    PriceRiseGuard(Timers timers) {
        this.timers = timers;
    }

    void noteShown(String item, int price) {
        Integer before = prices.put(item, price);
        if (before != null && price > before) {
            heldUntil.put(item, timers.now() + PAUSE);
        }
    }

    /** After a rise, only a press that follows a pause buys. */
    boolean letsBuy(String item) {
        if (timers.now() >= heldUntil.getOrDefault(item, 0.0)) {
            return true;
        }
        heldUntil.put(item, timers.now() + PAUSE);
        return false;
    }
}
