package dev.gemfall.benchmarks.server;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A new player on one node, with a socket whose messages go to a listener. */
final class Guest implements WebSocket.Listener {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    private final URI node;
    private final String token;
    private final Consumer<String> listener;
    private final StringBuilder partial = new StringBuilder();
    private CompletableFuture<WebSocket> socket;

    Guest(URI node, Consumer<String> listener) {
        this.node = node;
        this.listener = listener;
        token = send(HttpRequest.newBuilder(node.resolve("/api/v1/auth/guest"))
                        .POST(HttpRequest.BodyPublishers.noBody()))
                .get("token")
                .asString();
        socket = HTTP.newWebSocketBuilder()
                .header("Authorization", "Bearer " + token)
                .buildAsync(URI.create("ws://" + node.getAuthority() + "/api/v1/ws"), this);
    }

    JsonNode call(String method, String route, Object body) {
        return send(HttpRequest.newBuilder(node.resolve("/api/v1/" + route))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(JsonMapper.shared().writeValueAsString(body))));
    }

    /** Returns at once. */
    synchronized void tell(Map<String, Object> message) {
        String text = JsonMapper.shared().writeValueAsString(message);
        socket = socket.thenCompose(open -> open.sendText(text, true));
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        partial.append(part);
        if (last) {
            listener.accept(partial.toString());
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    private static JsonNode send(HttpRequest.Builder request) {
        HttpResponse<String> answer = HTTP.sendAsync(
                        request.timeout(Duration.ofSeconds(30)).build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (answer.statusCode() >= 300) {
            throw new IllegalStateException(answer.uri() + " answered " + answer.body());
        }
        return JsonMapper.shared().readTree(answer.body());
    }
}
