package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.content.level.LevelOrder;
import dev.gemfall.server.content.level.LevelOrderHistory;
import dev.gemfall.server.content.level.LevelPublisher;
import dev.gemfall.server.content.level.LevelStatus;
import dev.gemfall.server.content.skin.ArtworkCatalogue;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.setting.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Stores content, all or nothing. It adds and replaces, and never takes away what the content leaves out. */
@Service
class ContentWriter {
    private final AdminLevelFinder levels;
    private final LevelPublisher publisher;
    private final LevelOrder order;
    private final LevelOrderHistory history;
    private final Settings settings;
    private final ArtworkCatalogue art;
    private final ContentConsistencyCheck consistency;
    private final DatabaseLocks locks;
    private final AuditLog audit;

    ContentWriter(
            AdminLevelFinder levels,
            LevelPublisher publisher,
            LevelOrder order,
            LevelOrderHistory history,
            Settings settings,
            ArtworkCatalogue art,
            ContentConsistencyCheck consistency,
            DatabaseLocks locks,
            AuditLog audit) {
        this.levels = levels;
        this.publisher = publisher;
        this.order = order;
        this.history = history;
        this.settings = settings;
        this.art = art;
        this.consistency = consistency;
        this.locks = locks;
        this.audit = audit;
    }

    /** {@code overwrittenDrafts} are the ids of levels whose unpublished work is gone if the caller commits. */
    record Outcome(List<Change> changes, List<LiveChange> live, List<String> overwrittenDrafts) {
        /** For what has no draft. */
        private void apply(Change change) {
            changes.add(change);
            if (change.matters()) {
                live.add(new LiveChange(change.kind(), change.id(), LiveChange.Effect.APPLIED));
            }
        }
    }

    /** Throws {@link BadDocument} if the content is not valid, or does not fit what the server has. */
    @Transactional(propagation = Propagation.MANDATORY)
    Outcome store(ImportedContent content) {
        locks.holdContent();
        Outcome outcome = new Outcome(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        if (content.art() != null) {
            art.restore(content.art()).forEach(restored -> noteArt(restored, outcome));
        }
        content.settings().forEach((name, document) -> outcome.apply(storeSetting(name, document)));
        if (!content.objectSets().isEmpty()) {
            storeSets(content, outcome);
        }
        history.recording(() -> storeLevels(content, outcome));
        consistency.check();
        return outcome;
    }

    private static void noteArt(ArtworkCatalogue.Restored art, Outcome outcome) {
        outcome.changes().add(new Change("art", art.name(), art.isNew() ? Change.Effect.ADDED : Change.Effect.UPDATED));
        if (art.inUse()) {
            LiveChange.Effect effect = art.activated() ? LiveChange.Effect.ACTIVATED : LiveChange.Effect.APPLIED;
            outcome.live().add(new LiveChange("art", art.name(), effect));
        }
    }

    private Change storeSetting(String name, Map<String, Object> document) {
        Map<String, Object> before = settings.document(name).orElse(null);
        Change change = Change.of("setting", name, before, document);
        if (change.matters()) {
            settings.replace(name, document);
            audit.record("setting.import", name, JsonDiff.between(before, document));
        }
        return change;
    }

    private void storeSets(ImportedContent content, Outcome outcome) {
        ListSetting sets = ListSetting.SETS;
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
        for (Map<String, Object> set : content.objectSets()) {
            String type = sets.idOf(set);
            outcome.apply(Change.of("set", type, sets.find(present, type).orElse(null), set));
        }
    }

    private void storeLevels(ImportedContent content, Outcome outcome) {
        Map<String, ExportedLevel> present =
                levels.all().stream().collect(Collectors.toMap(ExportedLevel::id, level -> level));
        for (ExportedLevel brought : content.levels()) {
            ExportedLevel before = present.get(brought.id());
            ExportedLevel after = before == null ? brought : merge(before, brought);
            Change change = Change.of("level", brought.id(), before, after);
            if (change.matters()) {
                publisher.put(after);
            }
            if (before != null && losesDraft(before, after)) {
                outcome.overwrittenDrafts().add(brought.id());
            }
            outcome.changes().add(change);
            effectOnPlayers(before, after)
                    .ifPresent(effect -> outcome.live().add(new LiveChange("level", after.id(), effect)));
        }
        if (content.isExport()
                && order.putFirst(
                        content.levels().stream().map(ExportedLevel::id).toList())) {
            outcome.apply(new Change("order", "levels", Change.Effect.UPDATED));
        }
    }

    private static Optional<LiveChange.Effect> effectOnPlayers(@Nullable ExportedLevel before, ExportedLevel after) {
        Map<String, Object> played =
                before != null && before.status() == LevelStatus.PUBLISHED ? before.published() : null;
        if (after.status() != LevelStatus.PUBLISHED) {
            return played == null ? Optional.empty() : Optional.of(LiveChange.Effect.RETIRED);
        }
        return Objects.equals(played, after.published()) ? Optional.empty() : Optional.of(LiveChange.Effect.PUBLISHED);
    }

    /** A draft leaves what players have as it is. */
    private static ExportedLevel merge(ExportedLevel before, ExportedLevel brought) {
        if (brought.status() != LevelStatus.DRAFT) {
            return brought;
        }
        Map<String, Object> draft = brought.latest().equals(before.published()) ? null : brought.latest();
        return new ExportedLevel(before.id(), before.status(), before.published(), draft);
    }

    private static boolean losesDraft(ExportedLevel before, ExportedLevel after) {
        Map<String, Object> draft = before.draft();
        return draft != null && !draft.equals(after.draft()) && !draft.equals(after.published());
    }
}
