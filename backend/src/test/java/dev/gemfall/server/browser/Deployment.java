package dev.gemfall.server.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A proxy that can serve the site under a sub-path, and pass it off as its next release, whose scripts and styles end in {@link #MARK}. */
final class Deployment implements AutoCloseable {
    static final String MARK = "/* next release */";

    private static final String RELEASE = "Gemfall-Release";
    private static final List<String> ASKED = List.of("Cookie", "Content-Type", "Idempotency-Key");
    private static final List<String> ANSWERED = List.of("Content-Type", "Content-Security-Policy", RELEASE);

    private final HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final URI server;
    private final String subPath;
    private final String release;
    private volatile Predicate<String> upgraded = path -> false;

    Deployment(TestServer server) throws IOException {
        this(server, "");
    }

    Deployment(TestServer server, String subPath) throws IOException {
        this.subPath = subPath;
        this.server = server.address();
        release = server.stranger().get("/").header(RELEASE);
        proxy.createContext(subPath + "/", this::forward);
        proxy.setExecutor(threads);
        proxy.start();
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + proxy.getAddress().getPort() + subPath + "/");
    }

    /** From now on the next release answers for these paths. */
    void upgrade(Predicate<String> paths) {
        upgraded = paths;
    }

    @Override
    public void close() {
        proxy.stop(0);
        threads.shutdown();
    }

    private void forward(HttpExchange exchange) throws IOException {
        try (exchange) {
            HttpResponse<byte[]> answer = ask(exchange);
            String path = exchange.getRequestURI().getPath();
            UnaryOperator<String> edit = text -> upgraded.test(path) ? text.replace(release, "next") : text;
            ANSWERED.forEach(name -> answer.headers()
                    .firstValue(name)
                    .ifPresent(value -> exchange.getResponseHeaders().set(name, edit.apply(value))));
            byte[] body = answer.body();
            if (upgraded.test(path) && (path.endsWith(".js") || path.endsWith(".css"))) {
                body = (edit.apply(new String(body, StandardCharsets.UTF_8)) + MARK).getBytes(StandardCharsets.UTF_8);
            }
            // On a connection that stays open, each answer of this server would wait 40 ms for an acknowledgement.
            exchange.getResponseHeaders().set("Connection", "close");
            exchange.sendResponseHeaders(answer.statusCode(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private HttpResponse<byte[]> ask(HttpExchange exchange) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        server.resolve(exchange.getRequestURI().toString().substring(subPath.length())))
                .header("X-Forwarded-Prefix", subPath)
                .method(
                        exchange.getRequestMethod(),
                        HttpRequest.BodyPublishers.ofByteArray(
                                exchange.getRequestBody().readAllBytes()));
        ASKED.stream()
                .filter(exchange.getRequestHeaders()::containsKey)
                .forEach(name ->
                        request.header(name, exchange.getRequestHeaders().getFirst(name)));
        return Client.HTTP
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
    }
}
