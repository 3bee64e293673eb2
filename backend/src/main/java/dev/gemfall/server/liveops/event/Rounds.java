package dev.gemfall.server.liveops.event;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.server.core.setting.SettingReplaced;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.time.SqlTimes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/**
 * Finds the rounds that are running. A round is known by its event and its end, which follow from the clock, and is
 * stored when it is first needed. When an admin edits an event, its running round is changed to match.
 */
@Service
public class Rounds {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final Settings settings;
    private final Clock clock;
    private final Cache<String, LiveEvent> parsed =
            Caffeine.newBuilder().maximumSize(1000).build();

    Rounds(JdbcClient sql, JsonMapper json, Settings settings, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.settings = settings;
        this.clock = clock;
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

    /** Reads a row that has the columns of {@code event_round}. */
    public Round read(ResultSet row) throws SQLException {
        return new Round(
                row.getLong("id"),
                parsed.get(row.getString("document"), text -> LiveEvent.read(json.readValue(text, Object.class))),
                SqlTimes.read(row, "ends_at"),
                List.of((Integer[]) row.getArray("milestone_keys").getArray()));
    }

    /** Progress and points stay. A round that the events no longer have ends now, and pays what was earned in it. */
    @EventListener
    void follow(SettingReplaced change) {
        if (!change.setting().equals(EventSettings.EVENTS)) {
            return;
        }
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        Map<String, Round> wanted = new HashMap<>();
        imagine(EventSettings.EVENTS.reader().apply(change.after()), now)
                .forEach(round -> wanted.put(round.event().id(), round));
        for (Round stored : findStored(imagine(EventSettings.EVENTS.reader().apply(change.before()), now))) {
            Round next = wanted.get(stored.event().id());
            if (next != null
                    && next.event().terms().kind().equals(stored.event().terms().kind())) {
                update(stored, next);
                wanted.remove(stored.event().id());
            } else {
                update(stored, Round.imagined(stored.event(), now));
            }
        }
        wanted.values().stream().filter(Round::isQuest).forEach(round -> resume(round, now));
    }

    /** A quest that had ended, and whose window now reaches over that end, goes on where it was. */
    private void resume(Round wanted, Instant now) {
        Instant start = wanted.event().window().roundAt(now).orElseThrow().from();
        sql.sql("SELECT * FROM event_round WHERE event_id = ? AND ends_at > ? ORDER BY id DESC LIMIT 1")
                .params(wanted.event().id(), start.atOffset(ZoneOffset.UTC))
                .query((row, number) -> read(row))
                .optional()
                .filter(Round::isQuest)
                .ifPresent(ended -> update(ended, wanted));
    }

    private static List<Round> imagine(List<LiveEvent> events, Instant moment) {
        return events.stream()
                .flatMap(event ->
                        event.window().roundAt(moment).stream().map(span -> Round.imagined(event, span.until())))
                .toList();
    }

    private static Key keyOf(Round round) {
        return new Key(round.event().id(), round.until());
    }

    private List<Round> findStored(List<Round> wanted) {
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

    private void update(Round stored, Round wanted) {
        List<Integer> keys =
                MilestoneKeys.after(MilestoneKeys.of(stored.event()), stored.milestoneKeys(), wanted.milestoneKeys());
        sql.sql("UPDATE event_round SET ends_at = ?, document = ?, milestone_keys = ? WHERE id = ?")
                .param(SqlTimes.of(wanted.until()))
                .param(json.writeValueAsString(wanted.event().document()))
                .param(keys.toArray(Integer[]::new))
                .param(stored.id())
                .update();
    }
}
