package dev.gemfall.client.game.parts.events;

import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows {@code #/preview/}: a time in UTC and perhaps a level, as in {@code 2027-02-06-18-00-25}.
 *
 * @param at an ISO instant; null for now
 * @param level null for a player who is past every event's first level
 */
record PreviewAddress(@Nullable String at, @Nullable Integer level) {
    private static final int TIME_PARTS = 5;

    /** The server refuses a time that does not exist. */
    static PreviewAddress parse(String id) {
        List<String> parts = TextSplitter.list(id, '-');
        if (parts.size() < TIME_PARTS) {
            return new PreviewAddress(null, null);
        }
        String at = String.join("-", parts.subList(0, 3)) + "T" + parts.get(3) + ":" + parts.get(4) + ":00Z";
        int level = parts.size() > TIME_PARTS ? Numbers.parse(parts.get(TIME_PARTS)) : 0;
        return new PreviewAddress(at, level > 0 ? level : null);
    }
}
