package dev.gemfall.server.game.store;

import dev.gemfall.rules.game.Input;
import dev.gemfall.server.core.process.MetricCounters;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneOffset;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The inputs that games have accepted, in the table {@code input_batch}. */
@Component
public class InputLog {
    private static final int PAGE = 2000;

    private final JdbcClient sql;
    private final JsonMapper json;
    private final ApplicationEventPublisher listeners;
    private final MetricCounters counters;

    InputLog(JdbcClient sql, JsonMapper json, ApplicationEventPublisher listeners, MetricCounters counters) {
        this.sql = sql;
        this.json = json;
        this.listeners = listeners;
        this.counters = counters;
    }

    /** Logs a batch, unless the game has moved on, changed or closed since it was read. */
    public boolean append(StoredGame game, StoredGame moved, UUID player, int seat, List<Input> inputs) {
        boolean logged = sql.sql("""
                        WITH moved AS (
                            UPDATE game SET sequence = :next, status = :status, open = :open, played_at = :now,
                                idle_inputs = :idle, clock_set_back = :setBack, ranked = :ranked, bonuses_placed = :placed, rules_version = :rules
                            WHERE id = :game AND sequence = :sequence AND changes = :changes AND open = :wasOpen RETURNING id)
                        INSERT INTO input_batch (game_id, sequence, player_id, seat, inputs)
                        SELECT id, :sequence, :player, :seat, CAST(:inputs AS json) FROM moved""")
                        .param("changes", game.changes())
                        .param("seat", seat)
                        .param("game", game.id())
                        .param("sequence", game.sequence())
                        .param("wasOpen", game.open())
                        .param("next", moved.sequence())
                        .param("idle", moved.idleInputs())
                        .param("placed", moved.bonusesPlaced())
                        .param("rules", moved.rulesVersion())
                        .param("status", moved.status().word())
                        .param("open", moved.open())
                        .param("setBack", moved.clockSetBack())
                        .param("ranked", moved.ranked())
                        .param("now", moved.playedAt().atOffset(ZoneOffset.UTC))
                        .param("player", player)
                        .param("inputs", written(inputs))
                        .update()
                == 1;
        if (logged) {
            announce(game, inputs.size());
        }
        return logged;
    }

    /** After so many inputs of a game have been logged. */
    public void announce(StoredGame game, int inputs) {
        counters.add("inputs", inputs);
        if (game.shared()) {
            listeners.publishEvent(new GameChanged(game.id()));
        }
    }

    /** The inputs with sequences from {@code from} up to, and not including, {@code to}. */
    public List<Object> inputs(UUID game, int from, int to) {
        return turns(game, from, to).stream()
                .flatMap(turn -> turn.inputs().stream())
                .toList();
    }

    /** A game's first inputs, read a page at a time while they are gone through, so that a long game takes no more memory than a short. */
    public Collection<Object> first(UUID game, int count) {
        return new AbstractCollection<>() {
            @Override
            public int size() {
                return count;
            }

            @Override
            public Iterator<Object> iterator() {
                return pages(game, 0, count).flatMap(List::stream).iterator();
            }
        };
    }

    /** Each page is read when the stream comes to it. */
    Stream<List<Object>> pages(UUID game, int from, int to) {
        return IntStream.iterate(from, start -> start < to, start -> start + PAGE)
                .mapToObj(start -> inputs(game, start, Math.min(to, start + PAGE)));
    }

    /** The inputs between two sequences, by who made them. */
    public List<LoggedBatch> turns(UUID game, int from, int to) {
        if (from >= to) {
            return List.of();
        }
        return sql.sql("""
                SELECT sequence, seat, inputs FROM input_batch WHERE game_id = :game AND sequence < :to AND sequence >=
                    (SELECT max(sequence) FROM input_batch WHERE game_id = :game AND sequence <= :from)
                ORDER BY sequence""")
                .param("game", game)
                .param("from", from)
                .param("to", to)
                .query((row, number) ->
                        new LoggedBatch(row.getInt("sequence"), row.getInt("seat"), read(row)).between(from, to))
                .list();
    }

    /** What one player made of the inputs of a co-op game, whose batches have one each. */
    public List<Object> inputsOf(UUID player, UUID game, int from, int to, int limit) {
        return sql.sql("""
                SELECT inputs FROM input_batch WHERE game_id = ? AND player_id = ? AND sequence >= ? AND sequence < ?
                ORDER BY sequence LIMIT ?""")
                .params(game, player, from, to, limit)
                .query((row, number) -> read(row).get(0))
                .list();
    }

    /** A batch as it is stored. */
    public String written(List<Input> inputs) {
        return json.writeValueAsString(inputs.stream().map(Input::toTree).toList());
    }

    private List<Object> read(ResultSet row) throws SQLException {
        return json.readerForListOf(Object.class).readValue(row.getString("inputs"));
    }

    /** Who made the input at a sequence. */
    public record Mover(int sequence, UUID player) {}

    /** For each input of a game without a clock but its starting bonuses and its waits, which are no moves. */
    public List<Mover> movers(UUID game) {
        return sql.sql("""
                SELECT sequence + place - 1 AS sequence, player_id AS player
                FROM input_batch, json_array_elements(inputs) WITH ORDINALITY AS logged (input, place)
                WHERE game_id = ? AND input ->> 'type' NOT IN ('wait', 'bonus')""").param(game).query(Mover.class).list();
    }
}
