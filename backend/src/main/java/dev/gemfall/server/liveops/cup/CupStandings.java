package dev.gemfall.server.liveops.cup;

import dev.gemfall.server.liveops.event.Round;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads who has which place in a group. A player who is banned, hidden or out of the ranks has none. */
@Component
public record CupStandings(JdbcClient sql) {
    private static final String PLACES = """
            SELECT entry.*, name, row_number() OVER (PARTITION BY group_id ORDER BY points DESC, arrival) AS place
            FROM cup_entry entry JOIN listed_player ON id = player_id
            """;

    public record Entrant(long round, UUID player, String name, int place, int points, UUID lastGame, int lastGain) {}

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
                row.getInt("place"),
                row.getInt("points"),
                row.getObject("last_game", UUID.class),
                row.getInt("last_gain"));
    }
}
