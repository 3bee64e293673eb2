package dev.gemfall.benchmarks.server;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** A WebSocket, for one question at a time. */
final class WebSocketConnection extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private static final int LARGEST_MESSAGE = 1 << 20;

    private final CompletableFuture<Boolean> open = new CompletableFuture<>();
    private final Predicate<String> isAnswer;
    private final Channel channel;
    private volatile CompletableFuture<String> answer = new CompletableFuture<>();

    /** Waits until it is open. {@code isAnswer} sees every message. */
    WebSocketConnection(URI address, Map<String, String> headers, Predicate<String> isAnswer) {
        this.isAnswer = isAnswer;
        DefaultHttpHeaders handshake = new DefaultHttpHeaders();
        headers.forEach(handshake::set);
        WebSocketClientProtocolConfig config = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(address)
                .customHeaders(handshake)
                .generateOriginHeader(false)
                .withUTF8Validator(false)
                .build();
        channel = SharedEventLoop.connect(
                address,
                new WebSocketClientProtocolHandler(config),
                new WebSocketFrameAggregator(LARGEST_MESSAGE),
                this);
        open.join();
    }

    CompletableFuture<String> ask(String message) {
        CompletableFuture<String> next = new CompletableFuture<>();
        answer = next;
        tell(message);
        return next;
    }

    void tell(String message) {
        channel.writeAndFlush(new TextWebSocketFrame(message)).addListener(sent -> {
            if (!sent.isSuccess()) {
                answer.completeExceptionally(sent.cause());
            }
        });
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
            open.complete(true);
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        String message = frame.text();
        if (isAnswer.test(message)) {
            answer.complete(message);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        open.completeExceptionally(failure);
        answer.completeExceptionally(failure);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        exceptionCaught(context, new IllegalStateException("The server closed the socket"));
    }
}
