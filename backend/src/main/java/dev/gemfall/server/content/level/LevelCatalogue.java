package dev.gemfall.server.content.level;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.economy.shop.TierRequirement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Finds the levels that players see, and the revisions that their games have pinned. */
@Service
public class LevelCatalogue implements TierRequirement {
    private final RevisionRepository revisions;
    private final JdbcClient sql;
    private final JsonMapper json;
    private final Cache<Long, LevelRevision> read =
            Caffeine.newBuilder().maximumSize(1000).build();
    private final Cache<Long, LevelOutline> outlines =
            Caffeine.newBuilder().maximumSize(100_000).build();

    private volatile @Nullable Stamped latest;

    LevelCatalogue(RevisionRepository revisions, JdbcClient sql, JsonMapper json) {
        this.revisions = revisions;
        this.sql = sql;
        this.json = json;
    }

    private record Stamped(UUID stamp, LevelList list) {}

    private record Row(
            String id,
            String mode,
            int position,
            int number,
            long revisionId,
            @Nullable Long experiment,
            @Nullable Long revisionB) {
        Stream<Long> revisions() {
            return revisionB == null ? Stream.of(revisionId) : Stream.of(revisionId, revisionB);
        }

        ListedLevel listed(Function<Long, LevelOutline> outlines) {
            RunningExperiment running = experiment == null || revisionB == null
                    ? null
                    : new RunningExperiment(experiment, revisionB, outlines.apply(revisionB));
            return new ListedLevel(id, mode, position, number, revisionId, outlines.apply(revisionId), running);
        }
    }

    /** As the database has it now, for the price of one small query unless a level has changed. */
    public LevelList list() {
        return listAt(sql.sql("SELECT stamp FROM level_list").query(UUID.class).single());
    }

    /** For a caller that has just read the list's stamp with a query of its own. */
    LevelList listAt(UUID stamp) {
        Stamped known = latest;
        if (known == null || !known.stamp().equals(stamp)) {
            known = new Stamped(stamp, readList());
            latest = known;
        }
        return known.list();
    }

    @Override
    public int fewestTiers() {
        return list().fewestTiers();
    }

    public LevelRevision revision(long id) {
        return findRevision(id).orElseThrow();
    }

    Optional<LevelRevision> findRevision(long id) {
        return Optional.ofNullable(read.getIfPresent(id))
                .or(() -> revisions.findById(id).map(this::read));
    }

    /** That of the level's latest revision which plays like a document, and otherwise a new one. */
    int editionFor(String levelId, Map<String, Object> document) {
        Mode mode = Mode.of(document);
        Object play = mode.howItPlays(Levels.readStored(document));
        int last = 0;
        for (RevisionEntity stored : revisions.findByLevelIdOrderByIdDesc(levelId)) {
            LevelRevision earlier = stored.read(json);
            if (earlier.level().mode().equals(mode.word()) && play.equals(mode.howItPlays(earlier.level()))) {
                return earlier.edition();
            }
            last = Math.max(last, earlier.edition());
        }
        return last + 1;
    }

    LevelRevision read(RevisionEntity revision) {
        return read.get(revision.id(), id -> revision.read(json));
    }

    /** The first reading parses every level, which no player should wait for. */
    @EventListener(ApplicationStartedEvent.class)
    void readAtStart() {
        list();
    }

    private LevelList readList() {
        List<Row> rows = sql.sql("""
                SELECT level.id, mode, position, row_number() OVER (PARTITION BY mode ORDER BY position) AS number, revision_id,
                    experiment.id AS experiment, revision_b
                FROM level LEFT JOIN experiment ON level_id = level.id AND kept IS NULL
                WHERE status = 'PUBLISHED' ORDER BY position""").query(Row.class).list();
        Map<Long, LevelOutline> byRevision =
                outlines.getAll(rows.stream().flatMap(Row::revisions).toList(), this::readOutlines);
        return new LevelList(rows.stream()
                .map(row -> row.listed(revision -> Objects.requireNonNull(byRevision.get(revision))))
                .toList());
    }

    private Map<Long, LevelOutline> readOutlines(Set<? extends Long> revisionIds) {
        Map<Long, LevelOutline> found = new HashMap<>();
        sql.sql("SELECT id, document FROM level_revision WHERE id = ANY (?)")
                .param(revisionIds.toArray(Long[]::new))
                .query(row -> {
                    found.put(row.getLong("id"), LevelOutline.of(json.readValue(row.getString("document"), Map.class)));
                });
        return found;
    }
}
