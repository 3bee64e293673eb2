package dev.gemfall.client.game.sync;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries one batch at a time: over the WebSocket while that works, and over REST while it does not. */
final class InputTransport {
    private final Platform platform;
    private final PlayerApi server;
    private @Nullable SocketSession socket;
    private @Nullable Consumer<Reply> waiting;

    InputTransport(Platform platform, PlayerApi server) {
        this.platform = platform;
        this.server = server;
    }

    void connect() {
        if (socket == null) {
            socket = new SocketSession(platform, unasked -> {}, () -> {
                socket = null;
                answer(Reply.NONE);
            });
        }
    }

    void send(String game, int sequence, List<Object> inputs, Consumer<Reply> then) {
        TreeBuilder batch = TreeBuilder.of("sequence", sequence)
                .and("inputs", inputs)
                .and("events", false)
                .and("state", false);
        if (socket == null || !socket.isOpen()) {
            server.sendInputs(game, batch.build(), then);
            connect();
            return;
        }
        waiting = then;
        socket.ask(batch.and("type", "inputs").and("game", game), this::answer);
    }

    private void answer(Reply reply) {
        Consumer<Reply> then = waiting;
        waiting = null;
        if (then != null) {
            then.accept(reply);
        }
    }
}
