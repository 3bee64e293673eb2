package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.core.process.schedule.RecurringWork;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Does the work on the counts that no player's request causes, at intervals. */
@Component
public class FigureUpkeep {
    private static final int PORTION = 1000;

    /** For the tasks that keep no player waiting for the whole of a portion. */
    private static final int LARGE_PORTION = 50_000;

    private final FigureFolder folder;
    private final ForgottenGames forgotten;
    private final UnlockRecounter unlocks;
    private final RecurringWork work;
    private final Duration interval;

    FigureUpkeep(
            FigureFolder folder,
            ForgottenGames forgotten,
            UnlockRecounter unlocks,
            RecurringWork work,
            @Value("${gemfall.figures.every}") Duration interval) {
        this.folder = folder;
        this.forgotten = forgotten;
        this.unlocks = unlocks;
        this.work = work;
        this.interval = interval;
    }

    /** An interval of zero leaves it to other nodes. */
    @EventListener(ApplicationStartedEvent.class)
    void start() {
        if (!interval.isZero()) {
            work.repeat("sum up the figures", interval, interval, this::run);
        }
    }

    /** Does all that is due. */
    public void run() {
        RecurringWork.inPortions(forgotten::mark, PORTION);
        RecurringWork.inPortions(unlocks::recount, LARGE_PORTION);
        RecurringWork.inPortions(folder::fold, LARGE_PORTION);
    }

    /** Does one portion of what would change the levels' figures, so that a reader need not wait for the next run. */
    void catchUp() {
        forgotten.mark(PORTION);
        unlocks.recount(PORTION);
    }
}
