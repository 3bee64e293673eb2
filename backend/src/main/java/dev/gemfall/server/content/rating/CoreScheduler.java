package dev.gemfall.server.content.rating;

import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/**
 * Decides which of the bots' threads play. Each offers its core after every game, and keeps it unless players need it,
 * work of a lower rank is waiting, or it has had its share and an equal is waiting.
 */
final class CoreScheduler {
    static final Duration SHARE = Duration.ofMillis(50);

    private final IntSupplier cores;
    private final LongSupplier nanoTime;
    private final Queue<Turn> waiting = new PriorityQueue<>(
            Comparator.<Turn>comparingInt(turn -> turn.rank).thenComparingLong(turn -> turn.ticket));
    private long tickets;
    private int playing;

    CoreScheduler(IntSupplier cores, LongSupplier nanoTime) {
        this.cores = cores;
        this.nanoTime = nanoTime;
    }

    /** Joins the line, without waiting. The turn must be awaited, and then closed. */
    synchronized Turn join(BotWork work) {
        Turn turn = new Turn(work.rank, tickets++);
        waiting.add(turn);
        admit();
        return turn;
    }

    private synchronized void requeue(Turn turn) {
        if (nanoTime.getAsLong() - turn.shareBegan >= SHARE.toNanos()) {
            turn.ticket = tickets++;
            turn.isInShare = false;
        }
        waiting.add(turn);
        release();
    }

    private synchronized void release() {
        playing--;
        admit();
    }

    private void admit() {
        for (int most = cores.getAsInt(); playing < most && !waiting.isEmpty(); playing++) {
            Turn next = waiting.remove();
            if (!next.isInShare) {
                next.isInShare = true;
                next.shareBegan = nanoTime.getAsLong();
            }
            next.granted.release();
        }
    }

    /** One thread's claim to a core. */
    final class Turn implements AutoCloseable {
        private final int rank;
        private final Semaphore granted = new Semaphore(0);
        private long ticket;
        private long shareBegan;
        private boolean isInShare;

        private Turn(int rank, long ticket) {
            this.rank = rank;
            this.ticket = ticket;
        }

        void await() {
            granted.acquireUninterruptibly();
        }

        /** Whether {@link #await} would return at once. */
        boolean isGranted() {
            return granted.availablePermits() > 0;
        }

        /** Gives the core to whoever has the best claim, which may be this turn. It must then be awaited again. */
        void offer() {
            requeue(this);
        }

        @Override
        public void close() {
            release();
        }
    }
}
