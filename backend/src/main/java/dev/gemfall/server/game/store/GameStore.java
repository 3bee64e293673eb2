package dev.gemfall.server.game.store;

import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Games' rows. {@link InputLog} moves them on. */
@Component
public class GameStore {
    private static final String COLUMNS = """
            id, upper(kind) AS kind, mode, revision_id, kit, seed, rules_version, sequence, bonuses_placed, idle_inputs,
            upper(status) AS status, open, given_up, started_at, played_at, clock_set_back, shared, changes, ranked, ranked_day""";

    private final JdbcClient sql;
    private final ApplicationEventPublisher listeners;
    private final Clock clock;

    GameStore(JdbcClient sql, ApplicationEventPublisher listeners, Clock clock) {
        this.sql = sql;
        this.listeners = listeners;
        this.clock = clock;
    }

    /** Another player's game is not found, so its id tells nothing. */
    public StoredGame find(UUID id, UUID player) {
        return lookFor(id, player)
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_GAME, "You have no game with this id."));
    }

    public Optional<StoredGame> lookFor(UUID id, UUID player) {
        return sql.sql("SELECT " + COLUMNS
                        + " FROM game JOIN participant ON game_id = id WHERE id = ? AND player_id = ?")
                .params(id, player)
                .query(StoredGame.class)
                .optional();
    }

    public StoredGame findOfAnybody(UUID id) {
        return sql.sql("SELECT " + COLUMNS + " FROM game WHERE id = ?")
                .param(id)
                .query(StoredGame.class)
                .optional()
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_GAME, "There is no game with this id."));
    }

    /** A number for each game that still exists, which grows with whatever happens to it. */
    public Map<UUID, Integer> versions(Collection<UUID> games) {
        Map<UUID, Integer> versions = new HashMap<>();
        sql.sql("SELECT id, sequence + changes AS version FROM game WHERE id = ANY (?)")
                .param(games.toArray(UUID[]::new))
                .query(row -> {
                    versions.put(row.getObject("id", UUID.class), row.getInt("version"));
                });
        return versions;
    }

    public void create(StoredGame game, UUID player) {
        sql.sql("""
                INSERT INTO game (id, creator_id, kind, mode, revision_id, kit, seed, rules_version, sequence,
                                  status, open, started_at, played_at, ranked, ranked_day)
                VALUES (:id, :player, lower(:kind), :mode, :revision, :kit, :seed, :rules, 0,
                        :status, :open, :now, :now, :ranked, :day)""")
                .param("id", game.id())
                .param("player", game.isCoOp() ? null : player)
                .param("kind", game.kind().name())
                .param("mode", game.mode())
                .param("ranked", game.ranked())
                .param("day", game.rankedDay())
                .param("revision", game.revisionId())
                .param("kit", game.kit())
                .param("seed", game.seed())
                .param("rules", game.rulesVersion())
                .param("status", game.status().word())
                .param("open", game.open())
                .param("now", game.startedAt().atOffset(ZoneOffset.UTC))
                .update();
        listeners.publishEvent(new GameOpened(game));
    }

    /** Starts a game that has no move again, ranked if the wanted one is. */
    public StoredGame restart(StoredGame game, StoredGame wanted) {
        StoredGame restarted = sql.sql("""
                UPDATE game SET open = true, given_up = false, started_at = :now, played_at = :now, clock_set_back = false,
                    ranked = :ranked, rules_version = :rules, changes = changes + 1
                WHERE id = :game RETURNING\s""" + COLUMNS)
                .param("game", game.id())
                .param("ranked", wanted.ranked())
                .param("rules", wanted.rulesVersion())
                .param("now", OffsetDateTime.now(clock))
                .query(StoredGame.class)
                .single();
        if (!game.open()) {
            listeners.publishEvent(new GameOpened(restarted));
        }
        return restarted;
    }

    /** Records the end that a game's logged inputs have led to. False if the game has changed since it was read. */
    public boolean end(StoredGame game, Status status) {
        boolean ended = sql.sql("""
                UPDATE game SET status = ?, open = open AND NOT ?, changes = changes + 1
                WHERE id = ? AND sequence = ? AND changes = ? AND open = ?""")
                        .params(
                                status.word(),
                                status.isFinal(),
                                game.id(),
                                game.sequence(),
                                game.changes(),
                                game.open())
                        .update()
                == 1;
        if (ended && game.shared()) {
            listeners.publishEvent(new GameChanged(game.id()));
        }
        return ended;
    }

    /** From now on a game that is no longer open takes no inputs. */
    public void giveUp(UUID game) {
        sql.sql(
                        "UPDATE game SET given_up = true, changes = changes + 1 WHERE id = ? AND NOT given_up AND status IN ('playing', 'lost')")
                .param(game)
                .update();
    }

    /** Keeps inputs and other changes out until the transaction ends. In order, so that two cannot deadlock. */
    public void hold(Collection<UUID> games) {
        sql.sql("SELECT FROM game WHERE id = ANY (?) ORDER BY id FOR NO KEY UPDATE")
                .param(games.toArray(UUID[]::new))
                .query()
                .listOfRows();
    }

    /** After its players or links have changed. A batch that was judged before then is judged again. */
    public void changed(UUID game) {
        sql.sql(
                        "UPDATE game SET changes = changes + 1, shared = EXISTS (SELECT FROM link WHERE game_id = id) WHERE id = ?")
                .param(game)
                .update();
        listeners.publishEvent(new GameChanged(game));
    }

    /** Gives the game as it was closed; empty if it was not open. */
    public Optional<StoredGame> abandon(UUID game) {
        Optional<StoredGame> closed = sql.sql("UPDATE game SET open = false WHERE id = ? AND open RETURNING " + COLUMNS)
                .param(game)
                .query(StoredGame.class)
                .optional();
        closed.ifPresent(stored -> listeners.publishEvent(new GameAbandoned(stored)));
        return closed;
    }
}
