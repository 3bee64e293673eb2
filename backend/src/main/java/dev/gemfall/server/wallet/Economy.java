package dev.gemfall.server.wallet;

import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.tree.Fields;
import dev.gemfall.server.setting.Setting;
import java.util.Map;

/**
 * What things pay. docs/operating.md describes every key.
 *
 * @param welcome what a new player starts with, by asset
 */
public record Economy(int coinsPerWin, int coinsPerStar, int endlessCoinsPerDay, Map<String, Integer> welcome) {
    public static final Setting<Economy> SETTING = new Setting<>("economy", "economy.json", Economy::read);

    /** What a win is worth to a player who has never won the level, before the coins collected in it. */
    public int payout(Level level, int stars) {
        return level.paysForStars() ? coinsPerWin + coinsPerStar * stars : 0;
    }

    private static Economy read(Object document) {
        Fields fields = Fields.of(document, "The economy");
        Economy economy = new Economy(
                fields.whole("coinsPerWin", 0, 0, Assets.LARGEST_AMOUNT),
                fields.whole("coinsPerStar", 0, 0, Assets.LARGEST_AMOUNT),
                fields.whole("endlessCoinsPerDay", 0, 0, Assets.LARGEST_AMOUNT),
                Assets.readAmounts(fields.object("welcome"), Assets.COINS, Assets.LIVES));
        fields.refuseUnknownKeys();
        fields.check();
        return economy;
    }
}
