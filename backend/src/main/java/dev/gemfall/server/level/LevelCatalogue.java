package dev.gemfall.server.level;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Finds and adds levels. */
@Service
public class LevelCatalogue {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,80}");

    private final LevelRepository levels;
    private final RevisionRepository revisions;
    private final JsonMapper json;
    private final Clock clock;
    private final Cache<Long, Revision> read =
            Caffeine.newBuilder().maximumSize(1000).build();

    LevelCatalogue(LevelRepository levels, RevisionRepository revisions, JsonMapper json, Clock clock) {
        this.levels = levels;
        this.revisions = revisions;
        this.json = json;
        this.clock = clock;
    }

    public ListedLevel find(String id) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .flatMap(levels::findById)
                .map(this::listed)
                .orElseThrow(
                        () -> new Problem(ErrorCode.NO_SUCH_LEVEL, "There is no level " + Spelling.quote(id) + "."));
    }

    /** In the order of play. */
    public List<ListedLevel> after(int position, int limit) {
        return levels.findAfter(position, Limit.of(limit)).stream()
                .map(this::listed)
                .toList();
    }

    /** In the order of play. */
    public List<ListedLevel> ofMode(String mode) {
        return levels.findOfMode(mode).stream().map(this::listed).toList();
    }

    public Revision revision(long id) {
        Revision known = read.getIfPresent(id);
        return known != null ? known : read(revisions.findById(id).orElseThrow());
    }

    /** Adds a level at the end of the list, unless its id is taken. Throws {@link BadDocument} if it is not valid. */
    @Transactional(propagation = Propagation.MANDATORY)
    boolean addIfAbsent(String id, String document) {
        if (levels.existsById(id)) {
            return false;
        }
        Level level = Levels.read(json.readValue(document, Object.class));
        RevisionEntity revision = revisions.save(new RevisionEntity(id, document, clock.instant()));
        levels.saveAndFlush(new LevelEntity(id, level.mode(), levels.lastPosition() + 1, revision));
        return true;
    }

    private ListedLevel listed(LevelEntity level) {
        return level.listed(this::read);
    }

    private Revision read(RevisionEntity revision) {
        return read.get(revision.id(), id -> revision.read(json));
    }
}
