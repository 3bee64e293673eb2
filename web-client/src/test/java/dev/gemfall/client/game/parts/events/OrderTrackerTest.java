package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.api.PlayerApi;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderTrackerTest {
    private final FakePlatform fake = new FakePlatform();
    private final OrderTracker tracker = new OrderTracker();
    private final List<String> told = new ArrayList<>();

    @Test
    void anOrderIsToldOnceEvenWhileTheServerHasYetToHearOfThat() {
        collect(200, "a");
        assertThat(fake.calls.remove().request().path()).isEqualTo("api/v1/me/orders/a/seen");

        collect(200, "b", "a");

        assertThat(told).containsExactly("a", "b");
        assertThat(fake.calls).hasSize(2);
    }

    @Test
    void nothingIsToldWhileTheServerListsNothingOrFails() {
        collect(503, "a");
        collect(200);

        assertThat(told).isEmpty();
    }

    @Test
    void anOrderIsToldAgainWhenItIsRefunded() {
        collect(200, "a");

        answer(200, List.of(Map.of("transaction", "a", "refundedAt", "2026-12-27T18:00:00Z")));

        assertThat(told).containsExactly("a", "a");
        assertThat(fake.calls.getLast().request().json()).contains("\"refundedAt\":\"2026-12-27T18:00:00Z\"");
    }

    @Test
    void aDeliveryIsNotToldAfterItsRefund() {
        ask();
        var overtaken = fake.calls.removeLast();
        answer(200, List.of(Map.of("transaction", "a", "refundedAt", "2026-12-27T18:00:00Z")));

        overtaken.answer(200, fake.write(Map.of("items", List.of(Map.of("transaction", "a")))));

        assertThat(told).containsExactly("a");
    }

    @Test
    void aFailureIsToldAgainWithNewsThatComesBeforeItCanBeRead() {
        answer(200, List.of(Map.of("transaction", "failed", "failure", "no_such_item")));
        fake.pass(1);
        collect(200, "soon");
        fake.pass(10);
        collect(200, "later");

        assertThat(told).containsExactly("failed", "soon", "failed", "later");
    }

    @Test
    void butNotOnceItIsDelivered() {
        answer(200, List.of(Map.of("transaction", "a", "failure", "no_such_item")));
        collect(200, "a");
        collect(200, "b");

        assertThat(told).containsExactly("a", "a", "b");
    }

    private void ask() {
        tracker.collect(
                new PlayerApi(fake.platform()),
                fake.platform().timers(),
                orders -> orders.forEach(order -> told.add(order.transaction())));
    }

    private void collect(int status, String... transactions) {
        answer(
                status,
                Stream.of(transactions).map(id -> Map.of("transaction", id)).toList());
    }

    private void answer(int status, List<Map<String, String>> items) {
        ask();
        fake.calls.removeLast().answer(status, fake.write(Map.of("items", items)));
    }
}
