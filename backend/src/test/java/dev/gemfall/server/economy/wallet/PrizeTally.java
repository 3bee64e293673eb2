package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.liveops.event.Cup;
import dev.gemfall.server.liveops.event.LiveEvent;
import dev.gemfall.server.liveops.event.Quest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One person's progress in the shipped events. In a cup they always come first, which is the most that it can pay. */
final class PrizeTally {
    private static final Instant A_MONDAY = Instant.parse("2027-01-04T12:00:00Z");

    private final List<LiveEvent> events;
    private final Map<LiveEvent, Integer> progress = new HashMap<>();

    PrizeTally(List<LiveEvent> events) {
        this.events = events;
    }

    /** Ends the rounds that are over by this day, counted from 0, and gives their prizes. */
    List<Contents> startDay(int day) {
        Instant today = A_MONDAY.plus(Duration.ofDays(day));
        List<Contents> prizes = new ArrayList<>();
        for (LiveEvent event : events) {
            if (!event.window().roundAt(today).equals(event.window().roundAt(today.minus(Duration.ofDays(1))))) {
                Integer points = progress.remove(event);
                if (points != null && event.terms() instanceof Cup cup) {
                    cup.prizeFor(1, points).ifPresent(prizes::add);
                }
            }
        }
        return prizes;
    }

    /** Counts a game that is new to a person at a level, and gives the prizes that it reaches. */
    List<Contents> count(GameResult result, int level, boolean scoresInCups) {
        int wins = result.status() == Status.WON ? 1 : 0;
        List<Contents> prizes = new ArrayList<>();
        for (LiveEvent event : events) {
            int before = progress.getOrDefault(event, 0);
            if (event.fromLevel() <= level && event.terms() instanceof Quest quest) {
                int after = before
                        + (quest.counts().equals(Quest.WINS)
                                ? wins
                                : result.cleared().getOrDefault(quest.counts(), 0));
                progress.put(event, after);
                quest.milestones().stream()
                        .filter(milestone -> before < milestone.at() && milestone.at() <= after)
                        .forEach(milestone -> prizes.add(milestone.contents()));
            } else if (event.fromLevel() <= level && scoresInCups) {
                progress.put(event, before + wins);
            }
        }
        return prizes;
    }
}
