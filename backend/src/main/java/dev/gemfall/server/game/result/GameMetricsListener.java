package dev.gemfall.server.game.result;

import dev.gemfall.rules.game.Status;
import dev.gemfall.server.core.process.MetricCounters;
import dev.gemfall.server.game.store.GameAbandoned;
import dev.gemfall.server.game.store.GameOpened;
import dev.gemfall.server.game.store.StoredGame;
import java.util.Locale;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Counts each game once as it starts and once as it closes. A lost game closes when its player leaves it. */
@Component
record GameMetricsListener(MetricCounters counters) {
    @EventListener
    void count(GameOpened opened) {
        count(opened.game(), "started");
    }

    @EventListener
    void count(GameFinished finished) {
        Status status = finished.result().status();
        if (status.isFinal() && !finished.game().isAbandoned()) {
            count(finished.game(), status.word());
        }
    }

    @EventListener
    void count(GameAbandoned abandoned) {
        count(abandoned.game(), abandoned.game().status() == Status.LOST ? "lost" : "abandoned");
    }

    private void count(StoredGame game, String event) {
        counters.add(
                "games", 1, "event", event, "kind", game.kind().name().toLowerCase(Locale.ROOT), "mode", game.mode());
    }
}
