package dev.gemfall.server.core.process;

import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Counts for the metrics. What a transaction counts is added only once it has committed. */
@Component
public class MetricCounters {
    private final MeterRegistry meters;

    MetricCounters(MeterRegistry meters) {
        this.meters = meters;
    }

    /** {@code tags} are keys and values in turn. Each value becomes a series, so none may come from a player. */
    public void add(String name, long amount, String... tags) {
        Runnable add = () -> meters.counter("gemfall." + name, tags).increment((double) amount);
        if (!TransactionSynchronizationManager.isSynchronizationActive()) {
            add.run();
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                add.run();
            }
        });
    }
}
