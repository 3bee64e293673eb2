package dev.gemfall.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Release 0.1.0 had one leaderboard for all revisions of a level. Migration 13 gives each way of playing its own. */
@ExtendWith(TestServer.Extension.class)
class EditionsMigrationTest {
    private final ScratchDatabase database;
    private final JdbcClient sql;

    EditionsMigrationTest(TestServer server) {
        database = ScratchDatabase.beside(server);
        sql = database.sql();
    }

    @Test
    void storedScoresStayTogetherOnlyIfTheirRevisionsPlayAlike() {
        database.flyway().target("12").load().migrate();
        scoreOn("pond", 100, "{name: 'Pond', moves: 9, tiles: ['. . .', '. box .', '. . .']}");
        scoreOn("pond", 9000, "{name: 'Pond', moves: 9, tiles: ['. . .', '. box .', '. . .'], gems: '0-2'}");
        scoreOn("pond", 101, "{name: 'La\\u0000ke', moves: 9, tiles: ['. . .', '. box .', '. . .'], stars: [1, 2]}");
        scoreOn("pond", 102, "{tiles: ['. .   .', '. box .', '. .   .'], gems: '0-5', moves: 9, winSound: 'gong'}");
        scoreOn("pond", 9001, "{name: 'Lake', moves: 9, tiles: ['. . .', '. box .', '. . .'], gems: '0-2'}");
        scoreOn("pond", 500, "{name: 'Pond', moves: 20, tiles: ['. . .', '. box .', '. . .']}");
        scoreOn("splash", 50, "{mode: 'pool', name: 'Splash', maxObjectLevel: 2}");
        scoreOn("splash", 51, "{mode: 'pool', name: 'Dive', maxObjectLevel: 2, maxProducedObjectLevel: 2}");
        scoreOn("splash", 70, "{mode: 'pool', name: 'Dive', maxObjectLevel: 2, maxProducedObjectLevel: 1}");

        database.flyway().target("13").load().migrate();

        List<String> boards = List.of(
                "level:pond {100,101,102}",
                "level:pond:2 {9000,9001}",
                "level:pond:3 {500}",
                "level:splash {50,51}",
                "level:splash:2 {70}");
        assertThat(scoresIn("ranking")).containsExactlyInAnyOrderElementsOf(boards);
        assertThat(scoresIn("score")).containsExactlyInAnyOrderElementsOf(boards);
        assertThat(scoresIn("(SELECT board, bucket AS score FROM score_count WHERE shift = 0 AND players > 0) counted"))
                .containsExactlyInAnyOrderElementsOf(boards);
        assertThat(sql.sql("SELECT edition FROM level_revision ORDER BY id")
                        .query(Integer.class)
                        .list())
                .containsExactly(1, 2, 1, 1, 2, 3, 1, 1, 2);
    }

    /** Publishes a revision, and has a new player win on it. */
    private void scoreOn(String level, int score, String document) {
        sql.sql("""
                WITH revision AS (
                    INSERT INTO level_revision (level_id, document, created_at) VALUES (:level, :document, now())
                    RETURNING id),
                listed AS (
                    INSERT INTO level (id, mode, position, revision_id) SELECT :level, 'match', id, id FROM revision
                    ON CONFLICT (id) DO UPDATE SET revision_id = excluded.revision_id),
                winner AS (INSERT INTO player (id, name, admin, created_at) VALUES (:id, 'Guest', false, now())),
                won AS (
                    INSERT INTO game (id, creator_id, kind, mode, revision_id, seed, rules_version, sequence, status,
                                      open, started_at, played_at)
                    SELECT :id, :id, 'listed', 'match', id, 1, 1, 0, 'won', false, now(), now() FROM revision)
                INSERT INTO ranking (player_id, board, score, game_id, listed)
                VALUES (:id, 'level:' || :level, :score, :id, true)""")
                .param("id", UUID.randomUUID())
                .param("level", level)
                .param("score", score)
                .param("document", Client.json(document).toString())
                .update();
    }

    private List<String> scoresIn(String table) {
        return sql.sql("SELECT board || ' ' || CAST(array_agg(score ORDER BY score) AS text) FROM " + table
                        + " GROUP BY board")
                .query(String.class)
                .list();
    }
}
