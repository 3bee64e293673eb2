package dev.gemfall.server.content;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.audit.Audit;
import dev.gemfall.server.database.Locks;
import dev.gemfall.server.level.AdminLevels;
import dev.gemfall.server.level.LevelOrder;
import dev.gemfall.server.level.LevelStatus;
import dev.gemfall.server.level.OrderHistory;
import dev.gemfall.server.level.Publisher;
import dev.gemfall.server.level.StoredLevel;
import dev.gemfall.server.setting.Settings;
import dev.gemfall.server.skin.Artwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Stores content, all or nothing. It adds and replaces, and never takes away what the content leaves out. */
@Service
class Importer {
    private final AdminLevels levels;
    private final Publisher publisher;
    private final LevelOrder order;
    private final OrderHistory history;
    private final Settings settings;
    private final Artwork art;
    private final Fit fit;
    private final Locks locks;
    private final Audit audit;

    Importer(
            AdminLevels levels,
            Publisher publisher,
            LevelOrder order,
            OrderHistory history,
            Settings settings,
            Artwork art,
            Fit fit,
            Locks locks,
            Audit audit) {
        this.levels = levels;
        this.publisher = publisher;
        this.order = order;
        this.history = history;
        this.settings = settings;
        this.art = art;
        this.fit = fit;
        this.locks = locks;
        this.audit = audit;
    }

    /** {@code overwrittenDrafts} are the ids of levels whose unpublished work is gone if the caller commits. */
    record Outcome(List<Change> changes, List<String> overwrittenDrafts) {}

    /** Throws {@link BadDocument} if the content is not valid, or does not fit what the server has. */
    @Transactional(propagation = Propagation.MANDATORY)
    Outcome store(Content content) {
        locks.holdContent();
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
        if (content.art() != null) {
            art.restore(content.art())
                    .forEach(name -> outcome.changes().add(new Change("art", name, Change.Effect.UPDATED)));
        }
        content.settings().forEach((name, document) -> outcome.changes().add(storeSetting(name, document)));
        if (!content.objectSets().isEmpty()) {
            outcome.changes().addAll(storeSets(content));
        }
        history.recording(() -> storeLevels(content, outcome));
        fit.checkLevels();
        return outcome;
    }

    private Change storeSetting(String name, Map<String, Object> document) {
        Map<String, Object> before = settings.document(name).orElse(null);
        Change change = Change.of("setting", name, before, document);
        if (change.matters()) {
            settings.replace(name, document);
            audit.record("setting.import", name, Differences.between(before, document));
        }
        return change;
    }

    private List<Change> storeSets(Content content) {
        Listing sets = Listing.SETS;
        Map<String, Object> present = settings.document(sets.setting()).orElse(Map.of());
        Map<String, Object> ordered =
                content.isExport() ? sets.with(sets.listing(content.objectSets()), sets.entries(present)) : present;
        Map<String, Object> joined = sets.with(ordered, content.objectSets());
        try {
            storeSetting(sets.setting(), joined);
        } catch (BadDocument bad) {
            // A set's place among the server's is not its place in the file.
            throw new BadDocument(
                    bad.faults().stream().map(fault -> sets.byId(joined, fault)).toList());
        }
        return content.objectSets().stream()
                .map(set -> Change.of(
                        "set",
                        sets.idOf(set),
                        sets.find(present, sets.idOf(set)).orElse(null),
                        set))
                .toList();
    }

    private void storeLevels(Content content, Outcome outcome) {
        Map<String, StoredLevel> present =
                levels.all().stream().collect(Collectors.toMap(StoredLevel::id, level -> level));
        for (StoredLevel brought : content.levels()) {
            StoredLevel before = present.get(brought.id());
            StoredLevel after = before == null ? brought : merge(before, brought);
            Change change = Change.of("level", brought.id(), before, after);
            if (change.matters()) {
                publisher.put(after);
            }
            if (before != null && losesDraft(before, after)) {
                outcome.overwrittenDrafts().add(brought.id());
            }
            outcome.changes().add(change);
        }
        if (content.isExport()
                && order.putFirst(content.levels().stream().map(StoredLevel::id).toList())) {
            outcome.changes().add(new Change("order", "levels", Change.Effect.UPDATED));
        }
    }

    /** A draft leaves what players have as it is. */
    private static StoredLevel merge(StoredLevel before, StoredLevel brought) {
        if (brought.status() != LevelStatus.DRAFT) {
            return brought;
        }
        Map<String, Object> draft = brought.latest().equals(before.published()) ? null : brought.latest();
        return new StoredLevel(before.id(), before.status(), before.published(), draft);
    }

    private static boolean losesDraft(StoredLevel before, StoredLevel after) {
        Map<String, Object> draft = before.draft();
        return draft != null && !draft.equals(after.draft()) && !draft.equals(after.published());
    }
}
