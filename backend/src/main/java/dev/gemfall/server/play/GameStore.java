package dev.gemfall.server.play;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Games and their input log, in plain SQL: this is the hot path, and a write is one compare-and-set. */
@Component
class GameStore {
    private static final String COLUMNS =
            "id, upper(kind) AS kind, revision_id, kit, seed, rules_version, sequence, open, started_at, life_staked, ranked_day";

    private final JdbcClient sql;
    private final JsonMapper json;
    private final Clock clock;

    GameStore(JdbcClient sql, JsonMapper json, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.clock = clock;
    }

    /** Another player's game is not found, so its id tells nothing. */
    StoredGame find(UUID id, UUID player) {
        return sql.sql("SELECT " + COLUMNS
                        + " FROM game JOIN participant ON game_id = id WHERE id = ? AND player_id = ?")
                .params(id, player)
                .query(StoredGame.class)
                .optional()
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_GAME, "You have no game with this id."));
    }

    StoredGame findOfAnybody(UUID id) {
        return sql.sql("SELECT " + COLUMNS + " FROM game WHERE id = ?")
                .param(id)
                .query(StoredGame.class)
                .optional()
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_GAME, "There is no game with this id."));
    }

    List<OpenGame> openTo(UUID player) {
        return sql.sql("""
                        SELECT game.id, kind, level_id AS level, mode, status, ranked_day IS NOT NULL AS unaided
                        FROM game JOIN level_revision ON level_revision.id = revision_id
                        WHERE creator_id = ? AND open ORDER BY mode""").param(player).query(OpenGame.class).list();
    }

    void create(StoredGame game, UUID player, String mode, Status status) {
        sql.sql("""
                INSERT INTO game (id, creator_id, kind, mode, revision_id, kit, seed, rules_version, sequence,
                                  status, open, started_at, played_at, life_staked, ranked_day)
                VALUES (:id, :player, lower(:kind), :mode, :revision, :kit, :seed, :rules, 0,
                        :status, :open, :now, :now, :staked, :day)""")
                .param("id", game.id())
                .param("player", player)
                .param("kind", game.kind().name())
                .param("mode", mode)
                .param("staked", game.lifeStaked())
                .param("day", game.rankedDay())
                .param("revision", game.revisionId())
                .param("kit", game.kit())
                .param("seed", game.seed())
                .param("rules", game.rulesVersion())
                .param("status", status.word())
                .param("open", game.open())
                .param("now", game.startedAt().atOffset(ZoneOffset.UTC))
                .update();
        sql.sql("INSERT INTO participant (game_id, player_id) VALUES (?, ?)")
                .params(game.id(), player)
                .update();
    }

    /** Gives the game as it was closed; empty if it was not open. */
    Optional<StoredGame> abandon(UUID game) {
        return sql.sql("UPDATE game SET open = false WHERE id = ? AND open RETURNING " + COLUMNS)
                .param(game)
                .query(StoredGame.class)
                .optional();
    }

    /** Logs a batch, unless the game has moved on or closed since it was read. */
    boolean append(StoredGame game, UUID player, List<Input> inputs, Status status) {
        return sql.sql("""
                        WITH moved AS (
                            UPDATE game SET sequence = :next, status = :status, open = :open, played_at = :now
                            WHERE id = :game AND sequence = :sequence AND open RETURNING id)
                        INSERT INTO input_batch (game_id, sequence, player_id, inputs)
                        SELECT id, :sequence, :player, CAST(:inputs AS json) FROM moved""")
                        .param("game", game.id())
                        .param("sequence", game.sequence())
                        .param("next", game.sequence() + inputs.size())
                        .param("status", status.word())
                        .param("open", !status.isFinal())
                        .param("now", OffsetDateTime.now(clock))
                        .param("player", player)
                        .param(
                                "inputs",
                                json.writeValueAsString(
                                        inputs.stream().map(Input::toTree).toList()))
                        .update()
                == 1;
    }

    /** The inputs with sequences from {@code from} up to, and not including, {@code to}. */
    List<Object> inputs(UUID game, int from, int to) {
        List<Object> inputs = new ArrayList<>();
        if (from >= to) {
            return inputs;
        }
        sql.sql("""
                        SELECT sequence, inputs FROM input_batch WHERE game_id = :game AND sequence < :to AND sequence >=
                            (SELECT max(sequence) FROM input_batch WHERE game_id = :game AND sequence <= :from)
                        ORDER BY sequence""").param("game", game).param("from", from).param("to", to).query(row -> {
            int first = row.getInt("sequence");
            List<Object> batch = json.readerForListOf(Object.class).readValue(row.getString("inputs"));
            inputs.addAll(batch.subList(Math.max(0, from - first), Math.min(batch.size(), to - first)));
        });
        return inputs;
    }
}
