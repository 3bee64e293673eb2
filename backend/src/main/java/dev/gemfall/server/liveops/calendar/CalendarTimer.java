package dev.gemfall.server.liveops.calendar;

import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.LevelReleases;
import dev.gemfall.server.core.process.schedule.RecurringWork;
import dev.gemfall.server.player.account.Bans;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Does what cannot wait until a player asks: it publishes the levels that are due, finds the hard ones, and ends bans. */
@Component
class CalendarTimer {
    /** So that the bots do not slow the start. */
    private static final Duration FIRST_RATING = Duration.ofSeconds(30);

    private final LevelReleases releases;
    private final LevelDifficulties difficulties;
    private final Bans bans;
    private final Duration interval;
    private final RecurringWork work;

    CalendarTimer(
            LevelReleases releases,
            LevelDifficulties difficulties,
            Bans bans,
            RecurringWork work,
            @Value("${gemfall.calendar.every}") Duration interval) {
        this.releases = releases;
        this.difficulties = difficulties;
        this.bans = bans;
        this.interval = interval;
        this.work = work;
    }

    /** With an interval of zero this node does none of it. What fell due while no node ran is out before this one is ready. */
    @EventListener(ApplicationStartedEvent.class)
    void start() {
        if (!interval.isZero()) {
            String publish = "publish the levels that are due";
            work.tryTo(publish, releases::publishDue);
            work.repeat(publish, interval, interval, releases::publishDue);
            work.repeat("end the bans whose time is up", Duration.ZERO, interval, bans::liftAllServed);
            work.repeat("find the hard levels", FIRST_RATING, interval.multipliedBy(5), difficulties::catchUp);
        }
    }
}
