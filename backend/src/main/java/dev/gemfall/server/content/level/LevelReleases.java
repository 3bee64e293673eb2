package dev.gemfall.server.content.level;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Publishes levels at a time. What goes out is the draft as it was checked, not what has been made of it since. */
@Service
public class LevelReleases {
    private static final int MOST_WAITING = 1000;

    private final ReleaseStore store;
    private final LevelDrafts drafts;
    private final LevelPublisher publisher;
    private final LevelCatalogue catalogue;
    private final LevelValidator validator;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final Clock clock;

    LevelReleases(
            ReleaseStore store,
            LevelDrafts drafts,
            LevelPublisher publisher,
            LevelCatalogue catalogue,
            LevelValidator validator,
            DatabaseLocks locks,
            AuditLog audit,
            Clock clock) {
        this.store = store;
        this.drafts = drafts;
        this.publisher = publisher;
        this.catalogue = catalogue;
        this.validator = validator;
        this.locks = locks;
        this.audit = audit;
        this.clock = clock;
    }

    /** A level that will be published at a time. */
    public record LevelRelease(
            String level,
            @Schema(example = "First Sprouts") String name,
            @Nullable String chapter,
            Instant at) {}

    /** In the order in which they will be published. */
    public List<LevelRelease> all() {
        return store.all().stream()
                .map(release -> new LevelRelease(
                        release.level(),
                        release.document().get("name") instanceof String name ? name : release.level(),
                        release.document().get("chapter") instanceof String chapter ? chapter : null,
                        release.at()))
                .toList();
    }

    @Transactional
    void schedule(String id, Instant at, @Nullable String before, IfMatch seen) {
        LevelEntity level = drafts.hold(id, seen);
        Map<String, Object> document = publisher.checkedDocument(level);
        if (before != null && !mayPrecede(level, before)) {
            throw LevelOrder.cannotPrecede();
        }
        put(List.of(new ReleaseStore.Waiting(id, at, document, before)));
    }

    /**
     * Makes checked documents drafts that wait for a time, and gives their ids. One that is waiting already gets the new
     * time. The caller holds the content's lock.
     */
    @Transactional(propagation = Propagation.MANDATORY)
    List<String> scheduleNew(List<Map<String, Object>> documents, Instant at) {
        Map<Map<String, Object>, String> waiting = new HashMap<>();
        store.all().forEach(release -> waiting.put(release.document(), release.level()));
        List<ReleaseStore.Waiting> releases = documents.stream()
                .map(document -> new ReleaseStore.Waiting(
                        waiting.computeIfAbsent(
                                document,
                                absent -> drafts.create(null, document).id()),
                        at,
                        document,
                        null))
                .toList();
        put(releases);
        return releases.stream().map(ReleaseStore.Waiting::level).toList();
    }

    @Transactional
    void callOff(String id) {
        locks.holdContent();
        if (!store.remove(id)) {
            throw new Problem(
                    ErrorCode.NO_SUCH_RELEASE,
                    "The level " + SpellingHints.quote(id) + " is not waiting to be published.");
        }
        audit.record("level.unschedule", id, Map.of());
    }

    /** All that is due appears at once, so that nobody sees half a chapter. */
    @Transactional
    public void publishDue() {
        Instant now = clock.instant();
        if (store.anyIsDue(now)) {
            locks.holdContent();
            store.all().stream().filter(release -> !release.at().isAfter(now)).forEach(this::publish);
        }
    }

    private void publish(ReleaseStore.Waiting release) {
        String id = release.level();
        List<Fault> faults = validator.check(release.document()).faults();
        if (faults.isEmpty()) {
            LevelEntity level = drafts.hold(id, IfMatch.ANY);
            String before = release.before() != null && mayPrecede(level, release.before()) ? release.before() : null;
            long revision = publisher.publishChecked(level, release.document(), before);
            audit.recordOwn(
                    "level.publish",
                    id,
                    TreeBuilder.of("revision", revision).and("before", before).build());
        } else {
            store.remove(id);
            audit.recordOwn("level.release_failed", id, Map.of("faults", faults));
        }
    }

    private boolean mayPrecede(LevelEntity level, String other) {
        return !other.equals(level.id())
                && catalogue
                        .list()
                        .lookFor(other)
                        .filter(listed -> listed.mode().equals(level.mode()))
                        .isPresent();
    }

    private void put(List<ReleaseStore.Waiting> releases) {
        for (ReleaseStore.Waiting release : releases) {
            if (!release.at().isAfter(clock.instant())) {
                throw Problem.invalid("at", "must be a time to come. Leave it out to publish now.");
            }
            store.put(release);
            audit.record("level.schedule", release.level(), Map.of("at", release.at()));
        }
        if (store.times().size() > MOST_WAITING) {
            throw Problem.invalid("at", "would have more than " + MOST_WAITING + " levels wait to be published.");
        }
    }
}
