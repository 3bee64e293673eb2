package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.api.model.InputBatch;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** One socket's life. The server answers each message in turn, and in between sends others unasked. */
final class SocketSession {
    private static final String PATH = "api/v1/ws";
    private static final double PATIENCE_SECONDS = 5;

    /** How often to look whether the socket has opened. */
    private static final double WHILE_OPENING = 0.05;

    private final Platform platform;
    private final Network.Socket socket;
    private final Consumer<SocketMessage> unasked;
    private final Runnable lost;
    private final Deque<String> unsent = new ArrayDeque<>();
    private final Deque<Consumer<ApiResponse<Accepted>>> waiting = new ArrayDeque<>();
    private int answered;
    private boolean over;

    /** {@code lost} runs once, if the socket closes or an answer is overdue. Nothing is answered after that. */
    SocketSession(Platform platform, Consumer<SocketMessage> unasked, Runnable lost) {
        this.platform = platform;
        this.unasked = unasked;
        this.lost = lost;
        socket = platform.network().connect(PATH, this::received, this::lose);
    }

    boolean isOpen() {
        return !over && socket.isOpen();
    }

    static TreeBuilder inputsMessage(String game, InputBatch batch) {
        TreeBuilder message = TreeBuilder.of("type", "inputs").and("game", game);
        batch.json().members().forEach(message::and);
        return message;
    }

    void ask(TreeBuilder message, Consumer<ApiResponse<Accepted>> then) {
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
        SocketMessage message = new SocketMessage(platform.json().read(text));
        switch (over ? "" : message.type()) {
            case "" -> {}
            case "ok", "accepted", "refused" -> answer(message.asResponse());
            default -> unasked.accept(message);
        }
    }

    private void answer(ApiResponse<Accepted> reply) {
        if (!waiting.isEmpty()) {
            answered++;
            waiting.remove().accept(reply);
        }
    }
}
