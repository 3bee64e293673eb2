package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.server.core.setting.Setting;
import java.util.List;

/**
 * What things pay and cost. docs/admins/shop.md describes every key.
 *
 * @param welcome what a new player starts with
 * @param dailyRewards what each day of an unbroken run gives
 */
public record EconomySettings(
        int coinsPerWin,
        int coinsPerStar,
        int hardPercent,
        int veryHardPercent,
        int endlessCoinsPerDay,
        int mostLives,
        int minutesPerLife,
        int extraPrice,
        int extraPriceRise,
        Contents welcome,
        List<Contents> dailyRewards) {
    public static final Setting<EconomySettings> SETTING =
            new Setting<>("economy", "economy.json", EconomySettings::read);

    private static final int MOST_PERCENT = 1000;

    /** What a win of a normal level that pays for stars is worth, before the coins collected in it. */
    public int payout(int stars) {
        return coinsPerWin + coinsPerStar * stars;
    }

    /** The price of {@code extra} in a game in which so many have been bought. */
    public int priceOfExtra(int bought) {
        return Numbers.cappedSum(extraPrice, (double) extraPriceRise * bought);
    }

    private static EconomySettings read(Object document) {
        FieldReader fields = FieldReader.of(document, "The economy");
        EconomySettings economy = new EconomySettings(
                amount(fields, "coinsPerWin", 0),
                amount(fields, "coinsPerStar", 0),
                fields.whole("hardPercent", 250, 100, MOST_PERCENT),
                fields.whole("veryHardPercent", 500, 100, MOST_PERCENT),
                amount(fields, "endlessCoinsPerDay", 0),
                amount(fields, "mostLives", 1),
                amount(fields, "minutesPerLife", 1),
                amount(fields, "extraPrice", 1),
                amount(fields, "extraPriceRise", 0),
                Contents.read(fields.object("welcome"), LedgerAssets.COINS, LedgerAssets.LIVES),
                fields.objects("dailyRewards").stream()
                        .map(day -> Contents.read(day, LedgerAssets.COINS))
                        .toList());
        if (economy.dailyRewards.isEmpty()) {
            fields.fault("dailyRewards", "Must list at least one day.");
        }
        fields.finish();
        return economy;
    }

    /** A number that was left out by mistake must not quietly become 0. */
    private static int amount(FieldReader fields, String key, int least) {
        fields.require(key);
        return fields.whole(key, least, least, LedgerAssets.LARGEST_AMOUNT);
    }
}
