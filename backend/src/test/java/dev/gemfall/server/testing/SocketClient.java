package dev.gemfall.server.testing;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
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
    public void close() {
        socket.abort();
    }
}
