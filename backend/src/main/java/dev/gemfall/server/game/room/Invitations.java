package dev.gemfall.server.game.room;

import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.content.level.LevelUnlocks;
import dev.gemfall.server.game.store.GameLinkStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Tells the holder of an invitation what it is to. */
@Component
record Invitations(GameStore store, SeatStore seats, GameLinkStore links, LevelCatalogue levels, LevelUnlocks unlocks) {
    Invitation describe(UUID player, String invitation) {
        StoredGame stored = store.findOfAnybody(links.invitedTo(invitation));
        LevelRevision revision = levels.revision(stored.revisionId());
        List<Seat> taken = seats.in(stored.id());
        return new Invitation(
                stored.id(),
                revision.levelId(),
                revision.forPlayers(),
                stored.isBeingPlayed(),
                unlocks.isUnlocked(player, revision.levelId()),
                Seat.IN_A_ROOM - taken.size(),
                Seat.show(taken),
                Seat.of(player, taken).map(Seat::number).orElse(null));
    }
}
