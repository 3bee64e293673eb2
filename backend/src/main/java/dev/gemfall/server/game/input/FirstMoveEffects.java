package dev.gemfall.server.game.input;

import dev.gemfall.server.game.setup.GameSetup;
import dev.gemfall.server.game.setup.UnplayedDeals;
import dev.gemfall.server.game.store.KitStore;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.economy.shop.OwnedObjectSets;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A game's first move uses up its deal, keeps its object sets, and in an abandoned game costs the life that came back. */
@Component
class FirstMoveEffects {
    private final UnplayedDeals deals;
    private final SeatStore seats;
    private final KitStore kits;
    private final OwnedObjectSets sets;
    private final LevelCatalogue levels;

    FirstMoveEffects(UnplayedDeals deals, SeatStore seats, KitStore kits, OwnedObjectSets sets, LevelCatalogue levels) {
        this.deals = deals;
        this.seats = seats;
        this.kits = kits;
        this.sets = sets;
        this.levels = levels;
    }

    /** The caller's transaction stores the move, and holds the wallets of the game's players. */
    void settle(StoredGame game, UUID player) {
        if (!game.open() && GameSetup.of(game, levels.revision(game.revisionId())).costsLife()) {
            seats.stakeLate(player, game.id());
        }
        deals.useUp(game.id());
        Kit kit = kits.of(game);
        if (kit != null) {
            sets.keepPlayed(player, kit);
        }
    }
}
