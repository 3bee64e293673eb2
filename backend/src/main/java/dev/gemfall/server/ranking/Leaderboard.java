package dev.gemfall.server.ranking;

import java.time.Clock;
import java.time.LocalDate;

/** The key of a leaderboard. A transaction that writes several does so in the order of their keys. */
public record Leaderboard(String key) {
    /** By stars, in both games together. */
    public static final Leaderboard OVERALL = new Leaderboard("overall");

    private static final String DAY = "day:";

    public static Leaderboard ofLevel(String level) {
        return new Leaderboard("level:" + level);
    }

    public static Leaderboard ofDay(LocalDate day) {
        return new Leaderboard(DAY + day);
    }

    /** A replay of today's challenge would give its solution away. After the clock is set back, so would a later day's. */
    public boolean hidesReplays(Clock clock) {
        return key.startsWith(DAY)
                && !LocalDate.parse(key.substring(DAY.length())).isBefore(LocalDate.now(clock));
    }
}
