package dev.gemfall.server.liveops.calendar;

import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.LevelReleases;
import dev.gemfall.server.core.database.DatabaseOutage;
import dev.gemfall.server.core.process.DaemonThreads;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.liveops.event.Cup;
import dev.gemfall.server.liveops.event.EventSettings;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Does the two things that cannot wait until a player asks: it publishes the levels that are due, and finds the hard ones for cups. */
@Component
class CalendarTimer {
    private static final Logger LOG = LoggerFactory.getLogger(CalendarTimer.class);
    /** So that the bots do not slow the start. */
    private static final Duration FIRST_RATING = Duration.ofSeconds(30);

    private final LevelReleases releases;
    private final LevelDifficulties difficulties;
    private final Settings settings;
    private final Duration interval;
    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(2, DaemonThreads.named("calendar-"));

    CalendarTimer(
            LevelReleases releases,
            LevelDifficulties difficulties,
            Settings settings,
            @Value("${gemfall.calendar.every}") Duration interval) {
        this.releases = releases;
        this.difficulties = difficulties;
        this.settings = settings;
        this.interval = interval;
    }

    /** With an interval of zero this node does neither. What fell due while no node ran is out before this one is ready. */
    @EventListener(ApplicationStartedEvent.class)
    void start() {
        if (!interval.isZero()) {
            tryTo("publish the levels that are due", releases::publishDue);
            DaemonThreads.repeat(
                    threads, interval, interval, () -> tryTo("publish the levels that are due", releases::publishDue));
            DaemonThreads.repeat(
                    threads,
                    FIRST_RATING,
                    interval.multipliedBy(5),
                    () -> tryTo("find the hard levels", this::rateForCups));
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        threads.shutdownNow();
    }

    private void rateForCups() {
        if (settings.get(EventSettings.EVENTS).stream().anyMatch(event -> event.terms() instanceof Cup)) {
            difficulties.catchUp();
        }
    }

    private void tryTo(String what, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            if (!threads.isShutdown() && !DatabaseOutage.explains(failure)) {
                LOG.warn("Cannot {} until the next try", what, failure);
            }
        }
    }
}
