package dev.gemfall.server.testing;

/** Fills the board's list up to 5,000 levels, named after their numbers, until it is closed. */
public record LongLevelList(TestServer server) implements AutoCloseable {
    public static final int SIZE = 5000;

    public LongLevelList {
        server.sql().sql("""
                WITH added AS (
                    INSERT INTO level_revision (level_id, document, created_at)
                    SELECT 'test-long-' || n, '{"name": "Mile ' || n || '", "gems": "0-4", "moves": 20, "collect": "0:20"}', now()
                    FROM generate_series((SELECT count(*) + 1 FROM level WHERE mode = 'match' AND status = 'PUBLISHED'), ?) n
                    RETURNING id, level_id)
                INSERT INTO level (id, mode, position, revision_id)
                SELECT level_id, 'match', (SELECT max(position) FROM level) + row_number() OVER (ORDER BY id), id FROM added""").param(SIZE).update();
    }

    /** Of the level that had this number at first. */
    public String id(int number) {
        return "test-long-" + number;
    }

    @Override
    public void close() {
        server.sql().sql("""
                WITH gone AS (DELETE FROM level WHERE starts_with(id, 'test-long-') RETURNING id)
                DELETE FROM level_revision WHERE level_id IN (SELECT id FROM gone)""").update();
    }
}
