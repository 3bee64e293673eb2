package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.economy.shop.PlayerLevels;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Says which levels a player has unlocked. A win unlocks the level that follows it, and a level that a player has begun
 * stays unlocked. {@link LevelOrderHistory} adds what their wins unlocked in earlier orders.
 */
@Component
public class LevelUnlocks implements PlayerLevels {
    private static final String FURTHEST = """
            SELECT CASE WHEN known.order_stamp = level_list.order_stamp THEN furthest ELSE furthest_played(player_id, known.mode) END
            FROM mode_progress known, level_list WHERE player_id = :player AND known.mode = :mode""";

    private final JdbcClient sql;
    private final LevelCatalogue catalogue;
    private final LevelOrderHistory history;

    LevelUnlocks(JdbcClient sql, LevelCatalogue catalogue, LevelOrderHistory history) {
        this.sql = sql;
        this.catalogue = catalogue;
        this.history = history;
    }

    /** For the id of a level, or {@link LevelList#endOf} a mode. */
    public boolean isUnlocked(UUID player, String level) {
        return !among(player, catalogue.list(), List.of(level)).isEmpty();
    }

    /** Those of these levels that are unlocked. */
    public Set<String> among(UUID player, LevelList list, List<String> levels) {
        String[] openers = levels.stream()
                .map(level -> Objects.requireNonNullElse(list.openerOf(level), ""))
                .toArray(String[]::new);
        Set<String> unlocked = new HashSet<>(sql.sql("""
                        SELECT level_id FROM begun_level WHERE player_id = :player AND level_id = ANY (:levels)
                        UNION SELECT level_id FROM progress WHERE player_id = :player AND level_id = ANY (:levels)
                        UNION SELECT opened FROM unnest(:openers, :levels) AS step (opener, opened)
                              WHERE opener LIKE 'start of %'
                                 OR opener IN (SELECT level_id FROM progress WHERE player_id = :player AND level_id = ANY (:openers))""")
                .param("player", player)
                .param("levels", levels.toArray(String[]::new))
                .param("openers", openers)
                .query((row, number) -> row.getString(1))
                .list());
        unlocked.addAll(history.unlockedEarlier(player, list, levels));
        return unlocked;
    }

    /**
     * The position of the last listed level of a mode that the player has come to; less than any if there is none.
     * Only between a change of the order and the player's next win or new level does this read all that they have played.
     */
    public int furthestPlayed(UUID player, String mode) {
        return sql.sql(FURTHEST)
                .param("player", player)
                .param("mode", mode)
                .query(Integer.class)
                .optional()
                .orElse(-1);
    }

    @Override
    public int levelOf(UUID player) {
        String mode = Mode.MATCH.word();
        record Furthest(UUID stamp, int position, boolean won) {}
        return sql.sql("""
                SELECT stamp, position, EXISTS (SELECT FROM progress WHERE player_id = :player AND level_id = level.id) AS won
                FROM level, level_list WHERE position = (""" + FURTHEST + ")")
                .param("player", player)
                .param("mode", mode)
                .query((row, number) -> new Furthest(row.getObject(1, UUID.class), row.getInt(2), row.getBoolean(3)))
                .optional()
                .map(last -> Math.max(
                        1, catalogue.listAt(last.stamp()).numberAt(last.position(), mode) + (last.won() ? 1 : 0)))
                .orElse(1);
    }

    @Override
    public Map<String, Integer> lessonLevels() {
        return catalogue.list().lastTeachersOf(Mode.MATCH.word()).entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, lesson -> lesson.getValue().number()));
    }

    /** Keeps an unlocked level so for good, since the caller starts a game of it. Tells whether that is the player's first. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean begin(UUID player, String level) {
        return sql.sql("INSERT INTO begun_level (player_id, level_id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                        .params(player, level)
                        .update()
                == 1;
    }
}
