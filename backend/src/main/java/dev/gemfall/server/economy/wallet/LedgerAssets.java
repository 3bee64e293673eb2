package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.game.Input;
import java.util.List;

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
}
