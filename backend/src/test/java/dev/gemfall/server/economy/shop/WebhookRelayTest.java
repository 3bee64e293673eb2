package dev.gemfall.server.economy.shop;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's relay between a stand-in for the payment service and the server. */
@ExtendWith(TestServer.Extension.class)
class WebhookRelayTest {
    private static final String COMPLETED = "checkout.session.completed";

    private final TestServer server;
    private final Client player;
    private final Path directory;
    private final String key;
    private final int hammers;
    private final String payment = "pi_" + UUID.randomUUID();

    @AutoClose
    private final RunningRelay relay;

    WebhookRelayTest(TestServer server, Client player, @TempDir Path directory) throws IOException {
        this.server = server;
        this.player = player;
        this.directory = directory;
        key = Staff.key(server, "payments").token();
        hammers = player.stock("hammer");
        relay = new RunningRelay(directory, server.address(), key);
    }

    @Test
    void aPaymentIsDeliveredOnceItIsPaidAndOnceHoweverOftenItsWebhookComes() throws Exception {
        assertThat(relay.send(checkout(COMPLETED, "unpaid"))).isEqualTo(200);
        assertThat(delivered()).isZero();

        for (int repeat = 0; repeat < 3; repeat++) {
            assertThat(relay.send(checkout("checkout.session.async_payment_succeeded", "paid")))
                    .isEqualTo(200);
        }
        assertThat(delivered()).isOne();

        assertThat(relay.send(refund(false))).isEqualTo(200);
        assertThat(delivered()).isOne();
        assertThat(relay.send(RunningRelay.event(
                        "charge.dispute.closed", "{payment_intent: '%s', status: 'lost'}".formatted(payment))))
                .isEqualTo(200);
        assertThat(delivered()).isZero();
    }

    @Test
    void aWebhookThatIsForgedAlteredOrOldDeliversNothing() throws Exception {
        String paid = checkout(COMPLETED, "paid");
        Instant now = Instant.now();
        for (String signature : List.of(
                "",
                "t=" + now.getEpochSecond() + ",v1=00",
                RunningRelay.signature(paid, "another secret", now),
                RunningRelay.signature(checkout(COMPLETED, "unpaid"), RunningRelay.SECRET, now),
                RunningRelay.signature(paid, RunningRelay.SECRET, now.minusSeconds(360)))) {
            assertThat(relay.send(paid, signature)).as(signature).isEqualTo(400);
        }
        assertThat(delivered()).isZero();
    }

    @Test
    void aRefundBeforeItsOrderLeavesThePlayerAsTheyWere() throws Exception {
        assertThat(relay.send(refund(true))).isEqualTo(200);
        assertThat(relay.send(checkout(COMPLETED, "paid"))).isEqualTo(200);

        assertThat(delivered()).isZero();
        assertThat(player.get("me/orders").ok().at("/items/0/refundedAt").isString())
                .isTrue();
    }

    @Test
    void theServiceIsToldToRetryWhileGemfallIsAwayOrRefuses() throws Exception {
        String paid = checkout(COMPLETED, "paid");
        HttpServer hangsUp = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        hangsUp.createContext("/", HttpExchange::close);
        hangsUp.start();
        try (var cutOff = new RunningRelay(
                directory, URI.create("http://127.0.0.1:" + hangsUp.getAddress().getPort()), key)) {
            assertThat(cutOff.send(paid)).isEqualTo(502);
        } finally {
            hangsUp.stop(0);
        }
        assertThat(relay.send(paid.replace("hammer", "unknown"))).isEqualTo(502);
        assertThat(failure()).isEqualTo("no_such_item");
        assertThat(relay.send(paid.replace(player.id().toString(), "edited"))).isEqualTo(502);
        assertThat(failure()).isEqualTo("no_such_player");
        assertThat(relay.send(paid.replace("metadata", "other"))).isEqualTo(502);
        assertThat(failure()).isEqualTo("no_such_item");

        assertThat(relay.send(paid)).isEqualTo(200);
        assertThat(delivered()).isOne();
    }

    private String checkout(String type, String status) {
        return RunningRelay.event(
                type,
                "{payment_intent: '%s', payment_status: '%s', client_reference_id: '%s', metadata: {item: 'hammer'}}"
                        .formatted(payment, status, player.id()));
    }

    private String refund(boolean whole) {
        return RunningRelay.event("charge.refunded", "{payment_intent: '%s', refunded: %s}".formatted(payment, whole));
    }

    private String failure() {
        return server.admin().get("admin/orders/" + payment).ok().get("failure").asString();
    }

    private int delivered() {
        return player.stock("hammer") - hammers;
    }
}
