package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class OrderMigrationTest {
    @Test
    void anOrderFromBeforeTheUpgradeGetsItsStepsBackAndAStartedLevelCountsAsBegun(TestServer server) {
        ScratchDatabase database = ScratchDatabase.beside(server);
        database.flyway().target("7").load().migrate();
        // The last of two levels has been moved to the front, where somebody has started it.
        database.sql().sql("""
                WITH revisions AS (
                    INSERT INTO level_revision (level_id, document, created_at) VALUES ('last', '{}', now()), ('first', '{}', now()) RETURNING *)
                INSERT INTO level (id, mode, position, revision_id) SELECT level_id, 'match', id, id FROM revisions;
                INSERT INTO former_step VALUES ('', 'first', now()), ('first', 'last', now()), ('last', 'end of match', now());
                INSERT INTO player (id, name, admin, created_at) VALUES (gen_random_uuid(), 'Guest 1', false, now());
                INSERT INTO game (id, creator_id, kind, mode, revision_id, seed, rules_version, sequence, status, open, started_at, played_at)
                SELECT id, id, 'listed', 'match', 1, 1, 1, 0, 'playing', true, now(), now() FROM player;
                INSERT INTO participant (game_id, player_id, game_started_at) SELECT id, id, now() FROM player""").update();

        database.flyway().load().migrate();

        assertThat(database.sql()
                        .sql("SELECT follower || ' opens ' || opened FROM former_step WHERE opener = 'start of match'")
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder("last opens first", "first opens first");
        assertThat(database.sql()
                        .sql("SELECT level_id FROM begun_level")
                        .query(String.class)
                        .list())
                .containsExactly("last");
    }
}
