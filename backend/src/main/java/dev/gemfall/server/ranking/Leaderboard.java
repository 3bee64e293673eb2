package dev.gemfall.server.ranking;

import java.time.Clock;
import java.time.LocalDate;

/** The key of a leaderboard. A transaction that writes several does so in the order of their keys. */
public record Leaderboard(String key) {
    /** By stars, in both games together. */
    public static final Leaderboard OVERALL = new Leaderboard("overall");

    public static Leaderboard ofLevel(String level) {
        return new Leaderboard("level:" + level);
    }

    public static Leaderboard ofDay(LocalDate day) {
        return new Leaderboard("day:" + day);
    }

    /** A replay of today's challenge would give its solution away. */
    public boolean hidesReplays(Clock clock) {
        return equals(ofDay(LocalDate.now(clock)));
    }
}
