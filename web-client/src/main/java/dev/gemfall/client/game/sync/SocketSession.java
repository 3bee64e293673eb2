package dev.gemfall.client.game.sync;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** One socket's life. The server answers each message in turn, and in between sends others unasked. */
final class SocketSession {
    private static final double PATIENCE_SECONDS = 5;

    /** How often to look whether the socket has opened. */
    private static final double WHILE_OPENING = 0.05;

    private final Platform platform;
    private final Network.Socket socket;
    private final Consumer<JsonValue> unasked;
    private final Runnable lost;
    private final Deque<String> unsent = new ArrayDeque<>();
    private final Deque<Consumer<Reply>> waiting = new ArrayDeque<>();
    private int answered;
    private boolean over;

    /** {@code lost} runs once, if the socket closes or an answer is overdue. Nothing is answered after that. */
    SocketSession(Platform platform, Consumer<JsonValue> unasked, Runnable lost) {
        this.platform = platform;
        this.unasked = unasked;
        this.lost = lost;
        socket = platform.network().connect(PlayerApi.BASE + "ws", this::received, this::lose);
    }

    boolean isOpen() {
        return !over && socket.isOpen();
    }

    void ask(TreeBuilder message, Consumer<Reply> then) {
        waiting.add(then);
        int turn = answered + waiting.size();
        platform.timers().after(PATIENCE_SECONDS, () -> {
            if (answered < turn) {
                lose();
            }
        });
        unsent.add(platform.json().write(message.build()));
        if (unsent.size() == 1) {
            sendWhenOpen();
        }
    }

    void close() {
        over = true;
        socket.close();
    }

    private void lose() {
        if (!over) {
            close();
            lost.run();
        }
    }

    private void sendWhenOpen() {
        while (isOpen() && !unsent.isEmpty()) {
            socket.send(unsent.remove());
        }
        if (!over && !unsent.isEmpty()) {
            platform.timers().after(WHILE_OPENING, this::sendWhenOpen);
        }
    }

    private void received(String text) {
        JsonValue message = new JsonValue(platform.json().parse(text));
        JsonValue problem = message.child("problem");
        switch (over ? "" : message.text("type")) {
            case "" -> {}
            case "ok", "accepted" -> answer(new Reply(200, message));
            case "refused" -> answer(new Reply(problem.whole("status"), problem));
            default -> unasked.accept(message);
        }
    }

    private void answer(Reply reply) {
        if (!waiting.isEmpty()) {
            answered++;
            waiting.remove().accept(reply);
        }
    }
}
