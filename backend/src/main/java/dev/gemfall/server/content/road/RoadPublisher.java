package dev.gemfall.server.content.road;

import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.content.level.LevelOrderHistory;
import dev.gemfall.server.content.level.LevelPublisher;
import dev.gemfall.server.content.level.LevelStatus;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Stores what has come of making a chapter. */
@Service
class RoadPublisher {
    private static final Logger LOG = LoggerFactory.getLogger(RoadPublisher.class);

    private final RoadPlanner planner;
    private final RoadLease lease;
    private final LevelPublisher levels;
    private final LevelOrderHistory history;
    private final DatabaseLocks locks;
    private final AuditLog audit;
    private final JdbcClient sql;

    RoadPublisher(
            RoadPlanner planner,
            RoadLease lease,
            LevelPublisher levels,
            LevelOrderHistory history,
            DatabaseLocks locks,
            AuditLog audit,
            JdbcClient sql) {
        this.planner = planner;
        this.lease = lease;
        this.levels = levels;
        this.history = history;
        this.locks = locks;
        this.audit = audit;
        this.sql = sql;
    }

    /** Publishes all of its levels, if it is still the chapter that is due, and otherwise none. */
    @Transactional
    void publish(RoadChapter chapter, List<Map<String, Object>> documents) {
        locks.holdContent();
        if (!planner.due().equals(Optional.of(chapter))) {
            return;
        }
        List<String> ids = chapter.ids();
        sql.sql("UPDATE road SET last_id = ?, failures = 0")
                .param(chapter.firstId() + chapter.length() - 1)
                .update();
        history.recording(() -> {
            for (int i = 0; i < ids.size(); i++) {
                levels.put(new ExportedLevel(ids.get(i), LevelStatus.PUBLISHED, documents.get(i), null));
            }
        });
        audit.recordOwn("road.extend", chapter.name(), Map.of("from", chapter.first(), "levels", ids));
        LOG.info(
                "Adding the chapter {} to the road: {} levels from number {}",
                chapter.name(),
                ids.size(),
                chapter.first());
    }

    @Transactional
    void giveUp(RoadChapter chapter, String reason) {
        lease.pauseAfterFailure();
        audit.recordOwn("road.fail", chapter.name(), Map.of("reason", reason));
        LOG.warn(
                "Cannot make the chapter {} of the road, and will try other seeds in an hour. {}",
                chapter.name(),
                reason);
    }
}
