package dev.gemfall.server.play;

import dev.gemfall.server.level.LevelCatalogue;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** What the first move of a game costs: its deal, and in a game that was abandoned meanwhile, the life that came back. */
@Component
class FirstMoves {
    private final Deals deals;
    private final Seats seats;
    private final LevelCatalogue levels;

    FirstMoves(Deals deals, Seats seats, LevelCatalogue levels) {
        this.deals = deals;
        this.seats = seats;
        this.levels = levels;
    }

    /**
     * The caller's transaction stores the move, and holds the wallets of the game's players. One who played offline and
     * has no life by now loses no move, but gets no new deal for it either.
     */
    void settle(StoredGame game, UUID player) {
        boolean owesLife = !game.open()
                && Round.of(game, levels.revision(game.revisionId())).costsLife();
        if (!owesLife || seats.stakeLate(player, game.id())) {
            deals.useUp(game.id());
        }
    }
}
