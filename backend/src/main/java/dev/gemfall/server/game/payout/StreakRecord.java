package dev.gemfall.server.game.payout;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of a player's run of wins.
 *
 * @param gameId the game in which the wins are at stake, if any
 * @param firstTry whether that game is the first try at its level
 * @param triedLevel the last level that was tried before it had been won
 */
record StreakRecord(
        int wins,
        @Nullable UUID gameId,
        boolean firstTry,
        @Nullable String triedLevel) {
    static final StreakRecord NONE = new StreakRecord(0, null, false, null);

    /** Wins that are still at stake in another game are lost with it. */
    StreakRecord stakedIn(UUID game, String level, boolean levelIsWon) {
        return new StreakRecord(
                safeWins(), game, !levelIsWon && !level.equals(triedLevel), levelIsWon ? triedLevel : level);
    }

    int safeWins() {
        return gameId == null ? wins : 0;
    }
}
