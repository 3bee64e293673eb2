package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.language.NameField;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Adds new board levels to the end of the list as a chapter, all or none. */
@Service
class ChapterPublisher {
    private final LevelPublisher publisher;
    private final PublishedDocuments published;
    private final LevelValidator validator;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final LevelReleases releases;

    ChapterPublisher(
            LevelPublisher publisher,
            PublishedDocuments published,
            LevelValidator validator,
            DatabaseLocks locks,
            AuditLog audit,
            LevelReleases releases) {
        this.publisher = publisher;
        this.published = published;
        this.validator = validator;
        this.locks = locks;
        this.audit = audit;
        this.releases = releases;
    }

    record PublishedChapter(
            @Schema(example = "Orchard") String name,

            @Schema(description = "The ids, in the order of the request")
            List<String> levels,

            @Schema(description = "How many of them were not published already", example = "10")
            int added) {}

    /** The documents as they would be published. Throws {@link BadDocument} with the faults of all. */
    List<Map<String, Object>> prepare(
            String name, @Nullable Map<String, String> names, List<Map<String, Object>> levels) {
        Function<Object, LevelValidator.Verdict> check = validator.forMany();
        List<Map<String, Object>> documents = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        for (Map<String, Object> level : levels) {
            String path = "levels[" + documents.size() + "]";
            Map<String, Object> document = inChapter(level, name, names);
            if (Mode.of(level) != Mode.DEFAULT) {
                faults.add(new Fault(path, "Must be a board level, since the pool has no chapters."));
            } else if (documents.contains(document)) {
                faults.add(new Fault(path, "Is the same as levels[" + documents.indexOf(document) + "]."));
            } else {
                check.apply(document).faults().forEach(fault -> faults.add(fault.within(path)));
            }
            documents.add(document);
        }
        BadDocument.throwIfAny(faults);
        return documents;
    }

    /** A level that comes from another chapter leaves that one's translations behind. */
    private static Map<String, Object> inChapter(
            Map<String, Object> level, String name, @Nullable Map<String, String> names) {
        Map<String, Object> document = new LinkedHashMap<>(level);
        document.put(NameField.CHAPTER.key(), name);
        if (names != null) {
            document.put(NameField.CHAPTER.translations(), names);
        } else if (!name.equals(level.get(NameField.CHAPTER.key()))) {
            document.remove(NameField.CHAPTER.translations());
        }
        return document;
    }

    /** Takes what {@link #prepare} gave, and publishes it now or at a time. A level that is published already is not added again, so this is safe to repeat. */
    @Transactional
    PublishedChapter publish(
            String name, List<Map<String, Object>> documents, boolean overridden, @Nullable Instant at) {
        locks.holdContent();
        Map<Map<String, Object>, String> present = published.idsOf(documents);
        List<Map<String, Object>> lacking = documents.stream()
                .filter(document -> !present.containsKey(document))
                .toList();
        List<String> added = at == null ? publisher.append(lacking) : releases.scheduleNew(lacking, at);
        if (at == null && !added.isEmpty()) {
            audit.record("level.chapter", name, Map.of("levels", added, "override", overridden));
        }
        Iterator<String> newIds = added.iterator();
        List<String> ids = new ArrayList<>();
        documents.forEach(document -> ids.add(present.containsKey(document) ? present.get(document) : newIds.next()));
        return new PublishedChapter(name, ids, added.size());
    }
}
