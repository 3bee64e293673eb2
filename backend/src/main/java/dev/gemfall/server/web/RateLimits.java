package dev.gemfall.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.HexFormat;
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
        /** Whatever hashes a password, by address. */
        SIGN_INS(10, 10),
        /** Wrong passwords, by name. */
        GUESSES(20, 3),
        /** By player. */
        EXPORTS(5, 1),
        /** Requests and WebSocket messages together, by player. */
        REQUESTS(300, 3000),
        /** Messages refused for their rate, by socket. */
        EXCESS(100, 100);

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

    /** An IPv6 client counts by its /64, in which it may choose any address. */
    public void takeByAddress(Rate rate, HttpServletRequest request) {
        take(rate, network(request.getRemoteAddr()));
    }

    /** Takes back a use that has turned out not to count. */
    public void giveBack(Rate rate, Object client) {
        Bucket bucket = buckets.getIfPresent(new Key(rate, client));
        if (bucket != null) {
            bucket.addTokens(1);
        }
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

    private static String network(String address) {
        try {
            // In brackets it can only be a literal, so no name is ever looked up.
            byte[] bytes = InetAddress.getByName("[" + address + "]").getAddress();
            return bytes.length == 16 ? HexFormat.of().formatHex(bytes, 0, 8) : address;
        } catch (UnknownHostException notIpv6) {
            return address;
        }
    }
}
