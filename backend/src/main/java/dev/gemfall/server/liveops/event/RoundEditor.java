package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.setting.SettingReplaced;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.time.Window;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the stored rounds in step with an admin's edits. It refuses an edit that would take what was earned, or pay it twice. */
@Component
record RoundEditor(Rounds rounds, JdbcClient sql, JsonMapper json, Clock clock) {
    @EventListener
    void follow(SettingReplaced change) {
        if (!change.setting().equals(EventSettings.EVENTS)) {
            return;
        }
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        List<LiveEvent> before = EventSettings.EVENTS.reader().apply(change.before());
        List<LiveEvent> after = EventSettings.EVENTS.reader().apply(change.after());
        List<Round> running = new ArrayList<>(rounds.findStored(Rounds.imagine(before, now)));
        FieldReader faults = FieldReader.of(Map.of(), "The events");
        for (LiveEvent event : after) {
            Optional<Round> own =
                    running.stream().filter(round -> isOf(round, event)).findFirst();
            own.ifPresent(running::remove);
            faults.readNested(
                    EventSettings.pathOf(after.indexOf(event)),
                    () -> own.ifPresentOrElse(round -> carryOn(round, event, now), () -> resume(event, now)));
        }
        faults.check();
        running.forEach(deleted -> update(deleted, deleted.event(), now));
    }

    private static boolean isOf(Round round, LiveEvent event) {
        return round.event().id().equals(event.id())
                && round.event().terms().kind().equals(event.terms().kind());
    }

    private void carryOn(Round round, LiveEvent edited, Instant now) {
        Window window = edited.window();
        Optional<TimeSpan> span = window.roundAt(now);
        if (span.isPresent()) {
            if (!countsAlike(round, edited) && exists("SELECT FROM quest_progress WHERE round_id = ?", round)) {
                throw new BadDocument(
                        "counts",
                        "Cannot change while the quest runs, since players have made progress in it. End it, and add another.");
            }
            update(round, edited, span.get().until());
        } else if (window.isOver(now)) {
            // The event's own end, so that a node whose clock is behind still finds the round.
            boolean inThisRound = window.lastMoment()
                    .isAfter(round.event().window().roundAt(now).orElseThrow().from());
            update(round, round.event(), inThisRound ? window.lastMoment() : now);
        } else if (exists("SELECT FROM cup_group WHERE round_id = ?", round)) {
            throw new BadDocument(
                    "from", "Would stop the cup, in which players have points. To pay them now, end the cup first.");
        } else {
            update(round, round.event(), now);
        }
    }

    /** An event that had ended, and whose window now reaches over that end, goes on where it was. */
    private void resume(LiveEvent event, Instant now) {
        TimeSpan span = event.window().roundAt(now).orElse(null);
        if (span == null) {
            return;
        }
        Round ended = sql.sql("SELECT * FROM event_round WHERE event_id = ? AND ends_at > ? ORDER BY id DESC LIMIT 1")
                .param(event.id())
                .param(SqlTimes.of(span.from()))
                .query((row, number) -> rounds.read(row))
                .optional()
                .orElse(null);
        if (ended == null || !isOf(ended, event) || !countsAlike(ended, event)) {
            return;
        }
        if (exists("SELECT FROM cup_group WHERE round_id = ? AND settled", ended)) {
            throw new BadDocument(
                    "from",
                    "The cup " + event.id() + " ended at " + ended.until()
                            + ", and has paid its prizes. Start it no earlier than that, or give it another id.");
        }
        update(ended, event, span.until());
    }

    private static boolean countsAlike(Round round, LiveEvent event) {
        return !(event.terms() instanceof Quest quest)
                || quest.counts().equals(round.quest().counts());
    }

    private boolean exists(String query, Round round) {
        return sql.sql("SELECT EXISTS (" + query + ")")
                .param(round.id())
                .query(Boolean.class)
                .single();
    }

    private void update(Round round, LiveEvent event, Instant until) {
        List<Integer> keys = event.terms() instanceof Quest quest
                ? MilestoneKeys.after(round.quest().milestones(), round.milestoneKeys(), quest.milestones())
                : List.of();
        sql.sql("UPDATE event_round SET ends_at = ?, document = ?, milestone_keys = ? WHERE id = ?")
                .param(SqlTimes.of(until))
                .param(json.writeValueAsString(event.document()))
                .param(keys.toArray(Integer[]::new))
                .param(round.id())
                .update();
    }
}
