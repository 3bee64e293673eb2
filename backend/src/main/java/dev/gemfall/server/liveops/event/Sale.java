package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lowers the prices of some shop items, by their ids. */
public record Sale(Map<String, Integer> prices) implements EventTerms {
    static final String KIND = "sale";

    static Sale read(FieldReader fields) {
        FieldReader listed = fields.object("prices");
        Map<String, Integer> prices = new LinkedHashMap<>();
        for (String item : listed.keys()) {
            listed.require(item);
            prices.put(item, listed.whole(item, 1, 1, LedgerAssets.LARGEST_AMOUNT));
        }
        if (prices.isEmpty() && fields.isSound("prices")) {
            fields.fault("prices", "Must name an item and its price, such as {\"hammer\": 100}.");
        }
        return new Sale(Collections.unmodifiableMap(prices));
    }

    @Override
    public String kind() {
        return KIND;
    }
}
