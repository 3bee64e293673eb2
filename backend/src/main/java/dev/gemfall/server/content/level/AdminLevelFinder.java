package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Finds levels of any status, and their history. */
@Service
public class AdminLevelFinder {
    private final LevelRepository levels;
    private final RevisionRepository revisions;
    private final LevelCatalogue catalogue;
    private final LevelValidator validator;
    private final JsonMapper json;
    private final ReleaseStore releases;

    AdminLevelFinder(
            LevelRepository levels,
            RevisionRepository revisions,
            LevelCatalogue catalogue,
            LevelValidator validator,
            JsonMapper json,
            ReleaseStore releases) {
        this.levels = levels;
        this.revisions = revisions;
        this.catalogue = catalogue;
        this.validator = validator;
        this.json = json;
        this.releases = releases;
    }

    record PastRevision(long id, Instant createdAt, boolean current, Map<String, Object> level) {}

    /** Gives the word back. Throws a {@link Problem} if it is no mode. */
    public static String mode(String word) {
        return modes(word).get(0);
    }

    /** Both for null. Throws a {@link Problem} for a word that is no mode. */
    public static List<String> modes(@Nullable String mode) {
        if (mode != null && !Mode.words().contains(mode)) {
            throw Problem.invalid("mode", "must be " + String.join(" or ", Mode.words()) + ".");
        }
        return mode == null ? Mode.words() : List.of(mode);
    }

    public AdminLevel find(String id) {
        return showAll(List.of(levels.require(id))).get(0);
    }

    /** In the order of play. */
    public List<AdminLevel> after(List<String> modes, List<LevelStatus> statuses, int position, int limit) {
        return showAll(levels.findAfter(modes, statuses, position, Limit.of(limit)));
    }

    /** In the order of play. */
    List<AdminLevel> findAll(List<String> ids) {
        return showAll(levels.findInOrder(ids));
    }

    /** In the order of play. */
    public List<ExportedLevel> all() {
        return levels.findAfter(Mode.words(), List.of(LevelStatus.values()), 0, Limit.unlimited()).stream()
                .map(this::stored)
                .toList();
    }

    /** Throws a {@link Problem} unless it is one of this level's. */
    public LevelRevision revision(String level, long id) {
        return catalogue
                .findRevision(id)
                .filter(revision -> revision.levelId().equals(level))
                .orElseThrow(() -> new Problem(ErrorCode.NO_SUCH_REVISION, "The level has no revision " + id + "."));
    }

    /** Newest first. */
    List<PastRevision> revisionsBefore(String level, long id, int limit) {
        RevisionEntity current = levels.require(level).revision();
        return revisions.findByLevelIdAndIdLessThanOrderByIdDesc(level, id, Limit.of(limit)).stream()
                .map(revision -> new PastRevision(
                        revision.id(),
                        revision.createdAt(),
                        current != null && current.id() == revision.id(),
                        catalogue.read(revision).document()))
                .toList();
    }

    ExportedLevel stored(LevelEntity level) {
        RevisionEntity revision = level.revision();
        String draft = level.draft();
        return new ExportedLevel(
                level.id(),
                level.status(),
                revision == null ? null : revision.document(json),
                draft == null ? null : json.readerForMapOf(Object.class).readValue(draft));
    }

    private List<AdminLevel> showAll(List<LevelEntity> found) {
        Function<Object, LevelValidator.Verdict> check = validator.forMany();
        LevelList listed = catalogue.list();
        Map<String, Instant> releaseTimes = releases.times();
        return found.stream()
                .map(level -> show(level, listed, check, releaseTimes.get(level.id())))
                .toList();
    }

    private AdminLevel show(
            LevelEntity level,
            LevelList listed,
            Function<Object, LevelValidator.Verdict> check,
            @Nullable Instant publishAt) {
        ExportedLevel stored = stored(level);
        RevisionEntity revision = level.revision();
        LevelValidator.Verdict verdict = check.apply(stored.latest());
        Optional<ListedLevel> inList = listed.lookFor(level.id());
        return new AdminLevel(
                level.id(),
                level.mode(),
                stored.latest().get("name") instanceof String name ? name : level.id(),
                level.status(),
                level.position(),
                inList.map(ListedLevel::number).orElse(null),
                revision == null ? null : revision.id(),
                stored.published(),
                stored.draft(),
                publishAt,
                inList.map(ListedLevel::experiment).map(RunningExperiment::id).orElse(null),
                verdict.faults(),
                verdict.warnings(),
                level.version());
    }
}
