package dev.gemfall.server.game.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.websocket.RemoteEndpoint;
import jakarta.websocket.SendHandler;
import jakarta.websocket.SendResult;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class SocketSendQueueTest {
    private final List<String> sent = new ArrayList<>();
    private final Queue<SendHandler> unfinished = new ArrayDeque<>();
    private boolean gaveUp;

    private final SocketSendQueue outbox = new SocketSendQueue(
            (RemoteEndpoint.Async) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {RemoteEndpoint.Async.class},
                    (proxy, sendText, arguments) -> {
                        sent.add((String) arguments[0]);
                        unfinished.add((SendHandler) arguments[1]);
                        return null;
                    }),
            () -> gaveUp = true);

    @Test
    void messagesGoOutOneAtATimeInOrder() {
        List.of("a", "b", "c").forEach(outbox::send);
        assertThat(sent).containsExactly("a");

        while (!unfinished.isEmpty()) {
            unfinished.remove().onResult(new SendResult(null, null));
        }
        outbox.send("d");
        assertThat(sent).containsExactly("a", "b", "c", "d");
    }

    @Test
    void aClientThatStopsReadingIsGivenUpOn() {
        outbox.send("stuck");
        outbox.send("x".repeat(SocketSendQueue.MOST_WAITING_CHARACTERS));
        assertThat(gaveUp).isFalse();

        outbox.send("x");
        assertThat(gaveUp).isTrue();
    }
}
