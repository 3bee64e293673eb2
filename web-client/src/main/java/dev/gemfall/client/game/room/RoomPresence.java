package dev.gemfall.client.game.room;

import dev.gemfall.client.game.sync.SharedGameFeed;
import dev.gemfall.client.game.sync.SocketMessage;
import dev.gemfall.client.shared.api.model.SeatedPlayer;
import dev.gemfall.client.shared.board.painting.TeammateCursor;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is in a room, whether they are still there, and where their hands are. */
public final class RoomPresence {
    public static final int SEATS = 4;

    /** By seat. None is the gold of the player's own picked gem. */
    private static final List<String> COLOURS = List.of("#38B6FF", "#FF5FB0", "#FF8A1F", "#2FE0B0");

    private static final double AWAY_AFTER = 3 * SharedGameFeed.HEARTBEAT_SECONDS;

    /** How long a move's cells show whose it was. */
    public static final double TRACE_SECONDS = 0.8;

    /** One of the players. */
    public final class Teammate {
        public final int seat;
        public final String name;
        public final int face;
        private double heardAt = timers.now();
        private List<TeammateCursor> hand = List.of();
        private List<TeammateCursor> trace = List.of();
        private double movedAt;

        private Teammate(SeatedPlayer player) {
            seat = player.seat();
            name = player.name();
            face = player.face();
        }

        public String colour() {
            return COLOURS.get(seat % COLOURS.size());
        }

        public boolean isMe() {
            return seat == mySeat;
        }

        public boolean isAway() {
            return !isMe() && timers.now() - heardAt > AWAY_AFTER;
        }

        public boolean isHolding() {
            return !isAway() && !hand.isEmpty() && hand.get(hand.size() - 1).picked();
        }

        private void mark(List<TeammateCursor> marks, @Nullable Position at, boolean picked) {
            if (at != null && grid.cellAt(at) != Cell.NONE) {
                marks.add(new TeammateCursor(grid.cellAt(at), colour(), picked));
            }
        }
    }

    private final Grid grid;
    private final int mySeat;
    private final Timers timers;
    private List<Teammate> mates = List.of();

    public RoomPresence(Grid grid, int mySeat, Timers timers) {
        this.grid = grid;
        this.mySeat = mySeat;
        this.timers = timers;
    }

    public List<Teammate> mates() {
        return mates;
    }

    /** Takes the {@code players} of a game or an update. */
    public void seat(List<SeatedPlayer> players) {
        List<Teammate> seated = new ArrayList<>();
        for (SeatedPlayer player : players) {
            Teammate known = in(player.seat());
            boolean stays = known != null && known.name.equals(player.name());
            seated.add(known != null && stays ? known : new Teammate(player));
        }
        mates = seated;
    }

    public void pointed(SocketMessage.TeammatePointer pointer) {
        Teammate mate = in(pointer.seat());
        if (mate != null) {
            List<TeammateCursor> hand = new ArrayList<>();
            mate.mark(hand, pointer.cursor(), false);
            mate.mark(hand, pointer.picked(), true);
            mate.hand = hand;
            mate.heardAt = timers.now();
        }
    }

    public void moved(int seat, MatchInput move) {
        Teammate mate = in(seat);
        if (mate != null) {
            List<TeammateCursor> trace = new ArrayList<>();
            move.cells().forEach(cell -> mate.mark(trace, cell, true));
            mate.trace = trace;
            mate.movedAt = timers.now();
            mate.heardAt = timers.now();
        }
    }

    /** The other players' as of now. */
    public List<TeammateCursor> marks() {
        List<TeammateCursor> marks = new ArrayList<>();
        for (Teammate mate : mates) {
            if (!mate.isMe() && !mate.isAway()) {
                marks.addAll(mate.hand);
                marks.addAll(timers.now() - mate.movedAt < TRACE_SECONDS ? mate.trace : List.of());
            }
        }
        return marks;
    }

    public boolean hasMe() {
        return in(mySeat) != null;
    }

    private @Nullable Teammate in(int seat) {
        return Lists.first(mates, mate -> mate.seat == seat);
    }
}
