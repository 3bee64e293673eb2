package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.IfMatch;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Keeps a designer's work, valid or not, out of the players' sight. */
@Service
class LevelDrafts {
    /** Several times the largest board with something in every layer of every cell. */
    private static final int LARGEST = 128 * 1024;

    /** A valid level nests four deep. An import reads only so deep, and must be able to read every export. */
    private static final int DEEPEST = 16;

    private final LevelRepository levels;
    private final JsonMapper json;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final ReleaseStore releases;

    LevelDrafts(LevelRepository levels, JsonMapper json, DatabaseLocks locks, AuditLog audit, ReleaseStore releases) {
        this.levels = levels;
        this.json = json;
        this.locks = locks;
        this.audit = audit;
        this.releases = releases;
    }

    @Transactional
    LevelEntity create(@Nullable String chosenId, Map<String, Object> document) {
        locks.holdContent();
        String id = chosenId == null ? LevelIds.free(document, levels::existsById) : chosenId;
        if (!LevelIds.isAllowed(id)) {
            throw Problem.invalid("id", LevelIds.RULE);
        }
        if (levels.existsById(id)) {
            throw new Problem(ErrorCode.LEVEL_EXISTS, "There is a level " + id + " already.");
        }
        audit.record("level.create", id, Map.of());
        return levels.saveAndFlush(
                new LevelEntity(id, Mode.of(document).word(), levels.lastPosition() + 1, text(document)));
    }

    @Transactional
    void save(String id, Map<String, Object> document, IfMatch seen) {
        LevelEntity level = hold(id, seen);
        level.keepDraft(textFor(level, document));
        audit.record("level.draft", id, Map.of());
    }

    /** A level that was never published goes with its draft. */
    @Transactional
    void discard(String id, IfMatch seen) {
        LevelEntity level = hold(id, seen);
        String draft = level.draft();
        if (draft == null) {
            throw new Problem(ErrorCode.NO_DRAFT, "The level has no draft to discard.");
        }
        audit.record("level.discard", id, Map.of("draft", json.readTree(draft)));
        releases.remove(id);
        if (level.status() == LevelStatus.DRAFT) {
            levels.delete(level);
        } else {
            level.keepDraft(null);
        }
    }

    /** For the caller's transaction alone to change. */
    LevelEntity hold(String id, IfMatch seen) {
        locks.holdContent();
        LevelEntity level = levels.require(id);
        seen.check(level.version());
        return level;
    }

    String textFor(LevelEntity level, Map<String, Object> document) {
        if (!Mode.of(document).word().equals(level.mode())) {
            throw new BadDocument("mode", "Must be " + level.mode() + ": the level " + level.id() + " keeps its mode.");
        }
        return text(document);
    }

    private String text(Map<String, Object> document) {
        String text = json.writeValueAsString(document);
        if (text.length() > LARGEST) {
            throw Problem.tooLarge(LARGEST);
        }
        if (depth(document) > DEEPEST) {
            throw new BadDocument("", "Lists and objects may nest " + DEEPEST + " deep.");
        }
        return text;
    }

    private static int depth(@Nullable Object tree) {
        Object parts = tree instanceof Map<?, ?> map ? map.values() : tree;
        return parts instanceof Collection<?> all
                ? 1 + all.stream().mapToInt(LevelDrafts::depth).max().orElse(0)
                : 0;
    }
}
