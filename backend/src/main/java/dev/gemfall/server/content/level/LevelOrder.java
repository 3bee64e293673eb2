package dev.gemfall.server.content.level;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import jakarta.validation.constraints.NotNull;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The order of play. Levels trade the positions that they hold, so a retired one keeps its place for its return. */
@Service
public class LevelOrder {
    private static final int MOST_FAULTS = 20;

    private final JdbcClient sql;
    private final LevelOrderHistory history;
    private final DatabaseLocks locks;
    private final AuditLog audit;

    LevelOrder(JdbcClient sql, LevelOrderHistory history, DatabaseLocks locks, AuditLog audit) {
        this.sql = sql;
        this.history = history;
        this.locks = locks;
        this.audit = audit;
    }

    /** The ids of a mode's published levels. */
    record PlayOrder(@NotNull List<@NotNull String> levels) {
        String version() {
            return Secrets.sha256(levels.toString());
        }
    }

    PlayOrder of(String mode) {
        return new PlayOrder(ids("mode = ? AND status = 'PUBLISHED'", mode));
    }

    @Transactional
    PlayOrder replace(String mode, PlayOrder wanted, IfMatch seen) {
        locks.holdContent();
        PlayOrder present = of(mode);
        seen.check(present.version());
        refuseUnlessSameLevels(present.levels(), wanted.levels());
        history.recording(() -> arrange(wanted.levels()));
        audit.record("level.reorder", mode, Map.of("before", present.levels(), "after", wanted.levels()));
        return wanted;
    }

    /** The levels between its old number and the new one each move by one. Gives the new order. */
    @Transactional
    PlayOrder move(String mode, String id, int number, IfMatch seen) {
        locks.holdContent();
        PlayOrder present = of(mode);
        seen.check(present.version());
        List<String> order = new ArrayList<>(present.levels());
        int was = order.indexOf(id) + 1;
        if (was == 0) {
            throw Problem.invalid("level", "must be a published level of this game.");
        }
        if (number < 1 || number > order.size()) {
            throw Problem.invalid("number", "must be from 1 to " + order.size() + ".");
        }
        order.add(number - 1, order.remove(was - 1));
        history.recording(() -> arrange(order.subList(Math.min(was, number) - 1, Math.max(was, number))));
        audit.record("level.move", id, Map.of("number", Map.of("before", was, "after", number)));
        return new PlayOrder(order);
    }

    /** Puts these levels, of any mode and status, in this order before all others. Tells whether any moved. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean putFirst(List<String> first) {
        List<String> present = ids("true");
        List<String> wanted =
                Stream.concat(first.stream(), present.stream()).distinct().toList();
        arrange(wanted);
        return !wanted.equals(present);
    }

    /**
     * Makes room for a level, before its status becomes published.
     *
     * @param before with null, a new level goes last, and any other stays where it is
     */
    void place(LevelEntity level, @Nullable String before) {
        if (level.status() == LevelStatus.DRAFT) {
            sql.sql(
                            "UPDATE level SET position = (SELECT max(position) + 1 FROM level) WHERE id = ? AND position < (SELECT max(position) FROM level)")
                    .param(level.id())
                    .update();
        }
        if (before != null) {
            List<String> order =
                    new ArrayList<>(ids("mode = ? AND status = 'PUBLISHED' AND id <> ?", level.mode(), level.id()));
            if (!order.contains(before)) {
                throw cannotPrecede();
            }
            order.add(order.indexOf(before), level.id());
            arrange(order);
        }
    }

    static Problem cannotPrecede() {
        return Problem.invalid("before", "must be another published level of the same game.");
    }

    private void arrange(List<String> order) {
        sql.sql("""
                WITH slot AS (SELECT position, row_number() OVER (ORDER BY position) AS place FROM level WHERE id = ANY (:order))
                UPDATE level SET position = slot.position
                FROM unnest(:order) WITH ORDINALITY AS wanted (id, place) JOIN slot USING (place)
                WHERE level.id = wanted.id AND level.position <> slot.position""").param("order", order.toArray(String[]::new)).update();
    }

    private List<String> ids(String condition, Object... parameters) {
        return sql.sql("SELECT id FROM level WHERE " + condition + " ORDER BY position")
                .params(parameters)
                .query((row, number) -> row.getString(1))
                .list();
    }

    private static void refuseUnlessSameLevels(List<String> present, List<String> wanted) {
        List<Fault> faults = new ArrayList<>();
        Set<String> unplaced = new LinkedHashSet<>(present);
        for (int i = 0; i < wanted.size() && faults.size() < MOST_FAULTS; i++) {
            String id = wanted.get(i);
            if (!unplaced.remove(id)) {
                String why = present.contains(id) ? " stands twice." : " is not a published level of this game.";
                faults.add(new Fault("levels[" + i + "]", SpellingHints.quote(id) + why));
            }
        }
        if (!unplaced.isEmpty()) {
            faults.add(new Fault("levels", "Leaves out " + String.join(", ", unplaced) + "."));
        }
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }
}
