package dev.gemfall.server.economy.wallet;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a player has, by asset. */
public record Balances(Map<String, Long> balances) {
    public long of(String asset) {
        return balances.getOrDefault(asset, 0L);
    }

    /** All, also those of which there are none. */
    public Map<String, Long> boosters() {
        Map<String, Long> boosters = new LinkedHashMap<>();
        LedgerAssets.BOOSTERS.forEach(booster -> boosters.put(booster, of(booster)));
        return boosters;
    }
}
