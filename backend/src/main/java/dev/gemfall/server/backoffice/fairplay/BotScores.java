package dev.gemfall.server.backoffice.fairplay;

import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.rating.LevelRater;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the strongest bot's best score on each revision that people have scores on. */
@Component
record BotScores(JdbcClient sql, LevelCatalogue levels, LevelRater rater) {
    private static final int GAMES = 100;

    /** So that a request takes a few seconds at most. */
    private static final int REVISIONS_AT_ONCE = 3;

    /** Has the bot play a few of the revisions that lack its score, and tells how many still do. */
    int catchUp() {
        List<Long> lacking = sql.sql("""
                SELECT id FROM level_revision WHERE EXISTS (SELECT FROM score WHERE revision_id = id)
                    AND NOT EXISTS (SELECT FROM bot_score WHERE revision_id = id)
                ORDER BY id""").query((row, number) -> row.getLong(1)).list();
        lacking.stream().limit(REVISIONS_AT_ONCE).forEach(this::play);
        return Math.max(0, lacking.size() - REVISIONS_AT_ONCE);
    }

    private void play(long revision) {
        sql.sql("INSERT INTO bot_score VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(revision, rater.bestBotScore(levels.revision(revision).level(), GAMES))
                .update();
    }
}
