package dev.gemfall.server.liveops.event;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.time.SqlTimes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/**
 * Finds the rounds that are running. A round is known by its event and its end, which follow from the clock, and is
 * stored when it is first needed. {@link RoundEditor} changes it when an admin edits the event.
 */
@Service
public class Rounds {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final Settings settings;
    private final Cache<String, LiveEvent> parsed =
            Caffeine.newBuilder().maximumSize(1000).build();

    Rounds(JdbcClient sql, JsonMapper json, Settings settings) {
        this.sql = sql;
        this.json = json;
        this.settings = settings;
    }

    private record Key(String event, Instant until) {}

    /** In the order of the setting, and none of them stored. */
    public List<Round> imaginedAt(Instant moment) {
        return imagine(settings.get(EventSettings.EVENTS), moment);
    }

    /** In the order of the setting. */
    @Transactional
    public List<Round> running(Instant now) {
        List<Round> wanted = imaginedAt(now);
        List<Round> stored = findStored(wanted);
        if (stored.size() < wanted.size()) {
            wanted = imagine(settings.hold(EventSettings.EVENTS), now);
            Set<Key> present = findStored(wanted).stream().map(Rounds::keyOf).collect(Collectors.toSet());
            wanted.stream().filter(round -> !present.contains(keyOf(round))).forEach(this::insert);
            stored = findStored(wanted);
        }
        return stored;
    }

    /** Those that are open at the player's level, and those that they took part in before an admin raised it. */
    public List<Round> openTo(UUID player, int level, List<Round> running) {
        Predicate<Round> reached = round -> round.event().fromLevel() <= level;
        Set<Long> entered = running.stream().allMatch(reached)
                ? Set.of()
                : sql.sql(
                                "SELECT round_id FROM quest_progress WHERE player_id = :player UNION SELECT round_id FROM cup_entry WHERE player_id = :player")
                        .param("player", player)
                        .query((row, number) -> row.getLong(1))
                        .set();
        return running.stream()
                .filter(reached.or(round -> entered.contains(round.id())))
                .toList();
    }

    /** Reads a row that has the columns of {@code event_round}. */
    public Round read(ResultSet row) throws SQLException {
        return new Round(
                row.getLong("id"),
                parsed.get(row.getString("document"), text -> LiveEvent.read(json.readValue(text, Object.class))),
                SqlTimes.read(row, "ends_at"),
                List.of((Integer[]) row.getArray("milestone_keys").getArray()));
    }

    static List<Round> imagine(List<LiveEvent> events, Instant moment) {
        return events.stream()
                .flatMap(event ->
                        event.window().roundAt(moment).stream().map(span -> Round.imagined(event, span.until())))
                .toList();
    }

    private static Key keyOf(Round round) {
        return new Key(round.event().id(), round.until());
    }

    List<Round> findStored(List<Round> wanted) {
        if (wanted.isEmpty()) {
            return List.of();
        }
        Map<Key, Round> stored = new HashMap<>();
        sql.sql("SELECT * FROM event_round WHERE ends_at >= ? ORDER BY id")
                .param(SqlTimes.of(wanted.stream()
                        .map(Round::until)
                        .min(Comparator.naturalOrder())
                        .orElseThrow()))
                .query(row -> {
                    Round round = read(row);
                    stored.put(keyOf(round), round);
                });
        return wanted.stream()
                .map(Rounds::keyOf)
                .map(stored::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private void insert(Round round) {
        sql.sql("INSERT INTO event_round (event_id, ends_at, document, milestone_keys) VALUES (?, ?, ?, ?)")
                .param(round.event().id())
                .param(SqlTimes.of(round.until()))
                .param(json.writeValueAsString(round.event().document()))
                .param(round.milestoneKeys().toArray(Integer[]::new))
                .update();
    }
}
