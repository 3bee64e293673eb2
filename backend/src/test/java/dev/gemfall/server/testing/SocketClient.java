package dev.gemfall.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A WebSocket to the server that asks and waits. A close arrives as the message {@code {"closed": code}}. */
public final class SocketClient implements WebSocket.Listener, AutoCloseable {
    private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final WebSocket socket;

    public SocketClient(Client client) {
        WebSocket.Builder builder = Client.HTTP.newWebSocketBuilder();
        client.headers().forEach(builder::header);
        socket = builder.buildAsync(URI.create("ws://" + client.address().getAuthority() + "/api/v1/ws"), this)
                .join();
    }

    public JsonNode ask(String text) throws InterruptedException {
        tell(text);
        return next();
    }

    public void tell(String text) {
        socket.sendText(text, true).join();
    }

    public JsonNode next() throws InterruptedException {
        return JsonMapper.shared()
                .readTree(Objects.requireNonNull(received.poll(60, TimeUnit.SECONDS), "no message came"));
    }

    /** Skips messages until one fits. */
    public JsonNode until(Predicate<JsonNode> wanted) throws InterruptedException {
        JsonNode message = next();
        while (!wanted.test(message)) {
            message = next();
        }
        return message;
    }

    public JsonNode next(String type) throws InterruptedException {
        return until(message -> message.path("type").asString().equals(type));
    }

    /** Gives the first update, after which the server has also answered. */
    public JsonNode follow(RemoteGame game, String link, int sequence) throws InterruptedException {
        JsonNode first = ask(following(game, link, sequence));
        assertThat(first.get("type").asString()).as(first.toString()).isIn("ok", "update");
        JsonNode second = next();
        return first.has("turns") ? first : second;
    }

    public static String following(RemoteGame game, String link, int sequence) {
        return JsonMapper.shared()
                .createObjectNode()
                .put("type", "follow")
                .put("game", game.id())
                .put("link", link)
                .put("sequence", sequence)
                .toString();
    }

    public static String inputs(RemoteGame game, int sequence, List<?> inputs) {
        return JsonMapper.shared()
                .writeValueAsString(
                        Map.of("type", "inputs", "game", game.id(), "sequence", sequence, "inputs", inputs));
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        partial.append(part);
        if (last) {
            received.add(partial.toString());
            partial.setLength(0);
        }
        return WebSocket.Listener.super.onText(from, part, last);
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        received.add("{\"closed\": " + code + "}");
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
        received.add("{\"closed\": 1006}");
    }

    @Override
    public void close() {
        socket.abort();
    }
}
