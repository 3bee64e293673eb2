package dev.gemfall.server.content.level;

import dev.gemfall.rules.Levels;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import org.hibernate.annotations.Immutable;
import tools.jackson.databind.json.JsonMapper;

@Entity
@Immutable
@Table(name = "level_revision")
class RevisionEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String levelId;
    private int edition;
    private String document;

    private Instant createdAt;

    /** For JPA. */
    protected RevisionEntity() {}

    RevisionEntity(String levelId, int edition, String document, Instant createdAt) {
        this.levelId = levelId;
        this.edition = edition;
        this.document = document;
        this.createdAt = createdAt;
    }

    long id() {
        return id;
    }

    Instant createdAt() {
        return createdAt;
    }

    LevelRevision read(JsonMapper json) {
        Map<String, Object> tree = json.readerForMapOf(Object.class).readValue(document);
        return new LevelRevision(id, levelId, edition, Collections.unmodifiableMap(tree), Levels.readStored(tree));
    }
}
