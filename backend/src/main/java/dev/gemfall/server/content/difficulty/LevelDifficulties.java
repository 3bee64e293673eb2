package dev.gemfall.server.content.difficulty;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.rating.BotWork;
import dev.gemfall.server.content.rating.RatingQueue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Has the greedy bot play each revision of the board's levels once, and keeps how hard it was. */
@Service
public class LevelDifficulties {
    private static final int GAMES = 200;

    private final JdbcClient sql;
    private final LevelCatalogue levels;
    private final RatingQueue queue;
    private final Cache<Long, Difficulty> known =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private volatile @Nullable LevelList allRated;

    LevelDifficulties(JdbcClient sql, LevelCatalogue levels, RatingQueue queue) {
        this.sql = sql;
        this.levels = levels;
        this.queue = queue;
    }

    /** Normal for a revision that has not been rated, such as one of the pool. */
    public Difficulty of(long revision) {
        Difficulty difficulty = known.getIfPresent(revision);
        if (difficulty != null) {
            return difficulty;
        }
        Optional<Difficulty> stored = sql.sql("SELECT win_rate FROM level_difficulty WHERE revision_id = ?")
                .param(revision)
                .query(Double.class)
                .optional()
                .map(Difficulty::of);
        stored.ifPresent(found -> known.put(revision, found));
        return stored.orElse(Difficulty.NORMAL);
    }

    /** Rates the published levels that are new. It waits for the bots, so call it outside any transaction. */
    @SuppressWarnings("ReferenceEquality") // The catalogue gives the same list until a level changes.
    public void catchUp() {
        LevelList list = levels.list();
        if (list != allRated) {
            sql.sql("""
                    SELECT revision_id FROM level WHERE mode = ? AND status = 'PUBLISHED'
                        AND NOT EXISTS (SELECT FROM level_difficulty WHERE revision_id = level.revision_id) ORDER BY position""")
                    .param(Mode.MATCH.word())
                    .query((row, number) -> row.getLong(1))
                    .list()
                    .forEach(this::rate);
            allRated = list;
        }
    }

    /** The seeds are fixed, so two nodes that rate a revision at once agree. */
    public void rate(long revision) {
        DifficultyRater rater = new DifficultyRater(levels.revision(revision).level());
        double winRate = queue.await(
                BotWork.DIFFICULTY,
                workers ->
                        rater.playingOn(workers).play(BotStrength.GREEDY, GAMES).winRate());
        sql.sql("INSERT INTO level_difficulty VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(revision, winRate)
                .update();
    }
}
