package dev.gemfall.server.liveops.calendar;

import dev.gemfall.server.core.database.UptimeLog;
import dev.gemfall.server.core.process.CleanUpTask;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes the progress and the cup groups of rounds that ended two weeks ago, and then the rounds. Their prizes stay in the inboxes. */
@Component
record OldRoundsCleanUp(JdbcClient sql, UptimeLog hours) implements CleanUpTask {
    private static final Duration KEPT = Duration.ofDays(14);

    private static final List<String> STEPS = List.of("""
            DELETE FROM quest_progress WHERE (player_id, round_id) IN (
                SELECT player_id, round_id FROM quest_progress JOIN event_round ON id = round_id WHERE ends_at < ? LIMIT ?)""", """
            DELETE FROM cup_group WHERE id IN (
                SELECT cup_group.id FROM cup_group JOIN event_round ON event_round.id = round_id WHERE settled AND ends_at < ? LIMIT ?)""", """
            DELETE FROM event_round WHERE id IN (
                SELECT id FROM event_round WHERE ends_at < ? AND NOT EXISTS (SELECT FROM quest_progress WHERE round_id = event_round.id)
                    AND NOT EXISTS (SELECT FROM cup_group WHERE round_id = event_round.id) LIMIT ?)""");

    @Override
    public String subject() {
        return "old rounds of events";
    }

    @Override
    public int doSome(int most) {
        Object before = hours.ago(KEPT);
        return STEPS.stream()
                .mapToInt(step -> sql.sql(step).params(before, most).update())
                .sum();
    }
}
