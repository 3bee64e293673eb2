package dev.gemfall.server.level;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.util.function.Function;
import org.hibernate.annotations.Formula;

/** A place in the list of levels, and the revision that is played there now. */
@Entity
@Table(name = "level")
class LevelEntity {
    @Id
    private String id;

    private String mode;
    private int position;

    @Formula(
            "(SELECT count(*) FROM level earlier WHERE earlier.mode = {alias}.mode AND earlier.position <= {alias}.position)")
    private int number;

    @ManyToOne(optional = false)
    private RevisionEntity revision;

    /** For JPA. */
    protected LevelEntity() {}

    LevelEntity(String id, String mode, int position, RevisionEntity revision) {
        this.id = id;
        this.mode = mode;
        this.position = position;
        this.revision = revision;
    }

    ListedLevel listed(Function<RevisionEntity, Revision> reader) {
        return new ListedLevel(id, mode, position, number, reader.apply(revision));
    }
}
