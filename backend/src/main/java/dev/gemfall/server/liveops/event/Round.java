package dev.gemfall.server.liveops.event;

import java.time.Instant;
import java.util.List;

/**
 * One run of an event, such as a day of a daily quest. Progress and cup groups belong to a round.
 *
 * @param milestoneKeys of a quest: for each milestone a number that stays when an admin edits the quest
 */
public record Round(long id, LiveEvent event, Instant until, List<Integer> milestoneKeys) {
    /** A round that nobody has played in, and that is not stored. */
    public static Round imagined(LiveEvent event, Instant until) {
        return new Round(0, event, until, MilestoneKeys.of(event));
    }

    public boolean isQuest() {
        return event.terms() instanceof Quest;
    }

    public boolean isCup() {
        return event.terms() instanceof Cup;
    }

    public Quest quest() {
        return (Quest) event.terms();
    }

    public Cup cup() {
        return (Cup) event.terms();
    }
}
