package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.web.limit.SwitchedRateLimits;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** The rates in docs/apps/limits.md. The checks' own address is a trusted proxy's. */
@ExtendWith(TestServer.Extension.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PaceLimits {
    private final TestServer server;
    private final SwitchedRateLimits limits;

    PaceLimits(TestServer server) {
        this.server = server;
        limits = server.bean(SwitchedRateLimits.class);
    }

    @BeforeEach
    void limitRates() {
        limits.switchOn();
    }

    @AfterEach
    void stopLimitingRates() {
        limits.switchOff();
    }

    @Test
    void newGuestsByAddress() {
        assertRate(400, 20, attempt -> from("203.0.113.1").postRaw("auth/guest", ""));
    }

    @Test
    void wrongPasswordsByAddress() {
        assertRate(80, 10, attempt -> guess("203.0.113.2", "rose " + attempt));
    }

    @Test
    void wrongPasswordsByName() {
        assertRate(20, 3, attempt -> guess("198.51.100." + attempt, "lily"));
    }

    @Test
    void exportsByPlayer() {
        Client player = from("203.0.113.3").asGuest();

        assertRate(5, 1, attempt -> player.get("me/export"));
    }

    /** Last, since a server that has only just started hardly answers faster than the limit refills. */
    @Test
    @Order(Integer.MAX_VALUE)
    void requestsByPlayer() {
        Client player = from("203.0.113.4").asGuest();

        assertRate(300, 50 * 60, attempt -> player.get("auth/session"));
    }

    @Test
    void refusedMessagesBySocket() throws InterruptedException {
        try (SocketClient socket = new SocketClient(from("203.0.113.5").asGuest())) {
            int refused = 0;
            JsonNode answer = socket.ask("{\"type\": \"ping\"}");
            for (int sent = 1; !answer.has("closed") && sent < 20_000; sent++) {
                refused += answer.has("problem") ? 1 : 0;
                answer = socket.ask("{\"type\": \"ping\"}");
            }

            assertThat(answer.path("closed").asInt()).isEqualTo(1008);
            assertThat(refused).isGreaterThanOrEqualTo(100);
        }
    }

    private Client from(String address) {
        return server.stranger().with("X-Forwarded-For", address);
    }

    private Answer guess(String address, String name) {
        return from(address).post("auth/login", Map.of("username", name, "password", "a guess"));
    }

    /** The burst is let through, and beyond it no more than has been earned back meanwhile. */
    private static void assertRate(int burst, int perMinute, IntFunction<Answer> request) {
        long start = System.nanoTime();
        int taken = 0;
        Answer answer = request.apply(taken);
        while (answer.status() != 429) {
            assertThat(answer.status()).isLessThan(500);
            long earned = (System.nanoTime() - start)
                    * perMinute
                    / Duration.ofMinutes(1).toNanos();
            assertThat((long) ++taken).isLessThanOrEqualTo(burst + earned);
            answer = request.apply(taken);
        }
        assertThat(taken).isGreaterThanOrEqualTo(burst);
        assertThat(answer.problem(429, "rate_limited").get("retryAfter").asInt())
                .isPositive();
    }
}
