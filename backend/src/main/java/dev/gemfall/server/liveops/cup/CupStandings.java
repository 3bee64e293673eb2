package dev.gemfall.server.liveops.cup;

import dev.gemfall.server.liveops.event.Round;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads who has which place in a group. A player whom an admin has banned or hidden has none. One who has left the ranks keeps
 * theirs without a name or a face, or they could hide a lead until the end. */
@Component
public record CupStandings(JdbcClient sql) {
    private static final String PLACES = """
            SELECT entry.*, CASE WHEN NOT EXISTS (SELECT FROM unranked WHERE player_id = id) THEN name END AS name,
                CASE WHEN NOT EXISTS (SELECT FROM unranked WHERE player_id = id) THEN face END AS face,
                row_number() OVER (PARTITION BY group_id ORDER BY points DESC, arrival) AS place
            FROM cup_entry entry JOIN player_summary
                ON id = player_id AND NOT banned AND NOT EXISTS (SELECT FROM hidden_player hidden WHERE hidden.player_id = id)
            """;

    public record Entrant(
            long round,
            UUID player,
            @Nullable String name,
            @Nullable Integer face,
            int place,
            int points,
            UUID lastGame,
            int lastGain) {}

    /** By the round's id, the groups that a player is in, each with its first place first. */
    public Map<Long, List<Entrant>> groupsOf(UUID player, List<Round> cups) {
        return sql
                .sql(
                        PLACES
                                + "WHERE group_id IN (SELECT group_id FROM cup_entry WHERE player_id = ? AND round_id = ANY (?)) ORDER BY place")
                .param(player)
                .param(cups.stream().map(Round::id).toArray(Long[]::new))
                .query(CupStandings::read)
                .list()
                .stream()
                .collect(Collectors.groupingBy(Entrant::round));
    }

    List<Entrant> in(long group) {
        return sql.sql(PLACES + "WHERE group_id = ? ORDER BY place")
                .param(group)
                .query(CupStandings::read)
                .list();
    }

    private static Entrant read(ResultSet row, int number) throws SQLException {
        return new Entrant(
                row.getLong("round_id"),
                row.getObject("player_id", UUID.class),
                row.getString("name"),
                row.getObject("face", Integer.class),
                row.getInt("place"),
                row.getInt("points"),
                row.getObject("last_game", UUID.class),
                row.getInt("last_gain"));
    }
}
