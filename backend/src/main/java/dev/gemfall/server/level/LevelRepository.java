package dev.gemfall.server.level;

import java.util.List;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface LevelRepository extends JpaRepository<LevelEntity, String> {
    @Query("SELECT l FROM LevelEntity l JOIN FETCH l.revision WHERE l.position > :position ORDER BY l.position")
    List<LevelEntity> findAfter(int position, Limit limit);

    @Query("SELECT l FROM LevelEntity l JOIN FETCH l.revision WHERE l.mode = :mode ORDER BY l.position")
    List<LevelEntity> findOfMode(String mode);

    @Query("SELECT coalesce(max(l.position), 0) FROM LevelEntity l")
    int lastPosition();
}
