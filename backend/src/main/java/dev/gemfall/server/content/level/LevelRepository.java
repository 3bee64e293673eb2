package dev.gemfall.server.content.level;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface LevelRepository extends JpaRepository<LevelEntity, String> {
    @Query("""
            SELECT l FROM LevelEntity l LEFT JOIN FETCH l.revision
            WHERE l.mode IN :modes AND l.status IN :statuses AND l.position > :position ORDER BY l.position""")
    List<LevelEntity> findAfter(List<String> modes, List<LevelStatus> statuses, int position, Limit limit);

    @Query("SELECT l FROM LevelEntity l LEFT JOIN FETCH l.revision WHERE l.id IN :ids ORDER BY l.position")
    List<LevelEntity> findInOrder(List<String> ids);

    @Query("SELECT coalesce(max(l.position), 0) FROM LevelEntity l")
    int lastPosition();

    /** Of any status. */
    default LevelEntity require(String id) {
        return findById(id).orElseThrow(() -> noSuchLevel(id));
    }

    static Problem noSuchLevel(String id) {
        return new Problem(ErrorCode.NO_SUCH_LEVEL, "There is no level " + SpellingHints.quote(id) + ".");
    }
}
