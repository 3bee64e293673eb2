package dev.gemfall.server.core.backup;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.Uncheck;
import org.springframework.stereotype.Component;

/** The age of the latest backup. With none it counts from 1970, so that an alert on a high age fires then too. */
@Component
record BackupAgeMetric(BackupFolder backups, Clock clock) implements MeterBinder {
    @Override
    public void bindTo(MeterRegistry meters) {
        TimeGauge.builder("gemfall.backup.age", () -> age().toSeconds(), TimeUnit.SECONDS)
                .register(meters);
    }

    /** One that a wrong clock dated in the future would hide that no more are made. */
    private Duration age() {
        Instant now = clock.instant();
        Instant latest = Uncheck.get(backups::list).stream()
                .map(BackupFileName::createdAt)
                .filter(time -> !time.isAfter(now))
                .findFirst()
                .orElse(Instant.EPOCH);
        return Duration.between(latest, now);
    }
}
