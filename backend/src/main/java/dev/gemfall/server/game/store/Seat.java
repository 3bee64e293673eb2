package dev.gemfall.server.game.store;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player's place in a game.
 *
 * @param stake the id under which their life was taken; null if none was
 * @param joinedAt the game's sequence when they sat down
 */
public record Seat(
        int number,
        UUID player,
        String name,
        int face,
        @Nullable UUID stake,
        int joinedAt) {
    /** A game that has one player has them here. */
    public static final int FIRST = 0;

    public static final int IN_A_ROOM = 4;

    public static Optional<Seat> of(UUID player, List<Seat> seats) {
        return seats.stream().filter(seat -> seat.player.equals(player)).findFirst();
    }

    /** Whether their life comes back if they leave: nobody has made a move since they joined. */
    public boolean hasUnusedStake(StoredGame game) {
        return stake != null && (!game.hasMove() || joinedAt == game.sequence());
    }

    public static List<SeatedPlayer> show(List<Seat> seats) {
        return seats.stream()
                .map(seat -> new SeatedPlayer(seat.number, seat.name, seat.face))
                .toList();
    }
}
