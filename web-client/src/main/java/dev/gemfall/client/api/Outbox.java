package dev.gemfall.client.api;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/**
 * The inputs that the server has not acknowledged yet. Play never waits for them: they are kept across reloads and lost
 * connections and sent until they are answered, which is safe because the server skips what it already has.
 */
public final class Outbox {
    private static final String STORAGE_KEY = "gemfall.unsent";
    private static final int LARGEST_BATCH = 200;
    private static final double FIRST_WAIT = 0.25;
    private static final double LONGEST_WAIT = 4;

    /** Hears how the sending goes. */
    public interface Listener {
        void connectionChanged(boolean online);

        /** The server's game is not the one played here. The unsent inputs are gone; the server's state stands. */
        void overruled(String game, String code);
    }

    private final Platform platform;
    private final InputLine line;
    private final Listener listener;
    private final List<Object> inputs = new ArrayList<>();
    private final List<Runnable> whenEmpty = new ArrayList<>();
    private String game;
    private int sequence;
    private String expectedHash;
    private boolean sending;
    private double retryWait = FIRST_WAIT;

    public Outbox(Platform platform, Server server, Listener listener) {
        this.platform = platform;
        this.listener = listener;
        line = new InputLine(platform, server);
        String stored = platform.storage().get(STORAGE_KEY);
        Doc kept = new Doc(stored == null ? null : platform.json().parse(stored));
        game = kept.text("game");
        sequence = kept.whole("sequence");
        expectedHash = kept.text("hash");
        inputs.addAll(kept.values("inputs"));
    }

    /** Runs the task once everything has been answered, which may be at once. */
    public void whenEmpty(Runnable task) {
        whenEmpty.add(task);
        send();
    }

    /** Turns to a game of which the server has so many inputs. The outbox must be empty. */
    public void open(String gameId, int acceptedInputs) {
        if (!inputs.isEmpty()) {
            throw new IllegalStateException("Inputs of another game are still unsent");
        }
        game = gameId;
        sequence = acceptedInputs;
        line.connect();
    }

    /** Sends an input that has been played here, and that left the game with this hash. */
    public void add(Input input, String hash) {
        inputs.add(input.toTree());
        expectedHash = hash;
        store();
        send();
    }

    private void send() {
        if (inputs.isEmpty()) {
            List<Runnable> tasks = new ArrayList<>(whenEmpty);
            whenEmpty.clear();
            tasks.forEach(Runnable::run);
        } else if (!sending) {
            sending = true;
            List<Object> batch = new ArrayList<>(inputs.subList(0, Math.min(inputs.size(), LARGEST_BATCH)));
            line.send(game, sequence, batch, reply -> answered(batch.size(), reply));
        }
    }

    private void answered(int count, Reply reply) {
        if (reply.isTemporary()) {
            retryLater();
            return;
        }
        sending = false;
        retryWait = FIRST_WAIT;
        listener.connectionChanged(true);
        sequence += count;
        inputs.subList(0, reply.isOk() ? count : inputs.size()).clear();
        store();
        if (!reply.isOk()) {
            listener.overruled(game, reply.code());
        } else if (inputs.isEmpty() && !reply.body().child("state").text("hash").equals(expectedHash)) {
            listener.overruled(game, "sequence_conflict");
        }
        send();
    }

    private void retryLater() {
        // One failure is not worth a word: it may be only the socket, and the next try goes over REST.
        listener.connectionChanged(retryWait == FIRST_WAIT);
        platform.timers().after(retryWait, () -> {
            sending = false;
            send();
        });
        retryWait = Math.min(LONGEST_WAIT, retryWait * 2);
    }

    private void store() {
        if (inputs.isEmpty()) {
            platform.storage().remove(STORAGE_KEY);
        } else {
            Tree unsent = Tree.of("game", game)
                    .and("sequence", sequence)
                    .and("hash", expectedHash)
                    .and("inputs", inputs);
            platform.storage().put(STORAGE_KEY, platform.json().write(unsent.build()));
        }
    }
}
