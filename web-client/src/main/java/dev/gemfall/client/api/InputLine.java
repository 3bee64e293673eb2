package dev.gemfall.client.api;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Network;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.rules.tree.Tree;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries one batch at a time: over the WebSocket while that works, and over REST while it does not. */
final class InputLine {
    private static final double PATIENCE_SECONDS = 5;

    private final Platform platform;
    private final Server server;
    private Network.@Nullable Socket socket;
    private @Nullable Consumer<Reply> waiting;

    /** Tells the current socket from earlier ones, whose last words may still come. */
    private int generation;

    private int sent;

    InputLine(Platform platform, Server server) {
        this.platform = platform;
        this.server = server;
    }

    void connect() {
        if (socket == null) {
            int mine = ++generation;
            socket = platform.network()
                    .connect(Server.BASE + "ws", message -> received(mine, message), () -> lost(mine));
        }
    }

    void send(String game, int sequence, List<Object> inputs, Consumer<Reply> then) {
        Tree batch = Tree.of("sequence", sequence).and("inputs", inputs).and("events", false);
        if (socket == null || !socket.isOpen()) {
            server.sendInputs(game, batch.build(), then);
            connect();
            return;
        }
        waiting = then;
        socket.send(platform.json()
                .write(batch.and("type", "inputs").and("game", game).build()));
        int mine = ++sent;
        platform.timers().after(PATIENCE_SECONDS, () -> {
            if (mine == sent && waiting != null) {
                lost(generation);
            }
        });
    }

    private void received(int from, String message) {
        if (from == generation) {
            Doc answer = new Doc(platform.json().parse(message));
            Doc problem = answer.child("problem");
            switch (answer.text("type")) {
                case "accepted" -> answer(new Reply(200, answer));
                case "refused" -> answer(new Reply(problem.whole("status"), problem));
                default -> {}
            }
        }
    }

    private void lost(int which) {
        Network.Socket broken = socket;
        if (which == generation && broken != null) {
            generation++;
            socket = null;
            broken.close();
            answer(Reply.NONE);
        }
    }

    private void answer(Reply reply) {
        Consumer<Reply> then = waiting;
        waiting = null;
        if (then != null) {
            then.accept(reply);
        }
    }
}
