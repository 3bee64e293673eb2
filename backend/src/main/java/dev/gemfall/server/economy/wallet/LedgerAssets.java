package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.mode.Mode;
import java.util.List;
import java.util.stream.Stream;

/** The names of what the ledger counts. An owned object set is one of the asset {@code set:TYPE}. */
public final class LedgerAssets {
    public static final String COINS = "coins";
    public static final String LIVES = "lives";
    /** In minutes, which start to run as soon as they are given. */
    public static final String UNLIMITED_LIVES = "unlimitedLives";

    public static final List<String> BOOSTERS = Stream.of(Mode.values())
            .flatMap(mode -> Stream.concat(mode.boosters().stream(), mode.startingBonuses().stream()))
            .distinct()
            .toList();
    /** No price or gift is larger, so that sums of them fit their types. */
    public static final int LARGEST_AMOUNT = 1_000_000;

    private static final String SET_PREFIX = "set:";

    private LedgerAssets() {}

    public static String ofSet(String type) {
        return SET_PREFIX + type;
    }

    public static boolean isSet(String asset) {
        return asset.startsWith(SET_PREFIX);
    }
}
