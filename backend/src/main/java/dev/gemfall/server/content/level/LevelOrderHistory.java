package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Keeps a change to the order of play from locking levels, and lets an admin undo it.
 *
 * <p>A step is a pair of levels: a win of the opener unlocks the other. When an opener gets another follower, its steps
 * so far are stored under that follower, and go on holding for wins from before the change. They hold only while that
 * level follows. So when an opener gets back a follower that it has had, the steps of that time hold again, and
 * whatever was unlocked in between is not.
 */
@Component
public class LevelOrderHistory {
    /** The follower of a level that is not listed. */
    private static final String NONE = "";

    private static final String CHANGES =
            "unnest(CAST(:openers AS text[]), CAST(:was AS text[]), CAST(:becomes AS text[])) AS change (opener, was, becomes)";

    private final JdbcClient sql;
    private final LevelCatalogue catalogue;
    private final LevelRepository levels;
    private final Clock clock;
    private final ApplicationEventPublisher listeners;

    LevelOrderHistory(
            JdbcClient sql,
            LevelCatalogue catalogue,
            LevelRepository levels,
            Clock clock,
            ApplicationEventPublisher listeners) {
        this.sql = sql;
        this.catalogue = catalogue;
        this.levels = levels;
        this.clock = clock;
        this.listeners = listeners;
    }

    private record Step(String opener, String follower, String opened) {}

    /** Whatever lists, retires or moves levels runs in here, under the content's lock. Only its outcome counts as an order. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void recording(Runnable change) {
        LevelList before = catalogue.list();
        change.run();
        levels.flush();
        LevelList after = catalogue.list();
        keepSteps(before, after);
        Mode.words().forEach(mode -> openInserted(before, after.ofMode(mode)));
        listeners.publishEvent(new LevelOrderChanged());
    }

    /**
     * A win during a change that was not yet committed is later than the change, so each win also names what it
     * unlocked.
     */
    List<String> unlockedEarlier(UUID player, LevelList list, List<String> asked) {
        return sql
                .sql("""
                        SELECT opener, follower, opened
                        FROM former_step LEFT JOIN progress ON player_id = :player AND level_id = opener
                        WHERE opened = ANY (:levels) AND (won_at <= held_until OR unlocked = opened
                            OR opener LIKE 'start of %' AND held_until >= (SELECT created_at FROM player_summary WHERE id = :player))""")
                .param("player", player)
                .param("levels", asked.toArray(String[]::new))
                .query(Step.class)
                .list()
                .stream()
                .filter(step -> step.follower().equals(followerOf(step.opener(), list)))
                .map(Step::opened)
                .toList();
    }

    private void keepSteps(LevelList before, LevelList after) {
        List<String> changed = Stream.concat(before.openers().stream(), after.openers().stream())
                .distinct()
                .filter(opener -> !followerOf(opener, before).equals(followerOf(opener, after)))
                .toList();
        Map<String, Object> changes = Map.of(
                "openers", changed.toArray(String[]::new),
                "was", followersOf(changed, before),
                "becomes", followersOf(changed, after),
                "now", OffsetDateTime.now(clock));
        sql.sql("""
                        INSERT INTO former_step (opener, follower, opened, held_until)
                        SELECT opener, was, was, 'infinity' FROM %s WHERE was <> ''
                        ON CONFLICT (opener, follower, opened) DO UPDATE SET held_until = 'infinity'""".formatted(CHANGES)).params(changes).update();
        sql.sql("""
                        INSERT INTO former_step (opener, follower, opened, held_until)
                        SELECT opener, becomes, opened, least(held_until, :now)
                        FROM %s JOIN former_step USING (opener)
                        WHERE follower = was
                          AND NOT EXISTS (SELECT FROM former_step had WHERE had.opener = change.opener AND had.follower = becomes)""".formatted(CHANGES)).params(changes).update();
        // Retiring a level a second time puts nothing back.
        sql.sql(
                        "DELETE FROM former_step USING %s WHERE former_step.opener = change.opener AND was = '' AND follower = ''"
                                .formatted(CHANGES))
                .params(changes)
                .update();
    }

    /** Opens each new level to all who had unlocked the one after it, so that no lock stands behind a player. */
    private void openInserted(LevelList before, List<ListedLevel> order) {
        for (int place = order.size() - 2; place >= 0; place--) {
            String level = order.get(place).id();
            if (before.lookFor(level).isEmpty()) {
                sql.sql("""
                                INSERT INTO former_step (opener, follower, opened, held_until)
                                SELECT opener, follower, ?, held_until FROM former_step WHERE opened = ? AND opened <> follower
                                ON CONFLICT (opener, follower, opened)
                                DO UPDATE SET held_until = greatest(former_step.held_until, excluded.held_until)""").params(level, order.get(place + 1).id()).update();
            }
        }
    }

    private static String[] followersOf(List<String> openers, LevelList list) {
        return openers.stream().map(opener -> followerOf(opener, list)).toArray(String[]::new);
    }

    private static String followerOf(String opener, LevelList list) {
        return Objects.requireNonNullElse(list.followerOf(opener), NONE);
    }
}
