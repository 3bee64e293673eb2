package dev.gemfall.server.game.websocket;

import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** Carries whole messages between a socket and the {@link SocketProtocol}. */
@Component
class PlaySocketHandler extends TextWebSocketHandler {
    private static final String CONNECTION = "connection";

    private final SocketProtocol protocol;
    private final SocketRegistry connections;
    private final GameBroadcaster broadcaster;

    PlaySocketHandler(SocketProtocol protocol, SocketRegistry connections, GameBroadcaster broadcaster) {
        this.protocol = protocol;
        this.connections = connections;
        this.broadcaster = broadcaster;
    }

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        session.getAttributes().put(CONNECTION, connections.open(session));
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus why) {
        connections.closed(connectionOf(session));
        broadcaster.unfollow(connectionOf(session));
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage part) {
        SocketConnection connection = connectionOf(session);
        connection
                .gather(part)
                .ifPresent(message -> connection.answerInTurn(() -> protocol.answer(connection, message)));
    }

    private static SocketConnection connectionOf(WebSocketSession session) {
        return (SocketConnection) Objects.requireNonNull(session.getAttributes().get(CONNECTION));
    }
}
