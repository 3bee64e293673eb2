package dev.gemfall.server.game.websocket;

import jakarta.websocket.RemoteEndpoint;
import jakarta.websocket.SendResult;
import java.util.ArrayDeque;
import java.util.Queue;

/** Sends a socket's messages in order without ever blocking, so a client that stops reading holds up nobody else. */
final class SocketSendQueue {
    static final int MOST_WAITING_CHARACTERS = 1024 * 1024;

    private final RemoteEndpoint.Async remote;
    private final Runnable giveUp;
    private final Queue<String> waiting = new ArrayDeque<>();
    private int waitingCharacters;
    private boolean sending;

    /** {@code giveUp} runs when the client has fallen too far behind, or a send has failed. */
    SocketSendQueue(RemoteEndpoint.Async remote, Runnable giveUp) {
        this.remote = remote;
        this.giveUp = giveUp;
    }

    void send(String message) {
        boolean idle;
        boolean overflows;
        synchronized (this) {
            idle = !sending;
            sending = true;
            overflows = !idle && waitingCharacters + message.length() > MOST_WAITING_CHARACTERS;
            if (!idle && !overflows) {
                waiting.add(message);
                waitingCharacters += message.length();
            }
        }
        if (overflows) {
            giveUp.run();
        } else if (idle) {
            transmit(message);
        }
    }

    private void transmit(String message) {
        try {
            remote.sendText(message, this::sent);
        } catch (IllegalStateException closed) {
            giveUp.run();
        }
    }

    private void sent(SendResult result) {
        if (!result.isOK()) {
            giveUp.run();
            return;
        }
        String next;
        synchronized (this) {
            next = waiting.poll();
            sending = next != null;
            waitingCharacters -= next == null ? 0 : next.length();
        }
        if (next != null) {
            transmit(next);
        }
    }
}
