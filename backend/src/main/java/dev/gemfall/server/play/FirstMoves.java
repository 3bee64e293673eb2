package dev.gemfall.server.play;

import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.shop.OwnedSets;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A game's first move uses up its deal, keeps its object sets, and in an abandoned game costs the life that came back. */
@Component
class FirstMoves {
    private final Deals deals;
    private final Seats seats;
    private final Kits kits;
    private final OwnedSets sets;
    private final LevelCatalogue levels;

    FirstMoves(Deals deals, Seats seats, Kits kits, OwnedSets sets, LevelCatalogue levels) {
        this.deals = deals;
        this.seats = seats;
        this.kits = kits;
        this.sets = sets;
        this.levels = levels;
    }

    /** The caller's transaction stores the move, and holds the wallets of the game's players. */
    void settle(StoredGame game, UUID player) {
        if (!game.open() && Round.of(game, levels.revision(game.revisionId())).costsLife()) {
            seats.stakeLate(player, game.id());
        }
        deals.useUp(game.id());
        Kit kit = kits.of(game);
        if (kit != null) {
            sets.keepPlayed(player, kit);
        }
    }
}
