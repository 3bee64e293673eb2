package dev.gemfall.client.game.sync;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.Backoff;
import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The inputs that the server has not acknowledged yet. Play never waits for them: they are kept across reloads and lost
 * connections and sent until they are answered, which is safe because the server skips what it already has.
 */
public final class InputOutbox {
    private static final int LARGEST_BATCH = 200;

    private static final double BETWEEN_BATCHES = 0.5;

    /** Hears how the sending goes. */
    public interface Listener {
        void connectionChanged(boolean online);

        /** The server's game is not the one played here. The unsent inputs are gone; the server's state stands. */
        void overruled(String game, String code);
    }

    private final Platform platform;
    private final InputTransport transport;
    private final Listener listener;
    private final Backoff backoff = new Backoff();
    private final OfflineGameStore offlineGames;

    /** Those with inputs to send, in order. */
    private final List<UnsentInputs> chunks = new ArrayList<>();

    private final List<Runnable> whenEmpty = new ArrayList<>();
    private final List<Runnable> whenStuck = new ArrayList<>();
    private @Nullable UnsentInputs current;
    /** The server has been out of reach since the last answer. */
    private boolean stuck;

    private boolean sending;
    /** Inputs are being gathered for a batch that a timer will send. */
    private boolean gathering;
    /** That timer found the last batch still on its way, so the next goes as soon as it can. */
    private boolean overdue;

    public InputOutbox(Platform platform, PlayerApi api, Listener listener) {
        this.platform = platform;
        this.listener = listener;
        transport = new InputTransport(platform, api);
        offlineGames = new OfflineGameStore(platform);
    }

    /** Takes on the inputs that a reload or another tab has left unsent. */
    public void adoptLeftovers() {
        for (UnsentInputs found : UnsentInputs.findAll(platform)) {
            boolean known = false;
            for (UnsentInputs chunk : chunks) {
                known |= chunk.isSameAs(found);
            }
            if (!known) {
                chunks.add(found);
            }
        }
    }

    /** Runs the task once everything has been answered, which may be at once. */
    public void whenEmpty(Runnable task) {
        whenEmpty.add(task);
        gathering = false;
        send();
    }

    /** Runs the task if the server proves out of reach before everything has been answered, which may be at once. */
    public void whenStuck(Runnable task) {
        if (stuck) {
            task.run();
        } else if (!chunks.isEmpty()) {
            whenStuck.add(task);
        }
    }

    /** Turns to a game of which the server has so many inputs. */
    public void open(String game, int acceptedInputs) {
        current = UnsentInputs.empty(platform, game, acceptedInputs);
        transport.connect();
    }

    /** Sends an input of the open game, which it leaves with this hash. */
    public void add(Input input, String hash) {
        add(input.toTree(), hash);
    }

    /** Has the server take a booster before it is played. {@code sent} is the input, perhaps with a price. */
    public void addBooster(Game game, Input input, Map<String, Object> sent, Runnable spent) {
        Game outcome = game.copy();
        outcome.play(input);
        add(sent, outcome.hash());
        whenEmpty(spent);
    }

    private void add(Map<String, Object> input, String hash) {
        gathering = false;
        keep(input, hash).store();
        send();
    }

    /** As {@link #add}, for a game that makes many inputs a second: they go in about two batches a second. */
    public void addSoon(Input input, String hash) {
        if (!gathering && whenEmpty.isEmpty()) {
            gathering = true;
            platform.timers().after(BETWEEN_BATCHES, () -> {
                gathering = false;
                overdue = sending;
                send();
            });
        }
        UnsentInputs chunk = keep(input.toTree(), hash);
        // Storage is slow and drags come all the time, so they are stored with the next answer or other input.
        if (!(input instanceof PoolInput.Drag)) {
            chunk.store();
        }
        send();
    }

    private UnsentInputs keep(Map<String, Object> input, String hash) {
        UnsentInputs chunk = Objects.requireNonNull(current, "No game is open");
        if (chunk.inputs.size() >= LARGEST_BATCH) {
            // Each input stores its whole chunk anew, which in a long time offline would come to take a frame's time.
            chunk.store();
            chunk = UnsentInputs.empty(platform, chunk.game, chunk.end());
            current = chunk;
        }
        chunk.inputs.add(input);
        chunk.hash = hash;
        if (!chunks.contains(chunk)) {
            chunks.add(chunk);
        }
        return chunk;
    }

    private void send() {
        if (chunks.isEmpty()) {
            whenStuck.clear();
            runOnce(whenEmpty);
        } else if (!sending && (!gathering || overdue)) {
            overdue = false;
            sending = true;
            UnsentInputs chunk = chunks.get(0);
            List<Object> batch = new ArrayList<>(chunk.inputs.subList(0, Math.min(chunk.inputs.size(), LARGEST_BATCH)));
            transport.send(chunk.game, chunk.sequence, batch, reply -> answered(chunk, batch, reply));
        }
    }

    private static void runOnce(List<Runnable> waiting) {
        List<Runnable> tasks = new ArrayList<>(waiting);
        waiting.clear();
        tasks.forEach(Runnable::run);
    }

    private void answered(UnsentInputs chunk, List<Object> batch, ApiResponse<Accepted> reply) {
        if (reply.isTemporary()) {
            retryLater(reply);
            return;
        }
        sending = false;
        backoff.reset();
        stuck = false;
        if (reply.isOk()) {
            offlineGames.acknowledged(
                    chunk.game, chunk.sequence, batch, reply.body().state());
            chunk.sequence += batch.size();
            chunk.inputs.subList(0, batch.size()).clear();
            chunk.store();
        } else {
            discardFrom(chunk);
        }
        chunks.removeIf(each -> each.inputs.isEmpty());
        listener.connectionChanged(true);
        boolean drifted = chunk.inputs.isEmpty()
                && !chunk.hash.isEmpty()
                && !chunk.hash.equals(reply.body().state().hash());
        if (!reply.isOk() || drifted) {
            offlineGames.forget(chunk.game);
            listener.overruled(chunk.game, reply.isOk() ? "sequence_conflict" : reply.code());
        }
        send();
    }

    /** What was played on top of refused inputs falls with them. */
    private void discardFrom(UnsentInputs refused) {
        int end = refused.end();
        for (UnsentInputs chunk : chunks) {
            if (chunk.isSameAs(refused) || (chunk.game.equals(refused.game) && chunk.sequence >= end)) {
                chunk.inputs.clear();
                chunk.store();
            }
        }
    }

    private void retryLater(ApiResponse<Accepted> reply) {
        boolean failedBefore = backoff.isRetrying();
        platform.timers().after(backoff.afterFailure(reply), () -> {
            sending = false;
            send();
        });
        // One failure is not worth a word: it may be only the socket, and the next try goes over REST.
        if (failedBefore && !reply.code().equals("clock_ahead")) {
            stuck = true;
            listener.connectionChanged(false);
            runOnce(whenStuck);
        }
    }
}
