package dev.gemfall.server.content.level;

import dev.gemfall.server.core.database.Secrets;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A level: its place in the list, the revision that is played there, and the draft of the next. */
@Entity
@Table(name = "level")
class LevelEntity {
    @Id
    private String id;

    private String mode;

    /** Only {@link LevelOrder} moves a level. */
    @Column(updatable = false)
    private int position;

    @Enumerated(EnumType.STRING)
    private LevelStatus status;

    @ManyToOne
    private @Nullable RevisionEntity revision;

    private @Nullable String draft;

    /** For JPA. */
    protected LevelEntity() {}

    LevelEntity(String id, String mode, int position, String draft) {
        this.id = id;
        this.mode = mode;
        this.position = position;
        this.draft = draft;
        status = LevelStatus.DRAFT;
    }

    String id() {
        return id;
    }

    String mode() {
        return mode;
    }

    int position() {
        return position;
    }

    LevelStatus status() {
        return status;
    }

    @Nullable
    RevisionEntity revision() {
        return revision;
    }

    @Nullable
    String draft() {
        return draft;
    }

    /** Changes with all but the position, which has a version of its own. */
    String version() {
        return Secrets.sha256(status + " " + (revision == null ? 0 : revision.id()) + " " + draft);
    }

    void keepDraft(@Nullable String document) {
        draft = document;
    }

    void play(RevisionEntity chosen) {
        revision = chosen;
    }

    void become(LevelStatus next) {
        status = next;
    }
}
