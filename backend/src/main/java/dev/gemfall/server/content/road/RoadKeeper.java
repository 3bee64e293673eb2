package dev.gemfall.server.content.road;

import dev.gemfall.server.content.generation.LevelGenerations;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.LevelOrderChanged;
import dev.gemfall.server.core.database.DatabaseOutage;
import dev.gemfall.server.core.process.DaemonThreads;
import dev.gemfall.server.core.setting.SettingReplaced;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Decides when to look at the road: at the start, after the commit of anything that may make a chapter due, and at
 * intervals, which finds what a crash or a full queue has left undone. The looking has a thread of its own.
 */
@Component
public class RoadKeeper {
    private static final Logger LOG = LoggerFactory.getLogger(RoadKeeper.class);

    private final RoadPlanner planner;
    private final RoadBuilder builder;
    private final LevelGenerations generator;
    private final Duration interval;
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, DaemonThreads.named("road-"), new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicBoolean lookWaiting = new AtomicBoolean();

    RoadKeeper(
            RoadPlanner planner,
            RoadBuilder builder,
            LevelGenerations generator,
            @Value("${gemfall.road.every}") Duration interval) {
        this.planner = planner;
        this.builder = builder;
        this.generator = generator;
        this.interval = interval;
    }

    /** Whether a mode gets more levels as players near its end. */
    public boolean mayGrow(LevelList list, String mode) {
        return planner.mayGrow(list, mode);
    }

    /** Once the win is committed. It returns at once, and asks the database nothing. */
    public void noteWin(String level) {
        if (planner.isNearTheEnd(level)) {
            lookSoon();
        }
    }

    /** With an interval of zero this node makes no levels. */
    @EventListener(ApplicationReadyEvent.class)
    void start() {
        if (!interval.isZero()) {
            DaemonThreads.repeat(thread, Duration.ZERO, interval, this::look);
        }
    }

    @TransactionalEventListener
    void settingReplaced(SettingReplaced replaced) {
        if (replaced.setting().equals(RoadSettings.SETTING)) {
            lookSoon();
        }
    }

    @TransactionalEventListener(LevelOrderChanged.class)
    void lookSoon() {
        if (!interval.isZero() && !lookWaiting.getAndSet(true)) {
            thread.execute(this::look);
        }
    }

    /** For tests. Done once every look that has been asked for so far is. */
    Future<?> looked() {
        return thread.submit(() -> {});
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        thread.shutdownNow();
    }

    private void look() {
        lookWaiting.set(false);
        try {
            builder.catchUp(generator::makeInBackground);
        } catch (RuntimeException failure) {
            boolean passing = thread.isShutdown()
                    || DatabaseOutage.explains(failure)
                    || (failure instanceof Problem busy && busy.code().equals(ErrorCode.RATINGS_BUSY.word()));
            if (!passing) {
                LOG.warn("Cannot extend the road until the next look", failure);
            }
        }
    }
}
