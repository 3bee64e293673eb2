package dev.gemfall.server.live;

import dev.gemfall.server.account.PlayerBanned;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import jakarta.websocket.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.TextWebSocketHandler;

/** Carries whole messages between a socket and the {@link Protocol}, within limits. */
@Component
class PlaySocket extends TextWebSocketHandler {
    private static final Logger LOG = LoggerFactory.getLogger(PlaySocket.class);
    private static final String CONNECTION = "connection";
    private static final Duration LONGEST_SEND = Duration.ofSeconds(20);

    private final Protocol protocol;
    private final Map<WebSocketSession, UUID> players = new ConcurrentHashMap<>();

    PlaySocket(Protocol protocol) {
        this.protocol = protocol;
    }

    private record Connection(Caller caller, StringBuilder partial, Outbox outbox) {}

    @Override
    public boolean supportsPartialMessages() {
        return true;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        Authentication signedIn = (Authentication) Objects.requireNonNull(session.getPrincipal());
        Session socket = Objects.requireNonNull(((NativeWebSocketSession) session).getNativeSession(Session.class));
        socket.getAsyncRemote().setSendTimeout(LONGEST_SEND.toMillis());
        Outbox outbox = new Outbox(
                socket.getAsyncRemote(), () -> close(session, CloseStatus.POLICY_VIOLATION.withReason("Not reading")));
        Caller caller = (Caller) Objects.requireNonNull(signedIn.getPrincipal());
        session.getAttributes().put(CONNECTION, new Connection(caller, new StringBuilder(), outbox));
        players.put(session, caller.id());
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus why) {
        players.remove(session);
    }

    /** On any other node, the player's next message is refused. */
    @TransactionalEventListener
    void closeSocketsOf(PlayerBanned ban) {
        players.forEach((session, player) -> {
            if (player.equals(ban.player())) {
                close(session, CloseStatus.POLICY_VIOLATION.withReason("Banned"));
            }
        });
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage part) {
        Connection connection =
                (Connection) Objects.requireNonNull(session.getAttributes().get(CONNECTION));
        StringBuilder partial = connection.partial();
        if (partial.length() + part.getPayload().length() > Api.LARGEST_BODY) {
            close(
                    session,
                    CloseStatus.TOO_BIG_TO_PROCESS.withReason("The limit is " + Api.LARGEST_BODY + " characters"));
            return;
        }
        partial.append(part.getPayload());
        if (part.isLast() && session.isOpen()) {
            String message = partial.toString();
            partial.setLength(0);
            partial.trimToSize();
            connection.outbox().send(protocol.answer(connection.caller(), message));
        }
    }

    private static void close(WebSocketSession session, CloseStatus why) {
        try {
            session.close(why);
        } catch (IOException gone) {
            LOG.debug("A socket was gone before it could be closed", gone);
        }
    }
}
