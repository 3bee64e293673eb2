package dev.gemfall.benchmarks.server;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.json.JsonMapper;

/** One kept connection to the API, for one request at a time. A refusal fails its future. */
final class HttpConnection extends SimpleChannelInboundHandler<FullHttpResponse> implements AutoCloseable {
    private final Channel channel;
    private volatile CompletableFuture<String> answer = new CompletableFuture<>();

    HttpConnection(URI server) {
        channel = SharedEventLoop.connect(server, this);
    }

    /** A route is under {@code /api/v1} unless it begins with a slash. An empty token is none. */
    CompletableFuture<String> get(String token, String route) {
        return send(request(HttpMethod.GET, token, route, ""));
    }

    /** With a new idempotency key. */
    CompletableFuture<String> post(String token, String route, String json) {
        return send(request(HttpMethod.POST, token, route, json));
    }

    /** Gives the job, without waiting for it. */
    CompletableFuture<String> startJob(String token, String route, String json) {
        FullHttpRequest request = request(HttpMethod.POST, token, route, json);
        request.headers().set("Prefer", "respond-async");
        return send(request);
    }

    /** Over whatever version is there. */
    CompletableFuture<String> put(String token, String route, String json) {
        FullHttpRequest request = request(HttpMethod.PUT, token, route, json);
        request.headers().set("If-Match", "*");
        return send(request);
    }

    CompletableFuture<String> delete(String token, String route) {
        return send(request(HttpMethod.DELETE, token, route, ""));
    }

    /** Gives the token. */
    String newGuest() {
        return field("token", post("", "auth/guest", ""));
    }

    /** Gives the token. */
    String signInAsAdmin() {
        return field(
                "token",
                post(
                        "",
                        "auth/login",
                        "{\"username\": \"admin\", \"password\": \"%s\"}".formatted(PackagedServer.ADMIN_PASSWORD)));
    }

    static String field(String name, CompletableFuture<String> answer) {
        return JsonMapper.shared().readTree(answer.join()).get(name).asString();
    }

    @Override
    public void close() {
        channel.close().syncUninterruptibly();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
        String body = response.content().toString(StandardCharsets.UTF_8);
        if (response.status().code() < 300) {
            answer.complete(body);
        } else {
            answer.completeExceptionally(new IllegalStateException("Refused: " + body));
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        answer.completeExceptionally(new IllegalStateException("The server closed the connection"));
    }

    private static FullHttpRequest request(HttpMethod method, String token, String route, String json) {
        FullHttpRequest request = new DefaultFullHttpRequest(
                HttpVersion.HTTP_1_1,
                method,
                route.startsWith("/") ? route : "/api/v1/" + route,
                Unpooled.copiedBuffer(json, StandardCharsets.UTF_8));
        request.headers()
                .set("Host", "localhost")
                .set("Content-Type", "application/json")
                .set("Content-Length", request.content().readableBytes())
                .set("Idempotency-Key", UUID.randomUUID());
        if (!token.isEmpty()) {
            request.headers().set("Authorization", "Bearer " + token);
        }
        return request;
    }

    private CompletableFuture<String> send(FullHttpRequest request) {
        CompletableFuture<String> next = new CompletableFuture<>();
        answer = next;
        channel.writeAndFlush(request).addListener(sent -> {
            if (!sent.isSuccess()) {
                next.completeExceptionally(sent.cause());
            }
        });
        return next;
    }
}
