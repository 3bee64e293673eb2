package dev.gemfall.server.standing.ranking;

import dev.gemfall.server.core.web.problem.Problem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where an entry stands in the order of a board: by score, and among equals by who got there first. */
record LeaderboardCursor(int score, long arrival) {
    static final LeaderboardCursor TOP = new LeaderboardCursor(Integer.MAX_VALUE, 0);
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,10})-(\\d{1,18})");

    static LeaderboardCursor parse(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches() || Long.parseLong(parts.group(1)) > Integer.MAX_VALUE) {
            throw Problem.invalid("after", "must be as a page's next gave it.");
        }
        return new LeaderboardCursor(Integer.parseInt(parts.group(1)), Long.parseLong(parts.group(2)));
    }

    String cursor() {
        return score + "-" + arrival;
    }
}
