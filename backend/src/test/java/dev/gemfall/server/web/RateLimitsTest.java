package dev.gemfall.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The tests' own address is the proxy's. What stands before a client's address in the header is that client's claim. */
@ExtendWith(TestServer.Extension.class)
class RateLimitsTest {
    private final SwitchedRateLimits limits;
    private final Client proxy;

    RateLimitsTest(TestServer server) {
        limits = server.bean(SwitchedRateLimits.class);
        proxy = server.stranger();
    }

    @Test
    void aClientThatGuessesPasswordsIsLimitedWhateverItClaimsToBeAndItsNeighbourIsNot() {
        limits.during(() -> {
            assertLimited(10, attempt -> guess("192.0.2." + attempt + ", 203.0.113.7", "rose" + attempt));
            from("203.0.113.8").signedIn("admin", TestServer.ADMIN_PASSWORD);
        });
    }

    @Test
    void soAreGuessesAtOneNameFromManyAddresses() {
        limits.during(() ->
                assertLimited(20, attempt -> guess("198.51.100." + attempt, attempt % 2 == 0 ? "lily" : "LILY")));
    }

    @Test
    void newGuestsAreLimitedByNetwork() {
        limits.during(() -> {
            assertLimited(60, attempt -> from("2001:db8::" + attempt).postRaw("auth/guest", ""));
            from("2001:db8:0:1::1").asGuest();
        });
    }

    private Client from(String addresses) {
        return proxy.with("X-Forwarded-For", addresses);
    }

    private Answer guess(String addresses, String name) {
        return from(addresses).post("auth/login", Map.of("username", name, "password", "a guess"));
    }

    private static void assertLimited(int burst, IntFunction<Answer> request) {
        for (int attempt = 0; attempt < 200; attempt++) {
            Answer answer = request.apply(attempt);
            if (answer.status() == 429) {
                assertThat(attempt).isGreaterThanOrEqualTo(burst);
                assertThat(answer.problem(429, "rate_limited").get("retryAfter").asString())
                        .isEqualTo(answer.header("Retry-After"));
                return;
            }
        }
        throw new AssertionError("200 requests were let through");
    }
}
