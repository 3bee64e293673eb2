package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.tree.FieldReader;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The names of what the ledger counts. An owned object set is one of the asset {@code set:TYPE}. */
public final class LedgerAssets {
    public static final String COINS = "coins";
    public static final String LIVES = "lives";
    public static final List<String> BOOSTERS = List.of("hammer", "vacuum", "roller", "dice", Input.EXTRA);
    /** No price or gift is larger, so that sums of them fit their types. */
    public static final int LARGEST_AMOUNT = 1_000_000;

    private LedgerAssets() {}

    public static String ofSet(String type) {
        return "set:" + type;
    }

    /** Reads amounts of boosters, and of the other assets named, from an object that has no other keys. */
    public static Map<String, Integer> readAmounts(FieldReader fields, String... others) {
        Map<String, Integer> amounts = new LinkedHashMap<>();
        Stream.concat(Stream.of(others), BOOSTERS.stream())
                .forEach(asset -> amounts.put(asset, fields.whole(asset, 0, 0, LARGEST_AMOUNT)));
        amounts.values().removeIf(amount -> amount == 0);
        fields.refuseUnknownKeys();
        return Collections.unmodifiableMap(amounts);
    }
}
