package dev.gemfall.server.level;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Finds the levels that players see, and the revisions that their games have pinned. */
@Service
public class LevelCatalogue {
    private static final List<LevelStatus> LISTED = List.of(LevelStatus.PUBLISHED);

    private final LevelRepository levels;
    private final RevisionRepository revisions;
    private final JsonMapper json;
    private final Cache<Long, Revision> read =
            Caffeine.newBuilder().maximumSize(1000).build();

    LevelCatalogue(LevelRepository levels, RevisionRepository revisions, JsonMapper json) {
        this.levels = levels;
        this.revisions = revisions;
        this.json = json;
    }

    public ListedLevel find(String id) {
        return Optional.of(id)
                .filter(LevelIds::isAllowed)
                .flatMap(levels::findById)
                .filter(level -> level.status() == LevelStatus.PUBLISHED)
                .map(this::listed)
                .orElseThrow(() -> LevelRepository.noSuchLevel(id));
    }

    /** In the order of play. */
    public List<ListedLevel> after(int position, int limit) {
        return list(StoredLevel.MODES, position, Limit.of(limit));
    }

    /** In the order of play. */
    public List<ListedLevel> ofMode(String mode) {
        return list(List.of(mode), 0, Limit.unlimited());
    }

    public Revision revision(long id) {
        return findRevision(id).orElseThrow();
    }

    Optional<Revision> findRevision(long id) {
        return Optional.ofNullable(read.getIfPresent(id))
                .or(() -> revisions.findById(id).map(this::read));
    }

    Revision read(RevisionEntity revision) {
        return read.get(revision.id(), id -> revision.read(json));
    }

    private List<ListedLevel> list(List<String> modes, int after, Limit limit) {
        return levels.findAfter(modes, LISTED, after, limit).stream()
                .map(this::listed)
                .toList();
    }

    private ListedLevel listed(LevelEntity level) {
        return new ListedLevel(
                level.id(),
                level.mode(),
                level.position(),
                level.number(),
                read(Objects.requireNonNull(level.revision())));
    }
}
