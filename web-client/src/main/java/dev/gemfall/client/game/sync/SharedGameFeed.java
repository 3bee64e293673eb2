package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.Backoff;
import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.InputBatch;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows a shared game: every input once and in order, across lost connections and from whichever node answers. */
public final class SharedGameFeed {
    /** A message this often finds a dead connection, and shows the other players that this one is here. */
    public static final double HEARTBEAT_SECONDS = 4;

    /** Hears of the game until it ends the feed, or the feed is closed. */
    public interface Listener {
        void updated(GameView game, List<SocketMessage.Turn> newTurns);

        default void pointed(SocketMessage.TeammatePointer pointer) {}

        /** One failed try is not reported. */
        void connectionChanged(boolean online);

        /** The server will not go on. After {@code sequence_conflict}, the game must be loaded anew. */
        void ended(String code);
    }

    private final Platform platform;
    private final String game;
    private final @Nullable String link;
    private final Listener listener;
    private final Backoff backoff = new Backoff();
    private @Nullable SocketSession socket;
    private int sequence;
    private boolean closed;
    private boolean proposing;
    private Supplier<TreeBuilder> heartbeat = () -> TreeBuilder.of("type", "ping");

    /** Sends the move that has no answer yet. */
    private Runnable sendMove = () -> {};

    /**
     * Starts to follow at once.
     *
     * @param link null for one of the game's own players
     * @param sequence how many inputs the listener has
     */
    public SharedGameFeed(Platform platform, String game, @Nullable String link, int sequence, Listener listener) {
        this.platform = platform;
        this.game = game;
        this.link = link;
        this.sequence = sequence;
        this.listener = listener;
        connect();
        platform.timers().after(HEARTBEAT_SECONDS, this::sendHeartbeat);
    }

    /** Asks for one move on the board as it was after {@code seen} inputs, until the server takes or refuses it. */
    public void propose(int seen, Map<String, Object> input, Consumer<ApiResponse<Accepted>> then) {
        InputBatch batch =
                new InputBatch().sequence(seen).inputs(List.of(input)).events(false);
        proposing = true;
        sendMove = () -> ask(SocketSession.inputsMessage(game, batch), reply -> {
            proposing = false;
            sendMove = () -> {};
            if (backoff.isRetrying()) {
                recovered();
            }
            then.accept(reply);
        });
        sendMove.run();
    }

    /** Tells the others, now and with each heartbeat. */
    public void point(@Nullable Position picked, @Nullable Position cursor) {
        heartbeat = () -> TreeBuilder.of("type", "pointer")
                .and("picked", picked == null ? null : picked.toTree())
                .and("cursor", cursor == null ? null : cursor.toTree());
        ask(heartbeat.get(), reply -> {});
    }

    public void close() {
        closed = true;
        if (socket != null) {
            socket.close();
            socket = null;
        }
    }

    private void connect() {
        if (!closed) {
            socket = new SocketSession(platform, this::received, () -> lost(ApiResponse.unreachable(Accepted::new)));
            ask(
                    TreeBuilder.of("type", "follow")
                            .and("game", game)
                            .and("link", link)
                            .and("sequence", sequence),
                    this::followed);
            sendMove.run();
        }
    }

    private void followed(ApiResponse<Accepted> reply) {
        if (reply.isOk()) {
            if (!proposing) {
                recovered();
            }
            ask(heartbeat.get(), answer -> {});
        } else {
            end(reply.code());
        }
    }

    /** A temporary refusal counts as a lost connection, which asks everything again after a wait. */
    private void ask(TreeBuilder message, Consumer<ApiResponse<Accepted>> then) {
        SocketSession asked = socket;
        if (asked != null) {
            asked.ask(message, reply -> {
                if (reply.isTemporary()) {
                    asked.close();
                    lost(reply);
                } else {
                    then.accept(reply);
                }
            });
        }
    }

    /** A busy server may let a player follow and yet refuse their move, so a waiting move must get through first. */
    private void recovered() {
        backoff.reset();
        listener.connectionChanged(true);
    }

    private void lost(ApiResponse<Accepted> reply) {
        socket = null;
        if (backoff.isRetrying()) {
            listener.connectionChanged(false);
        }
        platform.timers().after(backoff.afterFailure(reply), this::connect);
    }

    private void sendHeartbeat() {
        if (!closed) {
            ask(heartbeat.get(), reply -> {});
            platform.timers().after(HEARTBEAT_SECONDS, this::sendHeartbeat);
        }
    }

    private void received(SocketMessage message) {
        switch (message.type()) {
            case "update" -> {
                sequence = message.game().sequence();
                listener.updated(message.game(), message.turns());
            }
            case "pointer" -> listener.pointed(message.pointer());
            case "unfollowed" -> end(message.code());
            default -> {}
        }
    }

    private void end(String code) {
        close();
        listener.ended(code);
    }
}
