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

    /** Without the rules' reading, which for a whole list would push the levels in play out of their cache. */
    Map<String, Object> document(JsonMapper json) {
        return Collections.unmodifiableMap(json.readerForMapOf(Object.class).<Map<String, Object>>readValue(document));
    }

    LevelRevision read(JsonMapper json) {
        Map<String, Object> tree = document(json);
        return new LevelRevision(id, levelId, edition, tree, Levels.readStored(tree));
    }
}
