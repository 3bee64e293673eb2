package dev.gemfall.server.economy.wallet;

import java.util.HashMap;
import java.util.Map;

/** What a simulated person has, and how much of the help that they wanted they could get. */
final class Purse {
    private final Map<String, Integer> has = new HashMap<>();
    private int wanted;
    private int got;

    void add(Contents contents) {
        contents.amounts().forEach((asset, amount) -> has.merge(asset, amount, Integer::sum));
    }

    int of(String asset) {
        return has.getOrDefault(asset, 0);
    }

    /** False, with nothing taken, if there is not so much. */
    boolean take(String asset, int amount) {
        boolean enough = of(asset) >= amount;
        has.put(asset, of(asset) - (enough ? amount : 0));
        return enough;
    }

    /** Takes a booster from stock, or else its price. */
    boolean takeOrBuy(String booster, int price) {
        boolean taken = take(booster, 1) || take(LedgerAssets.COINS, price);
        wanted++;
        got += taken ? 1 : 0;
        return taken;
    }

    double shareOfHelpAfforded() {
        return (double) got / wanted;
    }
}
