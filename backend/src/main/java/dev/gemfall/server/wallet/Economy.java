package dev.gemfall.server.wallet;

import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * What things pay.
 *
 * @param welcome what a new player starts with, by asset
 */
@ConfigurationProperties("gemfall.economy")
public record Economy(int coinsPerWin, int coinsPerStar, Map<String, Integer> welcome) {
    /** What a win is worth to a player who has never won the level, before the coins collected in it. */
    public int payout(int stars) {
        return coinsPerWin + coinsPerStar * stars;
    }
}
