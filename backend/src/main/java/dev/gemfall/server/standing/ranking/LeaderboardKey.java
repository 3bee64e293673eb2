package dev.gemfall.server.standing.ranking;

import dev.gemfall.server.content.level.LevelRevision;
import java.time.Clock;
import java.time.LocalDate;

/** The key of a leaderboard. A transaction that writes several does so in the order of their keys. */
public record LeaderboardKey(String key) {
    /** By stars, in both games together. */
    public static final LeaderboardKey OVERALL = new LeaderboardKey("overall");

    private static final String DAY = "day:";

    /** The board that a revision shares with all that play like it. */
    public static LeaderboardKey of(LevelRevision revision) {
        return new LeaderboardKey(
                "level:" + revision.levelId() + (revision.edition() == 1 ? "" : ":" + revision.edition()));
    }

    public static LeaderboardKey ofDay(LocalDate day) {
        return new LeaderboardKey(DAY + day);
    }

    /** A replay of today's challenge would give its solution away. After the clock is set back, so would a later day's. */
    public boolean hidesReplays(Clock clock) {
        return key.startsWith(DAY)
                && !LocalDate.parse(key.substring(DAY.length())).isBefore(LocalDate.now(clock));
    }
}
