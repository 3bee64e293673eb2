package dev.gemfall.server.play;

import org.jspecify.annotations.Nullable;

/**
 * What stands between a win's worth and the coins that it pays.
 *
 * @param paidBefore the player's best payout on this level, which is not paid again
 * @param most what is left of today's cap, in endless play
 */
record Terms(int paidBefore, @Nullable Integer most) {
    int pay(int worth) {
        int beyondBest = Math.max(0, worth - paidBefore);
        return most == null ? beyondBest : Math.min(most, beyondBest);
    }
}
