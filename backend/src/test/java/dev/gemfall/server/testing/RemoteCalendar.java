package dev.gemfall.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The events, offers, codes and gifts that a test plans, which it takes back when it is closed. */
public final class RemoteCalendar implements AutoCloseable {
    private final TestServer server;
    private final Deque<String> routes = new ArrayDeque<>();

    public RemoteCalendar(TestServer server) {
        this.server = server;
    }

    public static String newId() {
        return "test-" + UUID.randomUUID().toString().substring(0, 8);
    }

    /** So long from now by the server's clock. */
    public Instant in(Duration time) {
        return server.bean(Clock.class).instant().plus(time).truncatedTo(ChronoUnit.MILLIS);
    }

    /** The keys of a window, in hours from now. */
    public String hours(int from, int until) {
        return "from: '%s', until: '%s'".formatted(in(Duration.ofHours(from)), in(Duration.ofHours(until)));
    }

    public void moveTo(Instant moment) {
        server.passTime(Duration.between(server.bean(Clock.class).instant(), moment));
    }

    /** Plans an event with these keys and a name, and gives its id. */
    public String event(String keys) {
        String id = newId();
        put("admin/events/" + id, "{name: 'Spring', " + keys + "}").ok();
        return id;
    }

    /** Replaces some keys of an event. */
    public Answer edit(String id, String keys) {
        ObjectNode event = (ObjectNode) server.admin().get("admin/events/" + id).ok();
        return put("admin/events/" + id, event.setAll((ObjectNode) Client.json("{" + keys + "}")));
    }

    public Answer put(String route, Object document) {
        routes.push(route);
        return server.admin().overwriting().put(route, document);
    }

    public Answer gift(String document) {
        Answer sent = server.admin().with("Idempotency-Key", newId()).post("admin/gifts", document);
        if (sent.status() == 201) {
            routes.push("admin/gifts/" + sent.ok().get("id"));
        }
        return sent;
    }

    /** The event as the player is shown it; a missing node if they are not. */
    public static JsonNode seenBy(Client player, String id) {
        return itemOf(player.get("events"), id);
    }

    public static JsonNode itemOf(Answer page, String id) {
        return page.ok()
                .get("items")
                .valueStream()
                .filter(item -> item.get("id").asString().equals(id))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    public static List<JsonNode> inboxOf(Client player) {
        return player.get("me/inbox").ok().get("items").valueStream().toList();
    }

    /** The coins in each of the player's messages, oldest first. */
    public static List<Integer> coinsSentTo(Client player) {
        List<Integer> coins = new ArrayList<>();
        inboxOf(player)
                .forEach(message -> coins.add(0, message.at("/contents/coins").asInt(0)));
        return coins;
    }

    public static Answer claim(Client player, JsonNode message) {
        return player.postRaw("me/inbox/" + message.get("id") + "/claim", "");
    }

    @Override
    public void close() {
        routes.forEach(route ->
                assertThat(server.admin().overwriting().delete(route).status()).isIn(204, 404));
    }
}
