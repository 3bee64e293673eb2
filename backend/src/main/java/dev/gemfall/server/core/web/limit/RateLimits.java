package dev.gemfall.server.core.web.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.EstimationProbe;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** How often one client may do each thing. The counts are this node's own. */
@Component
public class RateLimits {
    private static final String SETTINGS = "gemfall.rate-limits.";
    private static final int LARGEST_SETTING = 1_000_000_000;
    private static final int MOST_WAITING_REQUESTS = 64;
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    /** Each has the settings {@code burst} and {@code per-minute} under its name, with these defaults. */
    public enum Rate {
        /** By address. */
        NEW_GUESTS(400, 20),
        /** Whatever hashes a password, by address. */
        SIGN_INS(400, 60),
        /** By player, from a browser that they have used, once others at its address have used up the sign-ins. */
        KNOWN_SIGN_INS(10, 2),
        /** Links, providers and new passkeys, which hash no password. By player, or by address if nobody is signed in. */
        SIGN_IN_ATTEMPTS(400, 60),
        /** By passkey, and apart for each address, so that nobody can use up another's. */
        PASSKEY_SIGN_INS(20, 5),
        /** By name, and apart for each browser and address from which its owner has signed in. */
        WRONG_PASSWORDS_BY_NAME(20, 3),
        /** For names whose owners have never signed in from there. */
        WRONG_PASSWORDS_BY_ADDRESS(80, 10),
        WRONG_CODES_BY_PLAYER(10, 1),
        WRONG_CODES_BY_ADDRESS(60, 5),
        /** By player. */
        EXPORTS(5, 1),
        /** By player. */
        NAME_REPORTS(10, 1),
        /** By player. */
        NEW_GAMES(300, 10),
        /** By player. Dragging in the pool without a break makes 900 a minute. */
        INPUTS(60_000, 1800),
        /** Requests and WebSocket messages together, by player. */
        REQUESTS(300, 3000),
        /** Messages refused for their rate, by socket. */
        REFUSED_MESSAGES(100, 100);

        private final int burst;
        private final int perMinute;

        Rate(int burst, int perMinute) {
            this.burst = burst;
            this.perMinute = perMinute;
        }
    }

    private record Allowance(int burst, int perMinute) {
        Bucket newBucket() {
            return Bucket.builder()
                    // Which is also a clock that is never set back.
                    .withNanosecondPrecision()
                    .addLimit(limit -> limit.capacity(burst).refillGreedy(perMinute, Duration.ofMinutes(1)))
                    .build();
        }

        /** By then a bucket is full again, and so as good as none. */
        Duration timeToRefill() {
            return Duration.ofMinutes(burst / perMinute + 1L);
        }
    }

    private record Key(Rate rate, Object client) {}

    private final boolean enabled;
    private final int parallelRequests;
    private final Semaphore waitingPlaces = new Semaphore(MOST_WAITING_REQUESTS);
    private final Map<Rate, Allowance> allowances = new EnumMap<>(Rate.class);
    private final Cache<Key, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfter(Expiry.<Key, Bucket>accessing(
                    (key, bucket) -> allowanceOf(key.rate()).timeToRefill()))
            .build();
    private final Cache<UUID, ConcurrencyLimit> requestsInProgress =
            Caffeine.newBuilder().weakValues().build();

    RateLimits(Environment environment) {
        Binder settings = Binder.get(environment);
        enabled = settings.bind(SETTINGS + "enabled", Boolean.class).orElse(true);
        parallelRequests = positive(settings, "parallel-requests", 4);
        for (Rate rate : Rate.values()) {
            String name = rate.name().toLowerCase(Locale.ROOT).replace('_', '-');
            int burst = positive(settings, name + ".burst", rate.burst);
            allowances.put(rate, new Allowance(burst, positive(settings, name + ".per-minute", rate.perMinute)));
        }
    }

    /** What counts as one address: an IPv6 client may choose any in its /64. */
    public static String networkOf(HttpServletRequest request) {
        String address = request.getRemoteAddr();
        try {
            // In brackets it can only be a literal, so no name is ever looked up.
            byte[] bytes = InetAddress.getByName("[" + address + "]").getAddress();
            return bytes.length == 16 ? HexFormat.of().formatHex(bytes, 0, 8) : address;
        } catch (UnknownHostException notIpv6) {
            return address;
        }
    }

    /** Counts one use, or throws a 429 {@link Problem}. */
    public void take(Rate rate, Object client) {
        if (isEnabled()) {
            ConsumptionProbe probe = bucket(rate, client).tryConsumeAndReturnRemaining(1);
            if (!probe.isConsumed()) {
                throw refusal(probe.getNanosToWaitForRefill());
            }
        }
    }

    /** Throws a 429 {@link Problem} unless so many uses are left, and counts none. */
    public void check(Rate rate, Object client, int uses) {
        if (isEnabled()) {
            EstimationProbe probe = bucket(rate, client)
                    .estimateAbilityToConsume(Math.min(uses, allowanceOf(rate).burst()));
            if (!probe.canBeConsumed()) {
                throw refusal(probe.getNanosToWaitForRefill());
            }
        }
    }

    public boolean tryToTake(Rate rate, Object client) {
        return !isEnabled() || bucket(rate, client).tryConsume(1);
    }

    /** Counts uses that have happened after a {@link #check}. */
    public void charge(Rate rate, Object client, int uses) {
        if (isEnabled()) {
            bucket(rate, client).consumeIgnoringRateLimits(uses);
        }
    }

    /** Keeps one player's requests from taking all connections to the database. Empty if limits are off. */
    public Optional<ConcurrencyLimit> requestsOf(UUID player) {
        return isEnabled()
                ? Optional.of(requestsInProgress.get(
                        player,
                        any -> new ConcurrencyLimit(parallelRequests, waitingPlaces, LONGEST_WAIT, () -> refusal(0))))
                : Optional.empty();
    }

    boolean isEnabled() {
        return enabled;
    }

    Bucket bucket(Rate rate, Object client) {
        return buckets.get(new Key(rate, client), key -> allowanceOf(rate).newBucket());
    }

    private Allowance allowanceOf(Rate rate) {
        return Objects.requireNonNull(allowances.get(rate));
    }

    private static Problem refusal(long nanosToWait) {
        long seconds = TimeUnit.NANOSECONDS.toSeconds(nanosToWait) + 1;
        return new Problem(ErrorCode.RATE_LIMITED, "Too many requests. Wait " + seconds + " s.").retryAfter(seconds);
    }

    private static int positive(Binder settings, String name, int usual) {
        int value = settings.bind(SETTINGS + name, Integer.class).orElse(usual);
        if (value < 1 || value > LARGEST_SETTING) {
            throw new StartupFailure(
                    SETTINGS + name + " must be from 1 to " + LARGEST_SETTING + ".",
                    "To have no limits, set " + SETTINGS + "enabled to false.");
        }
        return value;
    }
}
