package dev.gemfall.server.live;

import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** Carries whole messages between a socket and the {@link Protocol}. */
@Component
class PlaySocket extends TextWebSocketHandler {
    private static final String CONNECTION = "connection";

    private final Protocol protocol;
    private final Connections connections;
    private final Audiences audiences;

    PlaySocket(Protocol protocol, Connections connections, Audiences audiences) {
        this.protocol = protocol;
        this.connections = connections;
        this.audiences = audiences;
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
        audiences.unfollow(connectionOf(session));
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage part) {
        Connection connection = connectionOf(session);
        connection
                .gather(part)
                .ifPresent(message -> connection.answerInTurn(() -> protocol.answer(connection, message)));
    }

    private static Connection connectionOf(WebSocketSession session) {
        return (Connection) Objects.requireNonNull(session.getAttributes().get(CONNECTION));
    }
}
