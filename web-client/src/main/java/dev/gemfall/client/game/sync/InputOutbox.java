package dev.gemfall.client.game.sync;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.shared.api.Backoff;
import dev.gemfall.client.shared.platform.Platform;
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
    private final InputTransport line;
    private final Listener listener;
    private final Backoff backoff = new Backoff();
    private final OfflineGameStore kept;

    /** Those with inputs to send, in order. */
    private final List<UnsentInputs> parcels = new ArrayList<>();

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

    public InputOutbox(Platform platform, PlayerApi server, Listener listener) {
        this.platform = platform;
        this.listener = listener;
        line = new InputTransport(platform, server);
        kept = new OfflineGameStore(platform);
    }

    /** Takes on the inputs that a reload or another tab has left unsent. */
    public void adoptLeftovers() {
        for (UnsentInputs found : UnsentInputs.findAll(platform)) {
            boolean known = false;
            for (UnsentInputs parcel : parcels) {
                known |= parcel.isSameAs(found);
            }
            if (!known) {
                parcels.add(found);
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
        } else if (!parcels.isEmpty()) {
            whenStuck.add(task);
        }
    }

    /** Turns to a game of which the server has so many inputs. */
    public void open(String game, int acceptedInputs) {
        current = UnsentInputs.empty(platform, game, acceptedInputs);
        line.connect();
    }

    /** Sends an input of the open game, which it leaves with this hash. */
    public void add(Input input, String hash) {
        add(input.toTree(), hash);
    }

    /** For an input that carries more than the rules know of, such as a price. */
    public void add(Map<String, Object> input, String hash) {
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
        UnsentInputs parcel = keep(input.toTree(), hash);
        // Storage is slow and drags come all the time, so they are stored with the next answer or other input.
        if (!(input instanceof PoolInput.Drag)) {
            parcel.store();
        }
        send();
    }

    private UnsentInputs keep(Map<String, Object> input, String hash) {
        UnsentInputs parcel = Objects.requireNonNull(current, "No game is open");
        if (parcel.inputs.size() >= LARGEST_BATCH) {
            // Each input stores its whole parcel anew, which in a long tunnel would come to take a frame's time.
            parcel.store();
            parcel = UnsentInputs.empty(platform, parcel.game, parcel.end());
            current = parcel;
        }
        parcel.inputs.add(input);
        parcel.hash = hash;
        if (!parcels.contains(parcel)) {
            parcels.add(parcel);
        }
        return parcel;
    }

    private void send() {
        if (parcels.isEmpty()) {
            whenStuck.clear();
            runOnce(whenEmpty);
        } else if (!sending && (!gathering || overdue)) {
            overdue = false;
            sending = true;
            UnsentInputs parcel = parcels.get(0);
            List<Object> batch =
                    new ArrayList<>(parcel.inputs.subList(0, Math.min(parcel.inputs.size(), LARGEST_BATCH)));
            line.send(parcel.game, parcel.sequence, batch, reply -> answered(parcel, batch, reply));
        }
    }

    private static void runOnce(List<Runnable> waiting) {
        List<Runnable> tasks = new ArrayList<>(waiting);
        waiting.clear();
        tasks.forEach(Runnable::run);
    }

    private void answered(UnsentInputs parcel, List<Object> batch, Reply reply) {
        if (reply.isTemporary()) {
            retryLater(reply);
            return;
        }
        sending = false;
        backoff.reset();
        stuck = false;
        if (reply.isOk()) {
            kept.acknowledged(parcel.game, parcel.sequence, batch, reply.body());
            parcel.sequence += batch.size();
            parcel.inputs.subList(0, batch.size()).clear();
            parcel.store();
        } else {
            discardFrom(parcel);
        }
        parcels.removeIf(each -> each.inputs.isEmpty());
        listener.connectionChanged(true);
        boolean drifted = parcel.inputs.isEmpty()
                && !parcel.hash.isEmpty()
                && !parcel.hash.equals(reply.body().child("state").text("hash"));
        if (!reply.isOk() || drifted) {
            kept.forget(parcel.game);
            listener.overruled(parcel.game, reply.isOk() ? "sequence_conflict" : reply.code());
        }
        send();
    }

    /** What was played on top of refused inputs falls with them. */
    private void discardFrom(UnsentInputs refused) {
        int end = refused.end();
        for (UnsentInputs parcel : parcels) {
            if (parcel.isSameAs(refused) || (parcel.game.equals(refused.game) && parcel.sequence >= end)) {
                parcel.inputs.clear();
                parcel.store();
            }
        }
    }

    private void retryLater(Reply reply) {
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
