package dev.gemfall.server.game.payout;

import dev.gemfall.rules.mode.Mode;
import java.util.List;

/** A run of board levels that were each won at the first try. */
public record WinStreak(int wins) {
    public static final WinStreak NONE = new WinStreak(0);

    /** The starting bonuses that it gives for nothing. */
    public List<String> freeBonuses() {
        return Mode.MATCH.startingBonuses().stream().limit(wins).toList();
    }
}
