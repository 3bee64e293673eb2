package dev.gemfall.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** How often one client may do each thing. The counts are this node's own. */
@Component
public class RateLimits {
    /** A burst, and the rate at which it is earned back. */
    public enum Rate {
        /** By address. */
        NEW_GUESTS(60, 10),
        /** By address. */
        SIGN_INS(10, 10),
        /** Requests and WebSocket messages together, by player. */
        REQUESTS(300, 3000);

        private final int burst;
        private final int perMinute;

        Rate(int burst, int perMinute) {
            this.burst = burst;
            this.perMinute = perMinute;
        }

        private Bucket newBucket() {
            return Bucket.builder()
                    .addLimit(limit -> limit.capacity(burst).refillGreedy(perMinute, Duration.ofMinutes(1)))
                    .build();
        }
    }

    private record Key(Rate rate, Object client) {}

    private final boolean enabled;
    private final Cache<Key, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    RateLimits(@Value("${gemfall.rate-limits.enabled}") boolean enabled) {
        this.enabled = enabled;
    }

    /** Counts one use, or throws a 429 {@link Problem}. */
    public void take(Rate rate, Object client) {
        if (!enabled) {
            return;
        }
        ConsumptionProbe probe =
                buckets.get(new Key(rate, client), key -> rate.newBucket()).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
            throw new Problem(ErrorCode.RATE_LIMITED, "Too many requests. Wait " + seconds + " s.").retryAfter(seconds);
        }
    }
}
