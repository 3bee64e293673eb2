package dev.gemfall.server.content.level;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;

interface RevisionRepository extends JpaRepository<RevisionEntity, Long> {
    List<RevisionEntity> findByLevelIdOrderByIdDesc(String levelId);

    List<RevisionEntity> findByLevelIdAndIdLessThanOrderByIdDesc(String levelId, long id, Limit limit);
}
