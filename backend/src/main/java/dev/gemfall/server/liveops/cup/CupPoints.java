package dev.gemfall.server.liveops.cup;

import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.liveops.event.Cup;
import dev.gemfall.server.liveops.event.Round;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Adds a win's points in the running cups, and finds a group for a player's first. */
@Service
public class CupPoints {
    /** While a cup has fewer players, they all share one group, however far each has come. */
    private static final int FEWEST_TO_SPLIT = 10;

    private final JdbcClient sql;
    private final DatabaseLocks locks;

    CupPoints(JdbcClient sql, DatabaseLocks locks) {
        this.sql = sql;
        this.locks = locks;
    }

    /** The caller holds the player's lock. {@code level} is the one that they have come to. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void add(UUID player, int level, UUID game, List<Round> cups, int points) {
        // The lock waits for a settlement that has begun, and keeps one from beginning without these points.
        Set<Long> entered = sql.sql("""
                WITH own AS (
                    SELECT cup_group.id FROM cup_entry entry JOIN cup_group ON cup_group.id = group_id
                    WHERE player_id = :player AND entry.round_id = ANY (:rounds) AND NOT settled FOR KEY SHARE OF cup_group)
                UPDATE cup_entry SET points = points + :points, arrival = DEFAULT, last_game = :game, last_gain = :points
                WHERE player_id = :player AND round_id = ANY (:rounds) AND group_id IN (SELECT id FROM own) RETURNING round_id""")
                .param("player", player)
                .param("rounds", cups.stream().map(Round::id).toArray(Long[]::new))
                .param("points", points)
                .param("game", game)
                .query((row, number) -> row.getLong(1))
                .set();
        List<Round> unentered =
                cups.stream().filter(cup -> !entered.contains(cup.id())).toList();
        if (!unentered.isEmpty()) {
            locks.hold("cup groups");
        }
        for (Round cup : unentered) {
            sql.sql("""
                    INSERT INTO cup_entry (player_id, round_id, group_id, points, last_game, last_gain) VALUES (?, ?, ?, ?, ?, ?)
                    ON CONFLICT DO NOTHING""")
                    .params(player, cup.id(), takePlace(cup, level), points, game, points)
                    .update();
        }
    }

    /** In the nearest group with room that is about as far: within ten levels and a fifth of the lower level. */
    private long takePlace(Round cup, int level) {
        return sql.sql("""
                UPDATE cup_group SET joined = joined + 1 WHERE NOT settled AND id = (
                    SELECT id FROM cup_group WHERE round_id = :round AND NOT settled AND joined < :size
                        AND (abs(level - :level) <= 10 + least(level, :level) / 5
                            OR joined < :few AND NOT EXISTS (SELECT FROM cup_group other WHERE other.round_id = :round AND other.id <> cup_group.id))
                    ORDER BY abs(level - :level), id LIMIT 1)
                RETURNING id""")
                .param("round", cup.id())
                .param("size", Cup.GROUP_SIZE)
                .param("few", FEWEST_TO_SPLIT)
                .param("level", level)
                .query(Long.class)
                .optional()
                .orElseGet(
                        () -> sql.sql("INSERT INTO cup_group (round_id, level, joined) VALUES (?, ?, 1) RETURNING id")
                                .params(cup.id(), level)
                                .query(Long.class)
                                .single());
    }
}
