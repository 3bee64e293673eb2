package dev.gemfall.client.game.room;

import dev.gemfall.client.game.sync.SocketMessage;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.board.RemotePlayControls;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a board in step with a room. The player's moves are only asked for, one at a time; what is played is what the
 * server sends, in its order.
 */
public final class RoomBoardSync {
    /** With more than this to show, as after a time in a hidden tab, loading the game anew is quicker. */
    private static final int MOST_BEHIND = 12;

    private static final double FASTEST = 4;

    /** The screen that holds the board. */
    public interface Host {
        /** Asks the server, until it answers. */
        void propose(int seen, Map<String, Object> input, Consumer<ApiResponse<Accepted>> then);

        /** A player's move is about to show. */
        void moved(int seat, MatchInput move);

        void refused(String code);

        /** This board cannot follow the room any further. */
        void outOfStep();
    }

    private final MatchGame game;
    private final RemotePlayControls board;
    private final Host host;
    private final int seat;
    private final Deque<SocketMessage.Turn> arrived = new ArrayDeque<>();
    private int sequence;
    private String hashAfterArrived = "";

    /** The sequence by which the player's own move has been played; the highest there is while that is unknown. */
    private int awaited;

    private @Nullable MatchInput next;

    /** Whether the last move to begin showing was another player's. */
    private boolean showingOthers;

    public RoomBoardSync(MatchGame game, int sequence, int seat, RemotePlayControls board, Host host) {
        this.seat = seat;
        this.game = game;
        this.sequence = sequence;
        this.board = board;
        this.host = host;
    }

    /** A move made while the last is on its way waits for it. */
    public void offer(MatchInput move) {
        if (sequence < awaited) {
            next = move;
        } else if (board.rehearse(move)) {
            propose(move.toTree(), taken -> {});
        }
    }

    /** For a booster, which may name a price; {@code then} hears whether it was taken. */
    public void propose(Map<String, Object> input, Consumer<Boolean> then) {
        if (sequence < awaited) {
            then.accept(false);
            return;
        }
        awaited = Integer.MAX_VALUE;
        // While another's move is still showing, the player has yet to see where it leaves the pieces.
        host.propose(showingOthers ? sequence - 1 : sequence, input, reply -> {
            awaited = reply.isOk() ? reply.body().sequence() : 0;
            if (!reply.isOk()) {
                next = null;
                board.slideBack();
                host.refused(reply.code());
            }
            then.accept(reply.isOk());
            playOn();
        });
    }

    public void take(List<SocketMessage.Turn> turns, String hashAfter) {
        arrived.addAll(turns);
        hashAfterArrived = hashAfter;
        if (arrived.size() > MOST_BEHIND) {
            host.outOfStep();
        } else {
            playOn();
        }
    }

    /** Call this whenever the board has become still. */
    public void playOn() {
        showingOthers &= board.isBusy();
        while (!arrived.isEmpty() && !board.isBusy()) {
            SocketMessage.Turn turn = arrived.remove();
            MatchInput move = game.readInput(turn.input());
            sequence++;
            host.moved(turn.seat(), move);
            MatchGame before = game.copy();
            board.play(tick -> move);
            showingOthers = turn.seat() != seat && board.isBusy();
            if (showingOthers) {
                dropWhatHasChanged(before);
            }
            if (arrived.isEmpty() && !game.hash().equals(hashAfterArrived)) {
                host.outOfStep();
                return;
            }
        }
        board.setSpeed(Math.min(FASTEST, 1 + arrived.size()));
        MatchInput waiting = next;
        if (waiting != null && sequence >= awaited) {
            next = null;
            offer(waiting);
        }
    }

    /** The player chose these pieces, not whatever has fallen into their cells. */
    private void dropWhatHasChanged(MatchGame before) {
        int picked = board.pointer().picked();
        if (picked != Cell.NONE
                && !game.isUnchangedFor(MatchInput.of(Move.of(picked, picked), Input.NO_TICK), before)) {
            board.putDown();
        }
        if (next != null && !game.isUnchangedFor(next, before)) {
            next = null;
        }
    }
}
